// Keeps track of a canvas on the page: its size, and whether it can be seen.
import { contentBox } from './geometry.js';

/** What a stage can be made on. */
export type StageTarget = HTMLCanvasElement | OffscreenCanvas | Element | ShadowRoot;

/** Things to undo. */
export type Cleanups = (() => void)[];

export function runCleanups(cleanups: Cleanups): void {
  while (cleanups.length) cleanups.pop()!();
}

export function listen<E extends Event>(
  cleanups: Cleanups,
  target: EventTarget,
  type: string,
  listener: (event: E) => void,
  passive?: true,
): void {
  // Capturing hears an event even if the page stops it on its way.
  target.addEventListener(type, listener as EventListener, passive ? { capture: true, passive } : true);
  cleanups.push(() => target.removeEventListener(type, listener as EventListener, true));
}

/** Sets inline styles, which a content security policy allows when done this way. Returns the undoing. */
export function setStyles(element: HTMLElement, styles: Record<string, string>): () => void {
  const { style } = element;
  const before = Object.keys(styles).map((name) => [name, style.getPropertyValue(name)] as const);
  for (const name in styles) style.setProperty(name, styles[name]!);
  return () => {
    for (const [name, value] of before) style.setProperty(name, value);
    if (element.getAttribute('style') === '') element.removeAttribute('style');
  };
}

/** Stops a canvas's pixel size from deciding its CSS size, which would feed back at pixel ratios above 1. */
export function holdSize(canvas: HTMLCanvasElement, cleanups: Cleanups): void {
  const { width, height } = canvas;
  const styles: Record<string, string> = {
    contain: 'size',
    // Its pixels are made to fit its box, so any other placing would only crop or shift them.
    'object-fit': 'fill',
    'object-position': '0 0',
    'contain-intrinsic-size': `${width}px ${height}px`,
  };
  if (!/^\d/.test(getComputedStyle(canvas).aspectRatio)) styles['aspect-ratio'] = `${width} / ${height}`;
  cleanups.push(setStyles(canvas, styles));
}

/** Calls `resized` with the canvas's size in CSS pixels: now, and when it or the pixel ratio changes. */
export function watchSize(
  canvas: HTMLCanvasElement,
  cleanups: Cleanups,
  anchor: (() => void) | undefined,
  resized: (width: number, height: number) => void,
): void {
  let ratioQuery: MediaQueryList;
  const measure = () => {
    anchor?.();
    const { width, height } = contentBox(canvas);
    resized(width, height);
  };
  // Moving to another screen changes the ratio and no size.
  const watchRatio = () => {
    if (ratioQuery) ratioQuery.onchange = null;
    ratioQuery = matchMedia(`(resolution:${devicePixelRatio}dppx)`);
    ratioQuery.onchange = watchRatio;
    measure();
  };
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  cleanups.push(() => {
    observer.disconnect();
    ratioQuery.onchange = null;
  });
  watchRatio();
}

/** No event tells when `visibility` changes, so a hidden canvas is asked this often. */
const pollMilliseconds = 100;

/**
 * Calls `changed` when the canvas scrolls in or out of sight, or it or its tab is hidden or shown.
 * Returns a function that looks for `visibility: hidden`, to call in each frame.
 */
export function watchSight(
  canvas: Element,
  cleanups: Cleanups,
  changed: (seen: boolean) => void,
): () => void {
  const page = canvas.ownerDocument;
  const style = getComputedStyle(canvas);
  let onScreen = true;
  let hidden = false;
  let poll: ReturnType<typeof setInterval> | undefined;
  const report = () => changed(onScreen && !hidden && !page.hidden);
  const checkHidden = () => {
    const { visibility } = style;
    if (hidden === (hidden = visibility === 'hidden' || visibility === 'collapse')) return;
    if (hidden) poll = setInterval(checkHidden, pollMilliseconds);
    else clearInterval(poll);
    report();
  };
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)!.isIntersecting;
    report();
  });
  observer.observe(canvas);
  cleanups.push(() => {
    observer.disconnect();
    clearInterval(poll);
  });
  listen(cleanups, page, 'visibilitychange', report);
  report();
  return checkHidden;
}
