import { MAGNITUDE } from '../effect/limits.js';
import type { View } from '../effect/types.js';
import { clamp, type Point } from './values.js';

/** A view of the emitter and of places that its particles reach, with `margin` all round. */
export function frame(places: Point[], margin: number): View {
  const [x, y] = [0, 1].map((axis) => {
    const low = places.reduce((least, place) => Math.min(least, place[axis]!), 0);
    const high = places.reduce((most, place) => Math.max(most, place[axis]!), 0);
    const size = Number(clamp(high - low + 2 * margin, 1e-3, MAGNITUDE).toPrecision(3));
    const digits = clamp(2 - Math.floor(Math.log10(size)), 0, 6);
    return { size, middle: Number(clamp((low + high) / 2, -MAGNITUDE, MAGNITUDE).toFixed(digits)) };
  });
  return { center: [x!.middle, y!.middle, 0], size: [x!.size, y!.size, 0] };
}

/** Each of `places`, moved by each of `moves`. */
export const spreadBy = (places: Point[], moves: Point[]) =>
  places.flatMap(([x, y]) => moves.map(([dx, dy]): Point => [x + dx, y + dy]));
