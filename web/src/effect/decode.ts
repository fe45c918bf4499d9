import { SparkfieldError, type SparkfieldErrorCode } from '../errors.js';

/** An error at `offset` in a file's text. Lines and columns count from 1. */
export function errorAt(
  text: string,
  offset: number,
  problem: string,
  code: SparkfieldErrorCode = 'invalid-json',
  path?: string,
): SparkfieldError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const [line, column] = [lines.length, lines.at(-1)!.length + 1];
  return new SparkfieldError(code, `Line ${line}, column ${column}: ${problem}`, { path, line, column });
}

/** Reads UTF-8 or UTF-16, with or without a byte-order mark. Other encodings could only be guessed. */
export function decode(bytes: Uint8Array): string {
  // JSON opens with an ASCII character, so in UTF-16 one of the first two bytes is zero.
  const [first, second] = bytes;
  const encoding =
    first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    throw errorAt(text, text.indexOf('\ufffd'), 'a character is in another encoding; save the file as UTF-8');
  }
}
