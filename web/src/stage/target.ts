// Gives a stage's target a canvas and a context. None of this needs the engine.
import { refuse } from '../check.js';
import { isElement } from './locate.js';
import { type Cleanups, listen, type StageTarget } from './mount.js';
import { type Canvas, type GlSurface, type Surface, surfaceFor, surfaceOn } from './surface.js';

export interface OpenTarget<Kind extends Surface = Surface> {
  readonly surface: Kind;
  /** What the canvas is to fill, if it is not the user's own. */
  readonly container: Element | ShadowRoot | undefined;
}

export function isCanvas(target: unknown): target is Canvas {
  return !!(target as Canvas | undefined)?.getContext;
}

export function pageOf(container: Element | ShadowRoot): Document {
  if (!isElement(container) && !isElement((container as ShadowRoot | undefined)?.host)) {
    refuse('target', 'a canvas, an element or an OffscreenCanvas', container);
  }
  return container.ownerDocument;
}

/** The surface is given back by the cleanups. */
export function holdTarget<Kind extends Surface>(
  target: StageTarget,
  surface: Kind,
  cleanups: Cleanups,
): OpenTarget<Kind> {
  const given = isCanvas(target);
  const { canvas } = surface;
  const { width, height } = canvas;
  cleanups.push(() => {
    surface.release?.();
    canvas.width = 0; // Wipes it, even if its size is as it was.
    if (given) Object.assign(canvas, { width, height });
  });
  return { surface, container: given ? undefined : target };
}

/** @param preserve The pixels must stay readable after the browser has shown them. */
export function openTarget(
  target: StageTarget,
  preserve: boolean,
  cleanups: Cleanups,
): OpenTarget<GlSurface> {
  const surface = isCanvas(target) ? surfaceOn(target, preserve) : surfaceFor(pageOf(target), preserve);
  const opened = holdTarget(target, surface, cleanups);
  // Asks for the context back, should it be lost before the engine is there to ask.
  listen(cleanups, surface.gl.canvas, 'webglcontextlost', (event) => event.preventDefault());
  return opened;
}
