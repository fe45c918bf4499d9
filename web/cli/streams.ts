import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { SparkfieldError } from 'sparkfield';
import { MAX_BYTES } from '../src/effect/limits.js';

export class UsageError extends Error {}

export const nameOf = (file: string) => (file === '-' ? 'standard input' : file);

/** What a terminal obeys, and does not show: controls, and the marks that turn a line's direction. */
const controls = /[\p{Cc}\p{Bidi_Control}]/gu;

/** A line may quote a file or its name, whose control characters must not reach the terminal. */
export const lineAbout = (subject: string, message: string) =>
  `${subject}: ${message}`.replace(controls, ' ');

export const report = (subject: string, message: string) => console.error(lineAbout(subject, message));

/** JSON may hold some of them as they are. This writes those as escapes, which mean the same. */
export const escapeControls = (json: string) =>
  json.replace(controls, (mark) =>
    mark === '\n' ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Reports what is wrong with a file. Any other error is a fault of ours, and goes on. */
export function refuse(file: string, error: unknown): false {
  const { errno = 0, path = nameOf(file) } = error as NodeJS.ErrnoException;
  const systemProblem = getSystemErrorMap().get(errno)?.[1];
  if (error instanceof SparkfieldError) report(nameOf(file), error.message);
  else if (systemProblem) report(path, systemProblem);
  else throw error;
  return false;
}

/** Stops at the limit, since an input may have no end. */
export async function readInput(file: string): Promise<Buffer> {
  const parts: Buffer[] = [];
  let length = 0;
  for await (const part of file === '-' ? process.stdin : createReadStream(file)) {
    length += (part as Buffer).length;
    if (length > MAX_BYTES)
      throw new SparkfieldError('limit-exceeded', `A file may have at most ${MAX_BYTES} bytes.`);
    parts.push(part as Buffer);
  }
  return Buffer.concat(parts);
}
