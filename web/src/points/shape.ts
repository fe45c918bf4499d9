import { checkInteger } from '../check.js';
import { MAX_MORPH_POINTS } from '../effect/limits.js';

/** A `points` shape, ready to be the `shape` of an emitter. */
export interface Points {
  type: 'points';
  points: [number, number, number][];
  /** A hex colour for each point. */
  colors?: string[];
}

export interface GridPoints extends Points {
  /** Between neighbours: squares of this size cover the figure. It is not enumerable, so the rest is still a shape. */
  readonly spacing: number;
}

export const checkCount = (count: unknown = 2000) => checkInteger(count, 'count', 1, MAX_MORPH_POINTS);

/** Six digits are about what a float holds, and keep a saved effect short. */
export const tidy = (x: number) => Number(x.toPrecision(6));
