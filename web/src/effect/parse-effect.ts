import { checkObject, isOptions, refuse } from '../check.js';
import { SparkfieldError } from '../errors.js';
import { checkEffect } from './check-effect.js';
import { decode, errorAt } from './decode.js';
import { withLibrary } from './library.js';
import { MAX_BYTES } from './limits.js';
import { effectError } from './problems.js';
import { readJson } from './read-json.js';
import type { Effect } from './types.js';

export interface ParseOptions {
  /** The effects that it may include by name. They take the place of their names in the result. */
  library?: Readonly<Record<string, object>> | undefined;
}

/**
 * Reads and checks an effect file: JSON, in which comments and trailing commas are allowed. Bytes may
 * be UTF-8 or UTF-16. Returns the effect as it is written, with no defaults filled in.
 *
 * @throws {SparkfieldError} With the `line` and `column` of the fault, and the `path` of a bad field.
 */
export function parseEffect(source: string | Uint8Array | ArrayBuffer, options?: ParseOptions): Effect {
  // As a callback it gets an index.
  const { library } = isOptions(options) ? checkObject(options!, 'options', ['library']) : {};
  if (library !== undefined) checkObject(library, 'library');
  // By tag, since a buffer from another frame or realm fails `instanceof`.
  const isBytes = /\b(Uint8Array|ArrayBuffer)]/.test(Object.prototype.toString.call(source));
  if (typeof source !== 'string' && !isBytes) refuse('source', "a file's text or bytes", source);
  if ((typeof source === 'string' ? source.length : source.byteLength) > MAX_BYTES) {
    throw effectError([], `a file may have at most ${MAX_BYTES} bytes`, 'limit-exceeded');
  }
  const text = typeof source === 'string' ? source.replace(/^\ufeff/, '') : decode(new Uint8Array(source));
  const [written] = readJson(text);
  try {
    const effect = library ? withLibrary(written, library) : written;
    checkEffect(effect, { isFile: !library });
    return effect as Effect;
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    throw errorAt(text, readJson(text, error.path)[1], error.message, error.code, error.path);
  }
}
