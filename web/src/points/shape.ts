import { checkInteger } from '../check.js';
import { MAX_POINTS } from '../effect/limits.js';

/** A `points` shape, ready to be the `shape` of an emitter. */
export interface Points {
  type: 'points';
  points: [number, number, number][];
  /** A hex colour for each point. */
  colors?: string[];
}

export const checkCount = (count: unknown = 2000) => checkInteger(count, 'count', 1, MAX_POINTS);

/** Six digits are about what a float holds, and keep a saved effect short. */
export const tidy = (x: number) => Number(x.toPrecision(6));
