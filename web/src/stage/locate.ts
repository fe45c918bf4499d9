import { checkNumber, checkObject } from '../check.js';

/** A mouse, pointer or touch event, the middle of an element, or a point in the viewport's CSS pixels. */
export type ScreenPlace = MouseEvent | TouchEvent | Element | { x: number; y: number };

export function isElement(value: unknown): value is Element {
  // `instanceof` would fail for an element of another frame, and in a worker.
  return (value as Element | undefined)?.nodeType === 1;
}

/** Where a place is in the viewport. */
export function locate(place: ScreenPlace): [x: number, y: number] {
  if (isElement(place)) {
    const { x, y, width, height } = place.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }
  const event = checkObject(place, 'at') as Partial<MouseEvent & TouchEvent>;
  // A click made with the keyboard has no position of its own.
  if (event.type === 'click' && !event.detail && !event.x && isElement(event.target))
    return locate(event.target);
  const touch = event.changedTouches?.[0];
  return [checkNumber(touch?.clientX ?? event.x, 'at.x'), checkNumber(touch?.clientY ?? event.y, 'at.y')];
}
