// A standard material with ours inside, so that it is lit, fogged, clipped and processed as any other is.
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { MaterialDefines } from '@babylonjs/core/Materials/materialDefines.js';
import { MaterialPluginBase } from '@babylonjs/core/Materials/materialPluginBase.js';
import { ShadowDepthWrapper } from '@babylonjs/core/Materials/shadowDepthWrapper.js';
import { ShaderLanguage } from '@babylonjs/core/Materials/shaderLanguage.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { SubMesh } from '@babylonjs/core/Meshes/subMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Draw } from '../../scene/draw.js';
import type { Blend } from '../../scene/materials.js';
import { fragmentCode, vertexCode } from './shader.js';

const alphaModes: Record<Blend, number> = {
  alpha: Constants.ALPHA_PREMULTIPLIED_PORTERDUFF,
  add: Constants.ALPHA_ONEONE_ONEONE,
  multiply: Constants.ALPHA_MULTIPLY,
  screen: Constants.ALPHA_SCREENMODE,
  replace: Constants.ALPHA_DISABLE,
};

/** Babylon.js tells shaders apart by their defines alone. */
const numbersOfSources = new Map<string, number>();

class DrawPlugin extends MaterialPluginBase {
  declare protected _material: DrawMaterial;

  constructor(material: DrawMaterial) {
    super(material, 'Sparkfield', 1000, { SPARKFIELD: 0 });
    this.registerForExtraEvents = true;
    this._enable(true);
  }

  override getClassName(): string {
    return 'SparkfieldPlugin';
  }

  override isCompatible(): boolean {
    return true;
  }

  override prepareDefines(defines: MaterialDefines): void {
    if (defines.SPARKFIELD) return;
    const source = JSON.stringify(['vertex', 'fragment'].map((stage) => this.getCustomCode(stage)));
    if (!numbersOfSources.has(source)) numbersOfSources.set(source, numbersOfSources.size + 1);
    defines.SPARKFIELD = numbersOfSources.get(source);
  }

  override getCustomCode(stage: string): Record<string, string> {
    const { draw, shaderLanguage } = this._material;
    return (stage === 'vertex' ? vertexCode : fragmentCode)(
      draw.material,
      shaderLanguage === ShaderLanguage.WGSL ? 'wgsl' : 'glsl',
    );
  }

  override getUniforms() {
    return { externalUniforms: ['hostDraw', 'viewToWorld'] };
  }

  override getSamplers(samplers: string[]): void {
    samplers.push(...this._material.draw.textures.map((_, unit) => `texture${unit}`));
  }

  override getAttributes(attributes: string[]): void {
    if (this._material.draw.material.form === 'mesh') attributes.push('meshFirst', 'meshSecond');
  }

  override hardBindForSubMesh(...[, , , { effect }]: [unknown, unknown, unknown, SubMesh]): void {
    const { draw, prepare } = this._material;
    effect!.setMatrix('viewToWorld', prepare(draw));
    effect!.setFloatArray4('hostDraw', draw.uniforms);
    draw.textures.forEach((texture, unit) => effect!.setTexture(`texture${unit}`, texture ?? null));
  }
}

export class DrawMaterial extends StandardMaterial {
  /** `prepare` gives the draw the camera that is drawing, and returns what takes its view to the world. */
  constructor(
    scene: Scene,
    readonly draw: Draw<BaseTexture>,
    readonly prepare: (draw: Draw<BaseTexture>) => Matrix,
  ) {
    super('particles', scene);
    const { facts, blend, role } = draw.material;
    const isSolid = facts.writesDepth || role === 'front';
    this.transparencyMode = isSolid ? StandardMaterial.MATERIAL_OPAQUE : StandardMaterial.MATERIAL_ALPHABLEND;
    this.alphaMode = alphaModes[blend];
    this.disableDepthWrite = !isSolid;
    this.backFaceCulling = false;
    this.doNotSerialize = true;
    this.disableLighting = !facts.isLit;
    this.maxSimultaneousLights = 6;
    this.ambientColor.set(1, 1, 1);
    this.specularColor.set(0, 0, 0);
    new DrawPlugin(this);
    if (facts.writesDepth) this.shadowDepthWrapper = new ShadowDepthWrapper(this, scene);
  }
}
