// What a scene needs of a simulation in compute shaders. That is webgpu/compute, which is loaded only when it is asked for.
/// <reference types="@webgpu/types" />
import type { Draw } from './draw.js';

/** Whatever draws with a device. */
export interface ComputeHost<Texture> {
  readonly device: GPUDevice;
  /** It draws the triangles of `cornersOf`, by their indices. */
  readonly isIndexed: boolean;
  /** The texture stays ours. */
  wrap(texture: GPUTexture): Texture;
  unwrap?(texture: Texture): void;
}

/** One view's instances, whose counts only the device knows. */
export interface ComputedInstances<Texture> {
  readonly texture: Texture;
  /** It is to show one of so many `ranges` of depth, of a row. */
  add(draw: Draw<Texture>, part: { row: number; points: number; range: number; ranges: number }): void;
  /** Fills the texture, and makes the draws that were added indirect. */
  pack(): void;
  dispose(): void;
}

export interface Compute<Texture> {
  readonly bytes: number;
  createInstances(): ComputedInstances<Texture>;
  dispose(): void;
}
