// A material of three.js's own with ours inside, so that it is lit, fogged, clipped and mapped as any other is.
import {
  BackSide,
  CustomBlending,
  DoubleSide,
  MeshBasicMaterial,
  MeshStandardMaterial,
  NoBlending,
} from 'three';
import {
  OneFactor,
  OneMinusSrcAlphaFactor,
  OneMinusSrcColorFactor,
  SrcColorFactor,
  type Texture,
  ZeroFactor,
} from 'three';
import type { Draw } from '../../scene/draw.js';
import type { Blend } from '../../scene/materials.js';
import { extendForWebGL } from './chunks.js';

export type DrawMaterial = MeshBasicMaterial | MeshStandardMaterial;

const custom = { blending: CustomBlending, blendSrc: OneFactor } as const;
const coverage = { blendSrcAlpha: OneFactor, blendDstAlpha: OneMinusSrcAlphaFactor } as const;
const blendings: Record<Blend, ConstructorParameters<typeof MeshBasicMaterial>[0]> = {
  alpha: { ...custom, blendDst: OneMinusSrcAlphaFactor },
  add: { ...custom, blendDst: OneFactor },
  multiply: { ...custom, blendSrc: ZeroFactor, blendDst: SrcColorFactor, ...coverage },
  screen: { ...custom, blendDst: OneMinusSrcColorFactor, ...coverage },
  replace: { blending: NoBlending },
};

export function createMaterial(draw: Draw<Texture>): DrawMaterial {
  const { facts, role, blend } = draw.material;
  // The standard one takes the scene's environment too. Only its diffuse light is used.
  const material = new (facts.isLit ? MeshStandardMaterial : MeshBasicMaterial)({
    ...blendings[blend],
    transparent: !facts.writesDepth,
    depthWrite: facts.writesDepth || role === 'front',
    side: DoubleSide,
    shadowSide: BackSide,
    forceSinglePass: true,
  });
  extendForWebGL(material, draw);
  return material;
}
