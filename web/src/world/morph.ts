// `play.morph`.
import type { Status } from '#engine';
import { checkBoolean, checkNumber, checkObject, refuse } from '../check.js';
import { MAX_MORPH_POINTS } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import { isTypedArray } from '../host-values.js';
import type { PlayOwner, PlayRecord } from './play.js';
import type { MorphOptions, MorphTarget } from './types.js';
import { checkColor, checkPlace, colorReader } from './wire.js';

type Wired = [points: Float32Array, colors: Uint8Array];

/** A number for each pair of shapes, by which the engine tells whether a play is between those two. */
const names = new WeakMap<object, WeakMap<object, number>>();
let lastName = 0;

function nameOf(shape: object, from: object): number {
  const known = names.get(shape) ?? new WeakMap<object, number>();
  if (!known.has(from)) names.set(shape, known.set(from, ++lastName));
  return known.get(from)!;
}

function wireShape(target: MorphTarget, path: string, scope: Element | undefined): Wired {
  const { points, colors } = checkObject(target, path, ['type', 'points', 'colors', 'spacing']);
  const isFlat = isTypedArray(points);
  const count = isFlat ? points.length / 3 : Array.isArray(points) ? points.length : 0;
  if (!count || count % 1 || count > MAX_MORPH_POINTS)
    refuse(`${path}.points`, `a list of 1 to ${MAX_MORPH_POINTS} places`, points);
  if (colors !== undefined && !(Array.isArray(colors) && colors.length === count))
    refuse(`${path}.colors`, `a list of ${count} colours, one for each point`, colors);

  const places = new Float32Array(3 * count);
  const bytes = new Uint8Array(colors ? 4 * count : 0);
  const readColor = colorReader(scope);
  for (let i = 0; i < count; i++) {
    places.set(
      checkPlace(isFlat ? points.slice(3 * i, 3 * i + 3) : points[i], `${path}.points[${i}]`),
      3 * i,
    );
    if (!colors) continue;
    const color = checkColor(colors[i], `${path}.colors[${i}]`, readColor);
    color.forEach((share, channel) => (bytes[4 * i + channel] = Math.round(255 * share)));
  }
  return [places, bytes];
}

export function morph(owner: PlayOwner, play: PlayRecord, shape: MorphTarget, options: MorphOptions): void {
  const {
    instant = false,
    progress,
    from,
  } = checkObject(options, 'options', ['instant', 'progress', 'from']);
  const isInstant = checkBoolean(instant, 'instant') || owner.isStill();
  if (progress !== undefined || from !== undefined) checkNumber(progress, 'progress', 0, 1);
  const { bridge, theme } = owner;
  const { engine } = bridge;
  const name =
    progress === undefined ? 0 : nameOf(checkObject(shape, 'shape'), checkObject(from ?? shape, 'from'));
  if (name && play.isPlaying && engine.scrubbed(bridge.native, play.id) === name)
    return owner.drain(engine.scrub(bridge.change(), play.id, progress!, isInstant));

  const [first, last] = [
    from && wireShape(from, 'from', theme.scope),
    wireShape(shape, 'shape', theme.scope),
  ];
  if (!play.isPlaying) return;
  if (!play.effect.native.morphs()) {
    throw new SparkfieldError(
      'invalid-argument',
      'morph: the effect needs a type with a look, no life, and a spring with no home, emitted by a burst. The preset "word" has one.',
    );
  }
  const start = (points: Wired, share: number | undefined, known: number): Status =>
    engine.morph(bridge.change(), play.id, ...points, isInstant, share, known);
  if (first) owner.drain(start(first, 1, 0));
  owner.drain(start(last, progress, name));
}
