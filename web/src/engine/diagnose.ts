import { SparkfieldError } from '../errors.js';

const newerBrowser = 'Use Chrome 97, Firefox 114, Safari 16.4 or later';

// The smallest modules: an empty one, and one that only declares a function type giving a v128.
const emptyModule = [0, 97, 115, 109, 1, 0, 0, 0];
const simdModule = [...emptyModule, 1, 5, 1, 96, 0, 1, 123];

/** Finds out why the engine did not start. Browsers word their own errors differently, so this probes. */
export async function diagnose(cause: unknown): Promise<SparkfieldError> {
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
