// Puts a stage's canvas on the page, and keeps track of its size and of whether it can be seen.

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
): void {
  // Capturing hears an event even if the page stops it on its way.
  target.addEventListener(type, listener as EventListener, true);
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

/** How many canvases each element holds, and how to give it back its own `position`. */
const anchors = new WeakMap<Element, { canvases: number; undo?: () => void }>();

/** Lays `canvas` over a container without taking part in its layout. Returns a function to keep it there. */
export function fill(container: Element | ShadowRoot, canvas: HTMLCanvasElement, cleanups: Cleanups) {
  const box = (container.nodeType === 1 ? container : (container as ShadowRoot).host) as HTMLElement;
  const wholePage = box === box.ownerDocument.body;
  const anchor = anchors.get(box) ?? { canvases: 0 };
  anchors.set(box, anchor);
  anchor.canvases++;

  canvas.ariaHidden = 'true';
  canvas.style.cssText = `all:initial;visibility:inherit;position:${wholePage ? 'fixed' : 'absolute'};inset:0;width:100%;height:100%;border-radius:inherit;pointer-events:none`;
  container.prepend(canvas); // First, so that positioned content lies above it.
  cleanups.push(() => {
    canvas.remove();
    if (--anchor.canvases) return;
    anchor.undo?.();
    anchors.delete(box);
  });

  // An element that is not in the page yet has no style to look at.
  return () => {
    if (!wholePage && getComputedStyle(box).position === 'static') {
      anchor.undo = setStyles(box, { position: 'relative' });
    }
  };
}

/** Stops a canvas's pixel size from deciding its CSS size, which would feed back at pixel ratios above 1. */
export function holdSize(canvas: HTMLCanvasElement, cleanups: Cleanups): void {
  const { width, height } = canvas;
  const styles: Record<string, string> = {
    contain: 'size',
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
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(canvas);
    const inside = (size: number, a: string, b: string) => size && size - parseFloat(a) - parseFloat(b);
    resized(
      inside(canvas.clientWidth, paddingLeft, paddingRight),
      inside(canvas.clientHeight, paddingTop, paddingBottom),
    );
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

/** Calls `changed` when the canvas scrolls in or out of sight, or its tab is hidden or shown. */
export function watchSight(canvas: Element, cleanups: Cleanups, changed: (seen: boolean) => void): void {
  const page = canvas.ownerDocument;
  let onScreen = true;
  const report = () => changed(onScreen && !page.hidden);
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)!.isIntersecting;
    report();
  });
  observer.observe(canvas);
  cleanups.push(() => observer.disconnect());
  listen(cleanups, page, 'visibilitychange', report);
  report();
}
