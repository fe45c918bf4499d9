// Lines to draw, each as its corners.
import type { Effect } from 'sparkfield';
import { own } from '../model/json.js';
import type { Lens } from './lens.js';
import { across, along, AXES, lengthOf, radians, scaled, vectorOf, ZERO, type Vector } from './vectors.js';

export type Line = Vector[];

const steps = (count: number) => Array.from({ length: count + 1 }, (_, i) => i / count);

/** From the tip of `first` toward that of `second`. */
export const arc = (center: Vector, first: Vector, second: Vector, to = 360, from = 0): Line =>
  steps(48).map((share) => {
    const angle = radians(from + share * (to - from));
    return along(along(center, first, Math.cos(angle)), second, Math.sin(angle));
  });

/** About the origin, in the plane of two axes. */
export const circle = (radius: number, first: 0 | 1 | 2, second: 0 | 1 | 2, degrees = 360) =>
  arc(ZERO, scaled(AXES[first], radius), scaled(AXES[second], radius), degrees);

/** The edge of a ball as it is seen, in the world. In perspective that lies nearer than the middle. */
export function silhouette(lens: Lens, center: Vector, radius: number): Line {
  const sight = lens.sightOf(center);
  const share = lens.eye ? radius / lengthOf(along(center, lens.eye, -1)) : 0;
  const [first, second] = across(sight).map((way) => scaled(way, radius * Math.sqrt(1 - share ** 2)));
  return arc(along(center, sight, -radius * share), first!, second!);
}

export function box(size: Vector, center = ZERO): Line[] {
  const corner = (bits: number) => vectorOf((i) => center[i] + size[i] * (((bits >> i) & 1) - 0.5));
  return [0, 3, 5, 6].flatMap((bits) => [1, 2, 4].map((bit) => [corner(bits), corner(bits ^ bit)]));
}

export function boxAround(points: readonly Vector[]): Line[] {
  const end = (pick: typeof Math.min) =>
    points.reduce((found, point) => vectorOf((i) => pick(found[i], point[i])));
  const [low, high] = [end(Math.min), end(Math.max)];
  return box(along(high, low, -1), scaled(along(low, high), 0.5));
}

/** A square patch of a plane through the origin. */
export function grid(normal: Vector, reach: number): Line[] {
  const [u, v] = across(normal);
  return steps(8).flatMap((share) =>
    [
      [u, v],
      [v, u],
    ].map(([a, b]) => [-reach, reach].map((end) => along(scaled(a!, reach * (2 * share - 1)), b!, end))),
  );
}

/** Of an SVG path: upright, centred, and 1 across. */
function trace(data: string): Line[] {
  const element = document.createElementNS('http://www.w3.org/2000/svg', 'path');
  element.setAttribute('d', data);
  const [length, pieces] = [element.getTotalLength(), 240];
  if (!length) return [];
  const points = steps(pieces).map((share) => element.getPointAtLength(share * length));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const size = Math.max(right - left, bottom - top);
  const lines: Line[] = [];
  points.forEach(({ x, y }, i) => {
    // Only where the pen was lifted are two points further apart than the way between them.
    const isLifted = !i || Math.hypot(x - xs[i - 1]!, y - ys[i - 1]!) > (1.1 * length) / pieces;
    if (isLifted) lines.push([]);
    lines.at(-1)!.push([(x - (left + right) / 2) / size, ((top + bottom) / 2 - y) / size, 0]);
  });
  return lines;
}

/** Tracing is too slow for every frame. */
const traced = new Map<string, Line[]>();

export function pathOutline({ paths }: Effect, name: unknown): Line[] {
  const { path, size = 10 } = own(paths, String(name)) ?? {};
  if (path === undefined) return [];
  if (traced.size > 64) traced.clear();
  if (!traced.has(path)) traced.set(path, trace(path));
  return traced.get(path)!.map((line) => line.map((point) => scaled(point, size)));
}
