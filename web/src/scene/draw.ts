// One draw call in a host's scene: what its mesh and its material are to be given.
import type { Material } from './materials.js';

/** Where the numbers of `hostDraw` lie, as `HostLayout` and `Draw` in native/compiled have them. */
const at = { view: 0, projection: 16, fromView: 32, values: 48, head: 68 };
const values = {
  tint: 0,
  viewportWidth: 4,
  viewportHeight: 5,
  isLinear: 6,
  extras: 7,
  hasDepth: 8,
  isDepthZeroToOne: 9,
  logRange: 10,
  logNear: 11,
  logBias: 12,
  lightAlpha: 13,
  gain: 14,
  isLightPass: 15,
  isLitByHost: 16,
};

/** From the particles' space to a camera that looks along -z, from there to clip space, and back from the first. */
export interface Matrices {
  readonly view: ArrayLike<number>;
  readonly projection: ArrayLike<number>;
  readonly fromView: ArrayLike<number>;
}

/** What takes a place in the viewport, from 0 to 1 with y up, into a texture. */
export type Placement = readonly [scaleX: number, scaleY: number, x: number, y: number];
export const bottomUp: Placement = [1, 1, 0, 0];
export const topDown: Placement = [1, -1, 0, 1];

export class Draw<Texture> {
  readonly uniforms: Float32Array;
  /** By the material's numbers for them. The host gives those of the screen. */
  readonly textures: (Texture | undefined)[];
  /** With a count of 0, it is there only so that its shader is made. */
  isShown = false;
  count = 0;
  /** Where a GPU holds its arguments, in place of `count`. */
  indirect: GPUBuffer | undefined;
  indirectOffset = 0;
  /** It is to be sorted as an object at that depth is. */
  depth = 0;
  layers = 0;
  order = 0;

  constructor(readonly material: Material) {
    this.uniforms = material.facts.uniforms.slice();
    this.textures = material.textures.map(() => undefined);
    this.setTint([1, 1, 1, 1]);
    this.set('lightAlpha', 1);
    this.set('gain', 1);
  }

  set(name: keyof typeof values, value: number | boolean): void {
    this.uniforms[at.values + values[name]] = Number(value);
  }

  /** sRGB, with straight alpha. */
  setTint(tint: ArrayLike<number>): void {
    this.uniforms.set(tint, at.values + values.tint);
  }

  setCamera({ view, projection, fromView }: Matrices): void {
    this.uniforms.set(view, at.view);
    this.uniforms.set(projection, at.projection);
    this.uniforms.set(fromView, at.fromView);
  }

  setTarget(width: number, height: number, isLinear: boolean): void {
    this.set('viewportWidth', width);
    this.set('viewportHeight', height);
    this.set('isLinear', isLinear);
  }

  setScreenTexture(unit: number, texture: Texture, placement: Placement): void {
    this.textures[unit] = texture;
    this.uniforms.set(placement, 4 * (this.material.facts.placements + unit));
  }

  /** Says that this texel of its instances has where they start. */
  setStartTexel(texel: number): void {
    this.uniforms[at.head] = texel;
    this.uniforms[at.head + 1] = -2;
  }

  /** Copies where its instances lie from the engine's table. */
  setInputs(heap: Float32Array, first: number): void {
    const end = 4 * this.material.facts.placements;
    for (let k = at.head; k < end; k++) this.uniforms[k] = heap[first++]!;
  }
}
