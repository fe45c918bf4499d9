// Turns bytes, text or an object into a bounded tree of plain data.
import { refuse } from '../check.js';
import { decode } from '../effect/decode.js';
import { MAX_BYTES } from '../effect/limits.js';
import { plainCopy } from '../effect/plain-copy.js';
import { isRecord } from '../effect/problems.js';
import { readJson } from '../effect/read-json.js';
import { SparkfieldError } from '../errors.js';
import { bytesOf, startsWith, toBase64 } from './bytes.js';
import { parseBinary } from './libraries.js';
import { readXml } from './read-xml.js';

export type Syntax = 'json' | 'plist' | 'pex';

export interface Source {
  syntax: Syntax;
  data: unknown;
}

function readBinaryPlist(bytes: Uint8Array): unknown {
  let list;
  try {
    list = parseBinary(bytes, { bigint: false });
  } catch (cause) {
    throw new SparkfieldError('invalid-effect', 'This binary property list is cut short or corrupt.', {
      cause,
    });
  }
  if (!isRecord(list)) return undefined;
  const asText = (value: unknown) =>
    value instanceof Uint8Array ? toBase64(value) : value instanceof Date ? value.toJSON() : value;
  return plainCopy(Object.fromEntries(Object.entries(list).map(([key, value]) => [key, asText(value)])));
}

export function readSource(source: unknown): Source {
  const input = typeof source === 'string' ? source : bytesOf(source);
  if (input === undefined) {
    if (typeof source !== 'object' || !source || 'arrayBuffer' in source) {
      refuse('source', "a file's bytes or text, or the object that it holds", source);
    }
    return { syntax: 'json', data: plainCopy(source) };
  }
  if (input.length > MAX_BYTES) {
    throw new SparkfieldError('limit-exceeded', `A file may have at most ${MAX_BYTES} bytes.`);
  }
  if (typeof input !== 'string' && startsWith(input, 'bplist')) {
    return { syntax: 'plist', data: readBinaryPlist(input) };
  }
  const text = typeof input === 'string' ? input.replace(/^\ufeff/, '') : decode(input);
  return /^\s*</.test(text) ? readXml(text) : { syntax: 'json', data: readJson(text)[0] };
}
