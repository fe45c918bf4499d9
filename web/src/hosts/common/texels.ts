import { unreadable } from '../../render/hosted-sheets.js';
import type { HostTexture } from '../../render/texture-lookup.js';
import { premultiply } from '../../sprites/mipmaps.js';

/** The RGBA bytes of what a host made a texture from, in the order of the texture's rows. */
export function texelsOf(
  source: unknown,
  { width, height, premultiplied }: HostTexture<unknown>,
  isFlipped: boolean,
): Uint32Array {
  if (ArrayBuffer.isView(source)) {
    if (source.byteLength !== 4 * width * height || source instanceof Float32Array) throw unreadable();
    return new Uint32Array(
      new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice().buffer,
    );
  }
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  if (isFlipped) pen.setTransform(1, 0, 0, -1, 0, height);
  try {
    pen.drawImage(source as CanvasImageSource, 0, 0, width, height);
  } catch {
    throw unreadable();
  }
  const pixels = pen.getImageData(0, 0, width, height);
  return new Uint32Array((premultiplied ? premultiply(pixels) : pixels).data.buffer);
}
