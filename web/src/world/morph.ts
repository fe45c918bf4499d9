// The points of `play.morph`, as the engine takes them.
import { checkObject, refuse } from '../check.js';
import { parseColor } from '../effect/index.js';
import { MAX_POINTS } from '../effect/limits.js';
import type { MorphTarget } from './types.js';
import { checkPlace } from './wire.js';

export function wireMorph(target: MorphTarget): [points: Float32Array, colors: Uint8Array] {
  const { points, colors } = checkObject(target, 'shape', ['type', 'points', 'colors']);
  const count = Array.isArray(points) ? points.length : 0;
  if (!count || count > MAX_POINTS) refuse('shape.points', `a list of 1 to ${MAX_POINTS} places`, points);
  if (colors !== undefined && !(Array.isArray(colors) && colors.length === count))
    refuse('shape.colors', `a list of ${count} colours, one for each point`, colors);

  const places = new Float32Array(3 * count);
  const bytes = new Uint8Array(colors ? 4 * count : 0);
  for (let i = 0; i < count; i++) {
    places.set(checkPlace(points[i], `shape.points[${i}]`), 3 * i);
    if (!colors) continue;
    const css: unknown = colors[i];
    const color =
      (typeof css === 'string' && parseColor(css)) || refuse(`shape.colors[${i}]`, 'a CSS colour', css);
    color.forEach((share, channel) => (bytes[4 * i + channel] = Math.round(255 * share)));
  }
  return [places, bytes];
}
