// A script-tag file loads nothing more. The full one holds the WebGPU renderer, and puts it here.
import { refuse } from '../check.js';
import type * as WebGpu from './webgpu-surface.js';

export const held: { webGpu?: typeof WebGpu } = {};

/** It refuses in every browser alike, so that a page's author finds out. */
export function importWebGpu(): Promise<typeof WebGpu> | undefined {
  const webGpu =
    held.webGpu ?? refuse('backend', '"webgl2", or sparkfield.full.min.js in place of this file', 'webgpu');
  return 'gpu' in navigator ? Promise.resolve(webGpu) : undefined;
}
