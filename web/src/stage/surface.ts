// Finds a WebGL context for a canvas.
//
// A browser keeps about 16 contexts alive and takes the oldest from whoever owns it. So only a few
// canvases get their own; the rest are drawn in one hidden context and copied out. WebKit goes on
// counting a context that was let go until it is collected, so contexts are kept and used again.
import type { Engine } from '../engine/load.js';
import type { ScreenPainter } from '../render/draw-request.js';
import type { Scenery } from '../render/scenery.js';
import type { World } from '../world/index.js';
import { createContext, discard, noWebGL2, takeProbe } from '../engine/webgl.js';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
type Context = WebGL2RenderingContext;

export interface Surface {
  readonly canvas: Canvas;
  isLost(): boolean;
  /** A lost context tells nothing. */
  longestTexture(): number | null;
  /** The user has had the canvas, and may have left listeners on it. */
  exposed?: boolean;
  /** Call before drawing the canvas's pixels into the context's bottom left corner. */
  begin?(): void;
  /** Shows what was drawn. */
  end?(): void;
  release?(): void;
}

export interface GlSurface extends Surface {
  readonly gl: Context;
}

export interface WebGpuSurface extends Surface {
  /** `wiped` runs when the canvas has lost its picture. */
  createPainter(drawn: { engine: Engine; world: World; scenery: Scenery }, wiped: () => void): ScreenPainter;
}

const glSurface = (canvas: Canvas, gl: Context): GlSurface => ({
  canvas,
  gl,
  isLost: () => gl.isContextLost(),
  longestTexture: () => gl.getParameter(gl.MAX_TEXTURE_SIZE) as number | null,
});

/** Browsers refuse or shrink a canvas with more. */
export const mostPixels = 4096 * 4096;
const mostLiveContexts = 4;
const mostUncollectedContexts = 8;

let ownContexts: WeakRef<Context>[] = [];
/** Canvases of stages that have gone. */
let spares: (GlSurface & { canvas: HTMLCanvasElement; preserve: boolean })[] = [];
let hidden: { gl: Context; users: number } | undefined;

/** Whether one more canvas may have its own context. A spare gives up its place. */
function makeRoom(): boolean {
  ownContexts = ownContexts.filter((known) => known.deref());
  if (ownContexts.length >= mostUncollectedContexts) return false;
  if (ownContexts.filter((known) => !known.deref()!.isContextLost()).length < mostLiveContexts) return true;
  const spare = spares.shift();
  if (spare) discard(spare.gl);
  return !!spare;
}

function ownSurface(canvas: Canvas, preserve: boolean): GlSurface | null {
  const gl = createContext(canvas, preserve);
  if (gl && !ownContexts.some((known) => known.deref() === gl)) ownContexts.push(new WeakRef(gl));
  return gl && glSurface(canvas, gl);
}

function sharedSurface(canvas: Canvas): GlSurface | null {
  // One that was evicted may never come back. The stages that are on it can only wait for it.
  if (!hidden || hidden.gl.isContextLost()) {
    const gl = createContext(globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1));
    if (!gl) return null;
    hidden = { gl, users: 0 };
  }
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D | null;
  if (!pen) return null;

  const shared = hidden;
  const source = shared.gl.canvas;
  shared.users++;
  return {
    ...glSurface(canvas, shared.gl),
    release() {
      if (!--shared.users) source.width = source.height = 1;
    },
    begin() {
      if (source.width >= canvas.width && source.height >= canvas.height) return;
      const [width, height] = [Math.max(source.width, canvas.width), Math.max(source.height, canvas.height)];
      const size = width * height > mostPixels ? canvas : { width, height };
      source.width = 1; // On the way, too, it must not be too large.
      source.height = size.height;
      source.width = size.width;
    },
    end() {
      pen.globalCompositeOperation = 'copy';
      pen.drawImage(source, 0, canvas.height - source.height);
    },
  };
}

/**
 * For a user's canvas, which keeps its context afterwards: a lost one would show as a broken image.
 * @param preserve Its pixels must stay readable after the browser has shown them.
 */
export function surfaceOn(canvas: Canvas, preserve: boolean): GlSurface {
  takeProbe();
  spares = spares.filter(({ gl }) => !gl.isContextLost());
  // A canvas that was used before accepts only the kind of context it had then.
  const surface = makeRoom()
    ? (ownSurface(canvas, preserve) ?? sharedSurface(canvas))
    : (sharedSurface(canvas) ?? ownSurface(canvas, preserve));
  if (surface) return surface;
  throw noWebGL2();
}

/** With a canvas of its own, for `page`. */
export function surfaceFor(page: Document, preserve: boolean): GlSurface {
  const spare = spares.find(
    (one) => one.canvas.ownerDocument === page && one.preserve === preserve && !one.gl.isContextLost(),
  );
  spares = spares.filter((other) => other !== spare);
  if (spare) return spare;

  const canvas = takeProbe(page, preserve) ?? page.createElement('canvas');
  const found = surfaceOn(canvas, preserve);
  if (found.gl.canvas !== canvas) return found;
  const release = () => void (surface.exposed ? discard(surface.gl) : spares.push(surface));
  const surface = { ...found, canvas, preserve, release };
  return surface;
}
