// Ranges and colours, on their way into an effect.

/** From least to most. */
export type Range = readonly [number, number];

export type Point = readonly [x: number, y: number];

export const ordered = (a: number, b = a): Range => (a <= b ? [a, b] : [b, a]);
export const around = (middle: number, variance: number) => ordered(middle - variance, middle + variance);
export const scaled = ([low, high]: Range, factor: number) => ordered(low * factor, high * factor);
export const meanOf = ([low, high]: Range) => (low + high) / 2;
export const isFixed = ([low, high]: Range) => low === high;
export const isZero = ([low, high]: Range) => !low && !high;
export const clamp = (x: number, low = 0, high = 1) => Math.min(high, Math.max(low, x));

/** A range as an effect writes it. */
export const valueOf = (range: Range) => (isFixed(range) ? range[0] : range);

/** For a field whose default is 0. */
export const unlessZero = (range: Range) => (isZero(range) ? undefined : valueOf(range));

/** `count` numbers, evenly from one end to the other. */
export const across = ([low, high]: Range, count: number) =>
  Array.from({ length: count }, (_, i) => low + ((high - low) * i) / (count - 1));

export const towards = (degrees: number, length: number): Point => [
  length * Math.cos((degrees * Math.PI) / 180),
  length * Math.sin((degrees * Math.PI) / 180),
];

/** The middles of `count` equal parts, which stand for a draw from the range. */
export const quantiles = ([low, high]: Range, count: number) =>
  low === high ? [low] : Array.from({ length: count }, (_, i) => low + ((high - low) * (i + 0.5)) / count);

/** Numbers from 0 up to 1 that look random, and are the same in each import. */
export function dice(): () => number {
  let state = 20_240_229;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Channels run from 0 to 1. */
export function hexOf([red = 0, green = 0, blue = 0, alpha = 1]: readonly number[]): string {
  const pairs = [red, green, blue, alpha].map((share) =>
    Math.round(255 * clamp(share))
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${pairs.join('').replace(/ff$/, '')}`;
}

/** Six digits hide the noise of arithmetic, such as the 6e-17 in a cosine. */
export const rounded = (x: number) =>
  Number.isInteger(x) ? x + 0 : Math.abs(x) < 1e-12 ? 0 : Number(x.toPrecision(6));
