import { SparkfieldError } from '../errors.js';

/** By tag, since a buffer from another frame or realm fails `instanceof`. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  const tag = Object.prototype.toString.call(value);
  if (tag === '[object ArrayBuffer]') return new Uint8Array(value as ArrayBuffer);
  if (tag !== '[object Uint8Array]') return undefined;
  const { buffer, byteOffset, length } = value as Uint8Array;
  return new Uint8Array(buffer, byteOffset, length);
}

/** One character for each byte. */
export const charactersOf = (bytes: Uint8Array) => String.fromCharCode(...bytes);

export const startsWith = (bytes: Uint8Array, mark: string) =>
  charactersOf(bytes.subarray(0, mark.length)) === mark;

export function toBase64(bytes: Uint8Array): string {
  const piece = 0x4000; // A call takes only so many arguments.
  let characters = '';
  for (let at = 0; at < bytes.length; at += piece) characters += charactersOf(bytes.subarray(at, at + piece));
  return btoa(characters);
}

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

export function joinBytes(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Stops as soon as the result passes `most` bytes. */
export async function inflate(
  bytes: Uint8Array,
  format: CompressionFormat,
  most: number,
): Promise<Uint8Array> {
  // A stream inflates all that it is handed before it gives anything back, so it gets a little at a time.
  const piece = 0x1000;
  let at = 0;
  const packed = new ReadableStream<BufferSource>({
    pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.slice(at, (at += piece))) : stream.close()),
  });
  const reader = packed.pipeThrough(new DecompressionStream(format)).getReader();
  const parts: Uint8Array[] = [];
  for (let length = 0, part; (part = (await reader.read()).value); parts.push(part)) {
    if ((length += part.length) <= most) continue;
    await reader.cancel();
    throw new SparkfieldError('limit-exceeded', `A packed picture may inflate to at most ${most} bytes.`);
  }
  return joinBytes(parts);
}
