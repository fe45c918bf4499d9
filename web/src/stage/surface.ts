// Finds a WebGL context for a canvas.
//
// A browser keeps about 16 contexts alive and takes the oldest from whoever owns it. So only a few
// canvases get their own; the rest are drawn in one hidden context and copied out.
import { SparkfieldError } from '../errors.js';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

export interface Surface {
  readonly gl: WebGL2RenderingContext;
  /** Call before drawing the canvas's pixels into the context's bottom left corner. */
  begin?(): void;
  /** Shows what was drawn. */
  end?(): void;
  release?(): void;
}

const mostOwnContexts = 4;
let ownContexts: WeakRef<WebGL2RenderingContext>[] = [];
let hidden: WebGL2RenderingContext | null = null;
let hiddenUsers = 0;

function createContext(canvas: Canvas, preserveDrawingBuffer = false) {
  const attributes = { antialias: false, depth: false, preserveDrawingBuffer };
  return canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
}

/** Frees a context's place now, not when it is collected. */
function discard(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

function ownSurface(canvas: Canvas, disposable: boolean, preserve: boolean): Surface | null {
  const gl = createContext(canvas, preserve);
  if (!gl) return null;
  if (!ownContexts.some((known) => known.deref() === gl)) ownContexts.push(new WeakRef(gl));
  // A canvas of the user's keeps its context, because a lost one would show as a broken image.
  return { gl, release: () => disposable && discard(gl) };
}

function sharedSurface(canvas: Canvas): Surface | null {
  const gl =
    hidden ?? createContext(globalThis.document?.createElement('canvas') ?? new OffscreenCanvas(1, 1));
  if (!gl) return null;
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D | null;
  const release = () => {
    if (--hiddenUsers) return;
    discard(gl);
    hidden = null;
  };
  hidden = gl;
  hiddenUsers++;
  if (!pen) return (release(), null);

  const source = gl.canvas;
  return {
    gl,
    release,
    begin() {
      if (source.width < canvas.width) source.width = canvas.width;
      if (source.height < canvas.height) source.height = canvas.height;
    },
    end() {
      pen.globalCompositeOperation = 'copy';
      pen.drawImage(source, 0, canvas.height - source.height);
    },
  };
}

/**
 * @param disposable The canvas is thrown away with the surface.
 * @param preserve Its pixels must stay readable after the browser has shown them.
 */
export function createSurface(canvas: Canvas, disposable: boolean, preserve: boolean): Surface {
  ownContexts = ownContexts.filter((known) => known.deref()?.isContextLost() === false);
  const own = () => ownSurface(canvas, disposable, preserve);
  // A canvas that was used before accepts only the kind of context it had then.
  const surface =
    ownContexts.length < mostOwnContexts
      ? (own() ?? sharedSurface(canvas))
      : (sharedSurface(canvas) ?? own());
  if (surface) return surface;
  throw new SparkfieldError(
    'no-webgl2',
    'WebGL2 is not available. Turn on hardware acceleration or update the browser, and pass a canvas that has no other context.',
  );
}
