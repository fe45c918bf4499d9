// The boxes that an element or a range of text takes up on the screen.
import { mostBoxes } from '../world/target.js';
import { boundsOf, extentOf } from './geometry.js';
import { isElement } from './locate.js';

/** In the pixels of its own viewport. */
export interface ScreenBox {
  readonly rect: DOMRect;
  /** Clockwise from the top left. */
  readonly radii: readonly number[];
}

const corners = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
/** Each is measured in every frame. */
const mostTexts = 500;

export const isRange = (value: unknown): value is Range =>
  !!(value as Range | undefined)?.commonAncestorContainer;

/** The element that holds all of it. */
export function holderOf(on: Element | Range): Element | undefined {
  const node = isRange(on) ? on.commonAncestorContainer : on;
  return isElement(node) ? node : (node.parentElement ?? undefined);
}

export function unionOf(rects: readonly DOMRect[]): DOMRect {
  const side = (pick: typeof Math.min, name: 'left' | 'top' | 'right' | 'bottom') =>
    pick(...rects.map((rect) => rect[name]));
  const [left, top] = [side(Math.min, 'left'), side(Math.min, 'top')];
  return new DOMRect(left, top, side(Math.max, 'right') - left, side(Math.max, 'bottom') - top);
}

/** The part of each text node that is within it. Its own rectangles would include whole blocks. */
export function textsIn(range: Range): Range[] {
  const root = range.commonAncestorContainer;
  const nodes = (root.ownerDocument ?? (root as Document)).createNodeIterator(root, NodeFilter.SHOW_TEXT);
  const texts: Range[] = [];
  for (let node; texts.length < mostTexts && (node = nodes.nextNode());) {
    if (!range.intersectsNode(node)) continue;
    const text = range.cloneRange();
    if (node !== range.startContainer) text.setStart(node, 0);
    if (node !== range.endContainer) text.setEnd(node, (node as Text).length);
    texts.push(text);
  }
  return texts;
}

/** One for each line, or for each few where there are many. */
function linesOf(rects: readonly DOMRect[]): DOMRect[] {
  const lines: DOMRect[] = [];
  for (const rect of rects.filter(({ width, height }) => width && height)) {
    const last = lines.at(-1);
    const middle = rect.y + rect.height / 2;
    const goesOn = last && middle > last.top && middle < last.bottom && rect.left < last.right + rect.height;
    lines.push(goesOn ? unionOf([lines.pop()!, rect]) : rect);
  }
  const each = Math.ceil(lines.length / mostBoxes);
  return lines.flatMap((_, k) => (k % each ? [] : unionOf(lines.slice(k, k + each))));
}

/** An oval corner counts as a round one of its lesser radius. */
export function boxOf(element: Element): ScreenBox {
  const rect = boundsOf(element);
  const style = getComputedStyle(element);
  const zoom = rect.width / ((element as HTMLElement).offsetWidth || rect.width);
  const length = (text: string, side: number) =>
    parseFloat(text) * (text.endsWith('%') ? side / 100 : zoom) || 0;
  const radii = corners.map((corner) => {
    const [across = '', up = across] = style.getPropertyValue(`border-${corner}-radius`).split(' ');
    return Math.min(length(across, rect.width), length(up, rect.height), rect.width / 2, rect.height / 2);
  });
  return { rect, radii };
}

/** None, if it is hidden or empty. */
export function boxesOf(on: Element | Range): ScreenBox[] {
  const parts = isRange(on) ? textsIn(on) : [extentOf(on)];
  const lines = linesOf(parts.flatMap((part) => [...part.getClientRects()]));
  return lines.length === 1 && !isRange(on)
    ? [boxOf(on)]
    : lines.map((rect) => ({ rect, radii: [0, 0, 0, 0] }));
}
