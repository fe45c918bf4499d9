// Pixi's values over life: `{ start, end }`, or `{ list: [{ time, value }] }`.
import { parseColor } from '../../effect/index.js';
import { MAX_KEYS } from '../../effect/limits.js';
import type { Settings } from '../settings.js';
import { across, clamp } from '../values.js';

/** Bends the progress of a life. */
export type Ease = (progress: number) => number;

type Key<T> = readonly [time: number, value: T];

export interface Curve<T> {
  /** At least one, in order. */
  keys: Key<T>[];
  isStepped?: boolean;
  ease?: Ease;
}

export const steady = <T>(value: T): Curve<T> => ({ keys: [[0, value]] });

/** Hex digits, after `#` or `0x` or nothing. Of eight, the first two are an alpha that Pixi does not use. */
export const colorOf = (setting: Settings): number[] =>
  setting.read('a colour such as "ff8800"', [1, 1, 1], (value) => {
    const [, digits] = /^(?:#|0x)?(?:[\da-f]{2})?([\da-f]{6})$/i.exec(String(value).trim()) ?? [];
    return parseColor(`#${digits}`)?.slice(0, 3);
  });

/** Quadratic Bézier segments of equal length. */
export function easeOf(setting: Settings): Ease | undefined {
  const segments = (Array.isArray(setting.raw) ? setting.items() : []).map(
    (segment) => [segment.at('s').number(), segment.at('cp').number(), segment.at('e').number()] as const,
  );
  if (!segments.length) return undefined;
  return (progress) => {
    const i = clamp(Math.floor(progress * segments.length), 0, segments.length - 1);
    const [start, control, end] = segments[i]!;
    const t = progress * segments.length - i;
    return (1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end;
  };
}

export function curveOf<T>(setting: Settings, read: (value: Settings) => T): Curve<T> {
  const list = setting.at('list').items();
  if (!list.length) {
    const [start, end] = [setting.at('start'), setting.at('end')];
    return {
      keys: [
        [0, read(start)],
        [1, read(end.given ? end : start)],
      ],
    };
  }
  if (list.length > MAX_KEYS) setting.at('list').warn(`Only ${MAX_KEYS} of its keys are carried over.`);
  const kept =
    list.length > MAX_KEYS ? across([0, list.length - 1], MAX_KEYS).map((i) => list[Math.round(i)]!) : list;
  const keys = kept.map((key): Key<T> => [key.at('time').number(0, 0, 1), read(key.at('value'))]);
  keys.sort(([a], [b]) => a - b);
  // Pixi blends two keys that span the life, stepped or not.
  const isStepped = setting.at('isStepped').flag() && (keys[1]?.[0] ?? 1) < 1;
  return { keys, isStepped, ease: easeOf(setting.at('ease')) };
}

function valueAt<T extends number | number[]>({ keys, isStepped }: Curve<T>, time: number): T {
  const next = keys.findIndex(([at]) => at > time);
  const [from, a] = keys.at(next < 0 ? -1 : Math.max(0, next - 1))!;
  if (next <= 0 || isStepped) return a;
  const [to, b] = keys[next]!;
  const mix = (x: number, y: number) => x + ((y - x) * (time - from)) / (to - from);
  return (typeof a === 'number' ? mix(a, b as number) : a.map((x, i) => mix(x, (b as number[])[i]!))) as T;
}

/** The curve as it runs over a life. An eased one is sampled. */
export function plain<T extends number | number[]>(curve: Curve<T>, emitterEase?: Ease): Curve<T> {
  const [first] = curve.keys;
  if (curve.keys.every(([, value]) => String(value) === String(first![1]))) return steady(first![1]);
  if (!curve.ease && !emitterEase) return curve;
  const bend = (time: number, ease?: Ease) => ease?.(time) ?? time;
  const keys = across([0, 1], curve.isStepped || curve.keys.length > 2 ? 41 : 11).map((time): Key<T> => [
    time,
    valueAt(curve, bend(bend(time, emitterEase), curve.ease)),
  ]);
  return { keys, isStepped: curve.isStepped };
}

export const meanOfCurve = (curve: Curve<number>) =>
  across([0.025, 0.975], 20).reduce((total, time) => total + valueAt(curve, time), 0) / 20;

export const peakOfCurve = ({ keys }: Curve<number>) => Math.max(...keys.map(([, value]) => Math.abs(value)));

/** As an effect writes it. */
export function overLife<T, U>({ keys, isStepped }: Curve<T>, write: (value: T) => U) {
  if (keys.length === 1) return write(keys[0]![1]);
  const written = keys.map(([time, value]) => [time, write(value)] as const);
  return { overLife: written, ease: isStepped ? ('step' as const) : undefined };
}
