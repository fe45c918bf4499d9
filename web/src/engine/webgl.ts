// Makes WebGL2 contexts. The first is made before anything is downloaded, to see whether there can be one.
import { SparkfieldError } from '../errors.js';

/** It waits for the first stage, since a context is slow to make and a browser keeps only so many. */
let probed: { gl: WebGL2RenderingContext; preserve: boolean } | undefined;

let isAvailable = false;

export const noWebGL2 = () =>
  new SparkfieldError(
    'no-webgl2',
    'WebGL2 is not available. Turn on hardware acceleration or update the browser, and pass a canvas that has no other context.',
  );

export function createContext(canvas: HTMLCanvasElement | OffscreenCanvas, preserveDrawingBuffer = false) {
  const attributes = { antialias: false, depth: false, preserveDrawingBuffer };
  return canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
}

/** Frees a context's memory now, not when it is collected. */
export function discard(gl: WebGL2RenderingContext): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Throws if there is no WebGL2. With no canvas of any kind, as on a server, it cannot tell. */
export function probe(preserve: boolean): void {
  if (isAvailable) return;
  const canvas =
    globalThis.document?.createElement('canvas') ?? (globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1));
  if (!canvas) return;
  const gl = createContext(canvas, preserve);
  if (!gl) throw noWebGL2();
  isAvailable = true;
  probed = { gl, preserve };
}

/** Gives the probe's canvas if it suits a stage in `page`, and otherwise frees it. */
export function takeProbe(page?: Document, preserve?: boolean): HTMLCanvasElement | undefined {
  if (!probed) return undefined;
  const { gl } = probed;
  const canvas = gl.canvas as HTMLCanvasElement;
  const suits = probed.preserve === preserve && canvas.ownerDocument === page && !gl.isContextLost();
  probed = undefined;
  return suits ? canvas : void discard(gl);
}
