// Places on the canvas.
import { type Code, code, draw, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { type Range, scaled } from '../values.js';
import type { Dot } from './dot.js';

/** A place that is given in percent of the canvas, from its top left. */
export function placeInView(across: Range, down: Range): Code {
  const share = ([low, high]: Range, sign: number) => draw(scaled([low - 50, high - 50], sign / 100));
  const [x, y] = [share(across, 1), share(down, -1)];
  return x || y ? code`viewCenter + viewSize * ${vector(x, y)}` : code`viewCenter`;
}

/** The place that a `position` gives. An axis that it leaves out is at `fallback` percent, or anywhere. */
export function placeOf(position: Settings, fallback?: number): Code {
  const [across, down] = ['x', 'y'].map((axis): Range =>
    position.at(axis).given || fallback !== undefined ? position.at(axis).range(fallback) : [0, 100],
  ) as [Range, Range];
  return placeInView(across, down);
}

/** A new one in each step. */
export const anywhere = code`viewCenter + viewSize * vec3(random(age) - 0.5, random(age) - 0.5, 0)`;

/** A particle's place in pixels, from the top left of the canvas. */
export const canvasPlaceOf = ({ pixel }: Dot) =>
  code`(vec3(1, -1, 0) * (position - viewCenter) + viewSize / 2) / ${pixel}`;
