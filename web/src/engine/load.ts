// The one wasm instance that serves a page.
import type { MainModule } from '#engine';
import { SparkfieldError } from '../errors.js';
import { startEngine } from './start.js';

/** Emscripten's tables of WebGL objects, through which C++ reaches a context. */
export interface EmscriptenGL {
  registerContext(gl: WebGL2RenderingContext, attributes: { majorVersion: 2 }): number;
  makeContextCurrent(handle: number): boolean;
  deleteContext(handle: number): void;
  getNewId(table: unknown[]): number;
  buffers: (WebGLBuffer | null)[];
  framebuffers: (WebGLFramebuffer | null)[];
  programs: (WebGLProgram | null)[];
  textures: (WebGLTexture | null)[];
}

/** The Embind classes, GL and the heap. Growing the memory detaches a view: never keep one. */
export interface Engine extends Omit<MainModule, 'GL'> {
  readonly GL: EmscriptenGL;
  readonly HEAPU8: Uint8Array<ArrayBuffer>;
  readonly HEAPU16: Uint16Array<ArrayBuffer>;
  readonly HEAP32: Int32Array<ArrayBuffer>;
  readonly HEAPU32: Uint32Array<ArrayBuffer>;
  readonly HEAPF32: Float32Array<ArrayBuffer>;
  readonly HEAPF64: Float64Array<ArrayBuffer>;
}

const newerBrowser = 'Use Chrome 91, Firefox 114, Safari 16.4 or later';

// The smallest modules: an empty one, and one that only declares a function type giving a v128.
const emptyModule = [0, 97, 115, 109, 1, 0, 0, 0];
const simdModule = [...emptyModule, 1, 5, 1, 96, 0, 1, 123];

/** Finds out why the engine did not start. Browsers word their own errors differently, so this probes. */
async function diagnose(cause: unknown): Promise<SparkfieldError> {
  const error = (code: SparkfieldError['code'], text: string) => new SparkfieldError(code, text, { cause });
  if (typeof WebAssembly !== 'object') {
    return error(
      'no-wasm',
      `WebAssembly is missing or turned off. ${newerBrowser}, outside any lockdown mode.`,
    );
  }
  try {
    await WebAssembly.compile(new Uint8Array(emptyModule));
  } catch {
    return error(
      'wasm-blocked',
      "The content security policy forbids WebAssembly. Add 'wasm-unsafe-eval' to script-src.",
    );
  }
  if (!WebAssembly.validate(new Uint8Array(simdModule))) {
    return error('no-simd', `WebAssembly SIMD is missing. ${newerBrowser}.`);
  }
  if (cause instanceof RangeError)
    return error('out-of-memory', 'No memory is left for WebAssembly. Close other tabs.');
  return error('load-failed', `The engine did not start (${String(cause)}). ${newerBrowser}.`);
}

let loading: Promise<Engine> | undefined;

/** The page's engine, compiled on first use. After a failure, the next call tries again. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= startEngine().catch(async (cause: unknown) => {
    loading = undefined;
    throw await diagnose(cause);
  }));
}
