// Lays a canvas over a container, without taking part in its layout.
import { type Cleanups, listen, runCleanups, setStyles } from './mount.js';
import { keepInViewport } from './viewport.js';

/** How many canvases each element holds, and how to give it back its own `position`. */
const anchors = new WeakMap<Element, { canvases: number; undo?: () => void }>();

const isStatic = (box: Element) => getComputedStyle(box).position === 'static';

/** Makes a static element hold what is absolutely placed in it. Returns the undoing. */
function position(box: HTMLElement, canvas: HTMLCanvasElement): () => void {
  // Offsets that meant nothing so far would now move it.
  const undo = [
    setStyles(box, { position: 'relative', top: 'auto', right: 'auto', bottom: 'auto', left: 'auto' }),
  ];
  if (isStatic(box)) {
    // WebKit positions no table row. One with a transform holds the canvas, but gives it the table's height.
    const observer = new ResizeObserver(() => (canvas.style.height = `${box.offsetHeight}px`));
    observer.observe(box);
    undo.push(setStyles(box, { scale: '1' }), () => observer.disconnect());
  }
  return () => runCleanups(undo);
}

/** A table would make a row or a cell for the canvas, so it goes into one that is there. */
function homeIn(box: Element): Element {
  const inner = /table(-row|.*-group)?$/.test(getComputedStyle(box).display) && box.querySelector('td,th');
  return inner && isStatic(inner) ? inner : box;
}

/** What is absolutely placed in a scroller moves with its content. This moves the canvas back. */
function pin(box: Element, { style }: HTMLCanvasElement, cleanups: Cleanups): () => void {
  const shift = () => {
    style.transform = 'none'; // Or the canvas itself would hold the scroller open when the content shrinks.
    const { scrollLeft, scrollTop } = box;
    content.disconnect();
    if (!scrollLeft && !scrollTop) return;
    style.transform = `translate(${scrollLeft}px,${scrollTop}px)`;
    content.observe(box, { subtree: true, childList: true, attributes: true, characterData: true });
  };
  const content = new MutationObserver((changes) => {
    if (changes.some(({ target }) => target.nodeName !== 'CANVAS')) shift();
  });
  listen(cleanups, box, 'scroll', (event) => event.target === box && shift());
  cleanups.push(() => content.disconnect());
  return shift;
}

/** Returns a function that keeps the canvas there, for whenever its size changes. */
export function fill(container: Element | ShadowRoot, canvas: HTMLCanvasElement, cleanups: Cleanups) {
  const box = (container.nodeType === 1 ? container : (container as ShadowRoot).host) as HTMLElement;
  const wholePage = box === box.ownerDocument.body || box === box.ownerDocument.documentElement;
  const anchor = anchors.get(box) ?? { canvases: 0 };
  anchors.set(box, anchor);
  anchor.canvases++;

  canvas.ariaHidden = 'true';
  canvas.style.cssText = `all:initial;visibility:inherit;position:${wholePage ? 'fixed' : 'absolute'};inset:0;width:100%!important;height:100%!important;border-radius:inherit;pointer-events:none`;
  // First, so that positioned content lies above it. A host's own children show only through a slot.
  (box.shadowRoot ?? (container === box ? homeIn(box) : container)).prepend(canvas);
  cleanups.push(() => {
    canvas.remove();
    if (--anchor.canvases) return;
    anchor.undo?.();
    anchors.delete(box);
  });
  if (wholePage) return void keepInViewport(canvas, cleanups);

  const shift = pin(box, canvas, cleanups);
  // An element that is not in the page yet has no style to look at.
  return () => {
    if (isStatic(box) && box.style.position !== 'relative') anchor.undo = position(box, canvas);
    shift();
  };
}
