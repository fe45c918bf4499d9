import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { type Pen, pixelsOf } from '../sprites/pen.js';

/** The last of a palette's colours. A pixel is that, or wholly opaque. */
const clear = 255;

export async function encodeGif(frames: AsyncIterable<[Pen, number]>, fps: number): Promise<Blob> {
  const gif = GIFEncoder();
  for await (const [pen, index] of frames) {
    const { data, width, height } = pixelsOf(pen);
    const palette = quantize(data, clear);
    const indices = applyPalette(data, palette);
    for (let pixel = 0; pixel < indices.length; pixel++)
      if (data[4 * pixel + 3]! < 128) indices[pixel] = clear;
    while (palette.length <= clear) palette.push([0, 0, 0]);
    // A GIF counts in hundredths of a second, so frames take turns at the rounding.
    const delay = 10 * (Math.round((100 * (index + 1)) / fps) - Math.round((100 * index) / fps));
    gif.writeFrame(indices, width, height, { palette, delay, transparent: true, transparentIndex: clear });
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}
