import { SparkfieldError } from '../errors.js';

/** Pictures are sampled at no more than this many pixels a side, which is a pixel for each of the most points. */
export const MAX_SIDE = 1024;

export function createContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context =
    typeof OffscreenCanvas === 'function' &&
    new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (context) return context;
  throw new SparkfieldError(
    'no-canvas',
    'Text and images are drawn on an OffscreenCanvas, and there is none here. Pass { width, height, data } to pointsFromImage instead.',
  );
}
