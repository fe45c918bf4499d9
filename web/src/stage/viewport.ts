// Keeps a fixed canvas over the viewport, where a transform on the body would tie it to the body instead.
//
// The canvas stays in the body. Outside, it would lie above all of the page's content or below all of it.
import { contentToViewport } from './geometry.js';
import { type Cleanups, listen } from './mount.js';

const confining = ['transform', 'translate', 'rotate', 'scale', 'perspective', 'filter', 'backdrop-filter'];

/** Whether what is fixed within it may be placed by its box. */
function confines(box: Element): boolean {
  const style = getComputedStyle(box);
  const others = ['will-change', 'contain', 'container-type', 'content-visibility', 'transform-style'];
  const [willChange, contain, container, content, depth] = others.map((name) => style.getPropertyValue(name));
  return (
    confining.some(
      (name) => (style.getPropertyValue(name) || 'none') !== 'none' || willChange!.includes(name),
    ) ||
    /layout|paint|strict|content/.test(contain!) ||
    container!.includes('size') ||
    content === 'auto' ||
    depth === 'preserve-3d'
  );
}

export function keepInViewport(canvas: HTMLCanvasElement, cleanups: Cleanups): void {
  const page = canvas.ownerDocument;
  const { style } = canvas;
  const boxes = [page.documentElement, page.body].filter(Boolean);
  let isConfined = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const place = () => {
    const wasConfined = isConfined;
    isConfined = boxes.some(confines);
    if (!isConfined && !wasConfined) return;
    style.transform = 'none'; // Or the canvas itself would hold the page open when its content shrinks.
    const { clientWidth, clientHeight } = page.scrollingElement ?? page.documentElement;
    style.setProperty('width', isConfined ? `${clientWidth}px` : '100%', 'important');
    style.setProperty('height', isConfined ? `${clientHeight}px` : '100%', 'important');
    if (!isConfined) return;
    const back = contentToViewport(canvas, [clientWidth, clientHeight]).inverse();
    style.transformOrigin = '0 0';
    if (isFinite(back.e + back.f)) style.transform = back.toString();
  };

  const styles = new MutationObserver(place);
  // A size that changed within the observer's own round would be reported to the page as an error.
  const sizes = new ResizeObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(place);
  });
  for (const box of boxes) styles.observe(box, { attributes: true });
  for (const box of [...boxes, canvas]) sizes.observe(box);
  const ofPage = ({ target }: Event) => (target === page || boxes.includes(target as HTMLElement)) && place();
  for (const type of ['scroll', 'transitionend', 'animationend']) listen(cleanups, page, type, ofPage, true);
  listen(cleanups, page.defaultView ?? page, 'resize', place);
  cleanups.push(() => {
    styles.disconnect();
    sizes.disconnect();
    clearTimeout(timer);
  });
  place();
}
