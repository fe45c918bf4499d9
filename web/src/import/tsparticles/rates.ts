// Reads an emitter's `rate`.
import type { Settings } from '../settings.js';
import { ordered, type Range } from '../values.js';
import { frameRate } from './dot.js';

/** The engine emits at most once a frame. */
export const gapsOf = (delay: Range) =>
  ordered(Math.max(delay[0], 1 / frameRate), Math.max(delay[1], 1 / frameRate));

export const quantityOf = (emitter: Settings) => emitter.at('rate').at('quantity').range(1, 0);
