// A play that is `on` an element or a range: where it stands, and its target.
import { refuse } from '../check.js';
import type { TargetBox } from '../world/target.js';
import { betweenWindows, middleOf, project } from './geometry.js';
import { isElement, type Point } from './locate.js';
import { boxesOf, holderOf, isRange, unionOf } from './outline.js';
import type { Vector } from './rig.js';

export function checkOn(on: unknown, isInPage = true): void {
  if (on !== undefined && !(isInPage && (isElement(on) || isRange(on))))
    refuse('on', 'an element or a Range, on a stage that is in a page', on);
}

/** Takes points of the viewport that `on` is in to the world. `toWorld` does so for that of `page`. */
export function mapperFor(
  on: Element | Range,
  page: Document,
  toWorld: (point: Point) => Vector,
): (point: Point) => Vector {
  const [from, to] = [holderOf(on)?.ownerDocument.defaultView, page.defaultView];
  if (!from || !to || from === to) return toWorld;
  const between = betweenWindows(from, to);
  return (point) => (isFinite(between.e) ? toWorld(project(between, point)) : toWorld(point));
}

/** Nothing, while it takes up no room. */
export function measureOn(
  on: Element | Range,
  toWorld: (point: Point) => Vector,
  scale: number,
): { position: Vector; target: TargetBox[] } | undefined {
  const boxes = boxesOf(on);
  if (!boxes.length) return undefined;
  const middle = middleOf(unionOf(boxes.map(({ rect }) => rect)));
  const position = toWorld(middle);
  const beside = toWorld({ x: middle.x + 100, y: middle.y });
  const pixel = Math.hypot(...beside.map((at, axis) => at - position[axis]!)) / 100 / scale;
  const target = boxes.map(({ rect, radii }): TargetBox => {
    const { x, y } = middleOf(rect);
    return {
      center: [(x - middle.x) * pixel, (middle.y - y) * pixel, 0],
      size: [rect.width * pixel, rect.height * pixel, 0],
      radius: radii.map((radius) => radius * pixel) as [number, number, number, number],
    };
  });
  return { position, target };
}
