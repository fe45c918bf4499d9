// What an emitter's behaviours come to, in Pixi's own terms: pixels, y down, and degrees clockwise.
import type { Settings } from '../settings.js';
import type { Point, Range } from '../values.js';
import type { Curve } from './curves.js';

/** A curve, of which each particle takes a share. */
export interface Shared {
  curve: Curve<number>;
  share: Range;
}

export type Movement =
  | ({ by: 'speed'; from: Settings } & Shared)
  | ({ by: 'path'; path: Settings } & Shared)
  | { by: 'acceleration'; speed: Range; acceleration: Point; topSpeed: number; turns: boolean };

export type Spawn =
  | { in: 'rect'; corner: Point; size: Point }
  | { in: 'torus'; center: Point; radius: Range; turns: boolean }
  | { in: 'chains'; chains: Point[][]; from: Settings }
  | { in: 'burst'; start: number; spacing: number; distance: number };

export interface Textures {
  /** Each picture's name, and the setting that gives it. */
  names: [name: string, from: Settings][];
  /** Where the pictures are frames. A negative `fps` plays them once over the particle's life. */
  animation?: { fps: number; loops: boolean };
  from: Settings;
}

export interface Behaviors {
  alpha?: Curve<number>;
  color?: Curve<number[]>;
  scale?: Shared;
  movement?: Movement;
  rotation?: { start: Range; speed: Range; acceleration: number };
  /** Takes the place of the rotation, once that has set the heading. */
  fixedRotation?: number;
  blend?: Settings;
  textures?: Textures;
  spawns: Spawn[];
}

export const pointOf = (point: Settings, x = 'x', y = 'y'): Point => [
  point.at(x).number(),
  point.at(y).number(),
];

export const rectOf = (rect: Settings): Spawn => ({
  in: 'rect',
  corner: pointOf(rect),
  size: pointOf(rect, 'w', 'h'),
});

/** One list of points, or a list of such lists. */
export function chainsOf(from: Settings): Spawn {
  const items = from.items();
  const lists = Array.isArray(items[0]?.raw) ? items.map((chain) => chain.items()) : [items];
  return { in: 'chains', chains: lists.map((list) => list.map((point) => pointOf(point))), from };
}
