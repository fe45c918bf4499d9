import { checkNumber, checkObject, refuse } from '../check.js';
import { betweenWindows, boundsOf, middleOf, project } from './geometry.js';

/** A mouse, pointer or touch event, the middle of an element, or a point in the viewport's CSS pixels. */
export type ScreenPlace = MouseEvent | TouchEvent | Element | { x: number; y: number };

export interface Point {
  x: number;
  y: number;
}

export function isElement(value: unknown): value is Element {
  // `instanceof` would fail for an element of another frame, and in a worker.
  return (value as Element | undefined)?.nodeType === 1;
}

export function checkFollow(follow: unknown, isInPage = true): void {
  if (follow !== undefined && !(isInPage && (follow === 'pointer' || isElement(follow))))
    refuse('follow', '"pointer" or an element, on a stage that is in a page', follow);
}

/** A place, and the window whose viewport it is measured in, if it tells. */
function read(place: ScreenPlace): [Point, Window | null | undefined] {
  if (isElement(place)) return [middleOf(boundsOf(place)), place.ownerDocument.defaultView];
  const event = checkObject(place, 'at') as Partial<MouseEvent & TouchEvent>;
  // A click made with the keyboard has no position of its own.
  if (event.type === 'click' && !event.detail && !event.x && isElement(event.target))
    return read(event.target);
  const touch = event.changedTouches?.[0];
  const x = checkNumber(touch?.clientX ?? event.x, 'at.x');
  const y = checkNumber(touch?.clientY ?? event.y, 'at.y');
  return [{ x, y }, (event.target as Node | undefined)?.ownerDocument?.defaultView ?? event.view];
}

/** Where a place is in the viewport of `view`. It may be in another frame of the page. */
export function locate(place: ScreenPlace, view: Window | null): Point {
  const [point, from] = read(place);
  if (!from || !view || from === view) return point;
  const moved = project(betweenWindows(from, view), point);
  return isFinite(moved.x + moved.y) ? moved : point; // A hidden frame is nowhere.
}
