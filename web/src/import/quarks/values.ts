// The library's generators of numbers: a constant, an interval, or a curve of Bézier pieces.
import type { NumberValue } from '../../effect/types.js';
import { code, draw, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { across, meanOf, ordered, type Range, scaled, valueOf } from '../values.js';

export type Key = readonly [time: number, value: number];

/** `range` is what a draw gives, or all that the `keys` of a curve pass through. */
export interface Scalar {
  range: Range;
  keys?: Key[];
}

/** So many fit a formula. */
export const mostKeys = 40;

/** How far the keys of a curve may be from it, as a share of its largest value. */
const tolerance = 0.004;

export const constant = (value: number): Scalar => ({ range: [value, value] });

export function valueAt(keys: readonly Key[], time: number): number {
  const next = keys.findIndex(([at]) => at > time);
  const [from, a] = keys.at(next < 0 ? -1 : Math.max(0, next - 1))!;
  const [to, b] = keys[next] ?? [Infinity, a];
  return next ? a + ((b - a) * (time - from)) / (to - from) : a;
}

export function curveOf(keys: Key[]): Scalar {
  if (keys.length > mostKeys)
    return curveOf(across([0, 1], mostKeys).map((time) => [time, valueAt(keys, time)]));
  const values = keys.map(([, value]) => value);
  const range = ordered(Math.min(...values), Math.max(...values));
  return range[0] === range[1] ? { range } : { range, keys };
}

function bezierOf(functions: Settings): Scalar {
  const pieces = functions.items().map((piece) => ({
    start: piece.at('start').number(0, 0, 1),
    points: ['p0', 'p1', 'p2', 'p3'].map((name) => piece.at('function').at(name).number()),
  }));
  const peak = pieces.reduce((most, { points }) => Math.max(most, ...points.map(Math.abs)), 1e-9);
  const keys: Key[] = pieces[0]?.start
    ? [
        [0, 0],
        [pieces[0].start, 0],
      ]
    : [];
  pieces.forEach(({ start, points: [a = 0, b = 0, c = 0, d = 0] }, i) => {
    const bend = Math.max(Math.abs(a - 2 * b + c), Math.abs(b - 2 * c + d));
    const steps = Math.max(1, Math.ceil(Math.sqrt((0.75 * bend) / (tolerance * peak)) - 0.01));
    const from = Math.max(start, keys.at(-1)?.[0] ?? 0);
    const to = Math.max(from, pieces[i + 1]?.start ?? 1);
    for (const t of across([0, 1], steps + 1)) {
      const value = (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d;
      if (t || keys.at(-1)?.[1] !== value) keys.push([from + (to - from) * t, value]);
    }
  });
  return keys.length ? curveOf(keys) : constant(0);
}

export function scalarOf(setting: Settings, fallback = 0): Scalar {
  if (typeof setting.raw !== 'object') return constant(setting.number(fallback));
  const type = setting.at('type').text();
  if (type === 'ConstantValue') return constant(setting.at('value').number());
  if (type === 'IntervalValue') return { range: ordered(setting.at('a').number(), setting.at('b').number()) };
  if (type === 'PiecewiseBezier') return bezierOf(setting.at('functions'));
  setting.warn(`This kind of value is not known, so it is taken as ${fallback}.`);
  return constant(fallback);
}

/** One number, or one for each axis. */
export function scalarsOf(setting: Settings, fallback: number): Scalar[] {
  if (setting.at('type').raw !== 'Vector3Function') return [scalarOf(setting, fallback)];
  setting.ignore('type');
  return ['x', 'y', 'z'].map((axis) => scalarOf(setting.at(axis), fallback));
}

export const isNone = ({ range }: Scalar) => !range[0] && !range[1];

export const typicalOf = ({ range, keys }: Scalar) =>
  keys
    ? across([0.05, 0.95], 10).reduce((total, time) => total + valueAt(keys, time) / 10, 0)
    : meanOf(range);

export function changed({ range, keys }: Scalar, change: (value: number) => number): Scalar {
  return keys
    ? curveOf(keys.map(([time, value]) => [time, change(value)]))
    : { range: ordered(change(range[0]), change(range[1])) };
}

/** As part of a formula: a draw, or the curve at `time`. */
export function termAt({ range, keys }: Scalar, time: () => Term, factor = 1): Term {
  if (!keys) return draw(scaled(range, factor));
  const at = time();
  const ramps = keys.slice(1).map(([to, value], i) => {
    const [from, before] = keys[i]!;
    const share =
      to - from > 1e-6 ? code`clamp((${sum(at, -from)}) / ${to - from}, 0, 1)` : code`step(${to}, ${at})`;
    return product((value - before) * factor, share);
  });
  return sum(keys[0]![1] * factor, ...ramps);
}

export const progress = () => code`progress`;

/** As a field that follows a particle's life takes it. */
export const overLife = ({ range, keys }: Scalar): NumberValue =>
  keys ? { overLife: keys } : valueOf(range);
