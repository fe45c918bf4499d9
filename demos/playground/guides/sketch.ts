// What is drawn for one part of an effect, and the pieces that several parts share.
import { Handles, type Handle } from './handles.js';
import type { Lens } from './lens.js';
import { box, circle, silhouette, type Line } from './outlines.js';
import type { Value } from './values.js';
import { dot, unit, vectorOf, type Frame, type Vector } from './vectors.js';

/** In the world. */
export interface Sketch {
  lines: Line[];
  handles: Handle[];
}

export const joined = (...all: Sketch[]): Sketch => ({
  lines: all.flatMap(({ lines }) => lines),
  handles: all.flatMap(({ handles }) => handles),
});

export const sketchIn = (frame: Frame, lines: Line[], handles: Handle[] = []): Sketch => ({
  lines: lines.map((line) => line.map((point) => frame.point(point))),
  handles,
});

/** A ball's edge, with a handle on its right or its left. */
export function reach(lens: Lens, frame: Frame, field: string, radius: Value<number>, side = 1): Sketch {
  const way = unit(vectorOf((i) => side * dot(lens.right, frame.axes[i]!)));
  return {
    lines: [silhouette(lens, frame.origin, radius.value * frame.scale)],
    handles: new Handles(lens, frame).length(field, radius, way),
  };
}

export const ball = (lens: Lens, frame: Frame, radius: Value<number>) =>
  joined(reach(lens, frame, 'radius', radius), sketchIn(frame, [circle(radius.value, 0, 2)]));

export const block = (lens: Lens, frame: Frame, size: Value<Vector>) =>
  sketchIn(frame, box(size.value), new Handles(lens, frame).size(size));
