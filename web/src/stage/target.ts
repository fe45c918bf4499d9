// Gives a stage's target a canvas and a context. None of this needs the engine.
import { refuse } from '../check.js';
import { isElement } from './locate.js';
import { type Cleanups, listen, type StageTarget } from './mount.js';
import { type Canvas, type Surface, surfaceFor, surfaceOn } from './surface.js';

export interface OpenTarget {
  readonly surface: Surface;
  /** What the canvas is to fill, if it is not the user's own. */
  readonly container: Element | ShadowRoot | undefined;
}

export function isCanvas(target: unknown): target is Canvas {
  return !!(target as Canvas | undefined)?.getContext;
}

function pageOf(container: Element | ShadowRoot): Document {
  if (!isElement(container) && !isElement((container as ShadowRoot | undefined)?.host)) {
    refuse('target', 'a canvas, an element or an OffscreenCanvas', container);
  }
  return container.ownerDocument;
}

/** @param preserve The pixels must stay readable after the browser has shown them. */
export function openTarget(target: StageTarget, preserve: boolean, cleanups: Cleanups): OpenTarget {
  const given = isCanvas(target);
  const surface = given ? surfaceOn(target, preserve) : surfaceFor(pageOf(target), preserve);
  const { canvas } = surface;
  const { width, height } = canvas;
  cleanups.push(() => {
    surface.release?.();
    canvas.width = 0; // Wipes it, even if its size is as it was.
    if (given) Object.assign(canvas, { width, height });
  });
  // Asks for the context back, should it be lost before the engine is there to ask.
  listen(cleanups, surface.gl.canvas, 'webglcontextlost', (event) => event.preventDefault());
  return { surface, container: given ? undefined : target };
}
