// The one wasm instance that serves a page.
import type { MainModule } from '#engine';
import { importEngine } from './import-engine.js';
import { probe } from './webgl.js';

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

let loading: Promise<Engine> | undefined;

/** The page's engine, fetched and compiled on first use. After a failure, the next call tries again. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= importEngine()
    .then(([{ startEngine }, { wasmHead }, { wasmTail }]) => startEngine(wasmHead + wasmTail))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

/** Spares a page the download of an engine that it could not draw with. Later, a stage finds out by itself. */
export function checkWebGL2({ clock, backend }: { clock?: string; backend?: string } = {}): void {
  if (!loading && backend !== 'webgpu') probe(clock === 'manual');
}
