// three.js's fog and tone mapping, in the renderer's terms.
import { ACESFilmicToneMapping, AgXToneMapping, CineonToneMapping, LinearToneMapping } from 'three';
import {
  NeutralToneMapping,
  ReinhardToneMapping,
  type Scene,
  SRGBColorSpace,
  type WebGLRenderer,
} from 'three';
import type { SceneRequest, ToneMapping } from '../../render/draw-request.js';

const modes: Partial<Record<number, ToneMapping>> = {
  [LinearToneMapping]: 'linear',
  [ReinhardToneMapping]: 'reinhard',
  [CineonToneMapping]: 'cineon',
  [ACESFilmicToneMapping]: 'aces',
  [AgXToneMapping]: 'agx',
  [NeutralToneMapping]: 'neutral',
};

/** A headset's screen is a render target, but three.js finishes colours for it as for the canvas. */
export function drawsToScreen(renderer: WebGLRenderer): boolean {
  const target = renderer.getRenderTarget();
  return !target || ('isXRRenderTarget' in target && target.isXRRenderTarget === true);
}

export function fogOf({ fog }: Scene): SceneRequest['fog'] {
  if (!fog) return undefined;
  const { r, g, b } = fog.color.getRGB({ r: 0, g: 0, b: 0 }, SRGBColorSpace);
  return 'density' in fog
    ? { color: [r, g, b], density: fog.density }
    : { color: [r, g, b], near: fog.near, far: fog.far };
}

/** A render target's tones are mapped by whatever shows it. */
export function toneMappingOf(renderer: WebGLRenderer): SceneRequest['toneMapping'] {
  const mode = modes[renderer.toneMapping];
  return mode && drawsToScreen(renderer) ? { mode, exposure: renderer.toneMappingExposure } : undefined;
}
