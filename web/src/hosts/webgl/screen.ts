import type { Axes } from '../common/axes.js';

/** The picture's slice through the world's origin, in the world. Undefined if that is behind the camera. */
export function screenOf(view: number[], projection: number[]): Axes | undefined {
  const toClip = new DOMMatrix(projection).multiplySelf(new DOMMatrix(view));
  // A projection for 2D may flatten z, and then has no inverse.
  if (!toClip.m13 && !toClip.m23 && !toClip.m33) toClip.m33 = 1;
  const { m43: z, m44: w } = toClip;
  if (w <= 0) return undefined;
  const toWorld = toClip.inverse();
  const axes = [
    { x: w, w: 0 },
    { y: w, w: 0 },
    { z, w },
  ].map((point) => toWorld.transformPoint(point));
  return Float64Array.from(axes.flatMap((axis) => [axis.x, axis.y, axis.z]));
}
