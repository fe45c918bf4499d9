// What places the first particles.
import type { Shape } from '../../effect/types.js';
import type { Code } from '../code.js';
import type { Settings } from '../settings.js';
import type { Point } from '../values.js';
import type { Dot } from './dot.js';

export interface Mask {
  /** Where the first particles are born. */
  shape: Shape;
  /** How many there are, if the mask says so. */
  count?: number;
  /** Whether the shape gives them their colours. */
  paints?: boolean;
  /** Keeps a particle to the mask. It acts where the edges are to bounce. */
  hold?(dot: Dot): void;
}

export const mostPoints = 20_000;

export const countOf = (file: Settings) =>
  Math.ceil(file.at('particles').at('number').at('value').number(0, 0));

export const shapeOf = (points: Point[], middle: Code, colors?: string[]): Shape => ({
  type: 'points',
  offset: { formula: middle },
  points: points.map(([x, y]) => [x, y, 0]),
  colors,
});
