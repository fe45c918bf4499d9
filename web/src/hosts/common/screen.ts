import { type Axes, transform } from './axes.js';
import type { Matrices } from '../../scene/draw.js';

/** The picture's slice through the origin, in the particles' space. Undefined if that is behind the camera. */
export function screenOf({ view, projection, fromView }: Matrices, screen: Axes): Axes | undefined {
  const p = (k: number) => projection[k]!;
  const z = view[14]!;
  const w = p(11) * z + p(15);
  if (w <= 0) return undefined;
  screen.fill(0);
  screen[0] = w / p(0);
  screen[4] = w / p(5);
  screen[6] = -(p(8) * z + p(12)) / p(0);
  screen[7] = -(p(9) * z + p(13)) / p(5);
  screen[8] = z;
  return transform(fromView, screen);
}
