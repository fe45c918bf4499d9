// Turns an image URL, a text or an SVG path into pixels, on a page or in a worker.
import type { Sheet } from '../../world/internals.js';
import { drawImage } from './image.js';
import { drawPath } from './path.js';
import { drawText } from './text.js';

export interface Picture {
  /** Plain pixels outlive a lost GPU, and Safari 16.4 makes no texture from an OffscreenCanvas. */
  readonly pixels: ImageData;
  readonly grid: Sheet['grid'];
  /** A white shape, whose edge can be kept sharp at any size. */
  readonly stencil: boolean;
}

/** Firefox gives 254 for the white of a partly clear pixel. */
const isWhite = ({ data }: ImageData) =>
  new Uint32Array(data.buffer).every((pixel) => !pixel || (pixel & 0xfcfcfc) === 0xfcfcfc);

export async function rasterise({ sprite, grid }: Sheet): Promise<Picture> {
  const cells = Math.max(...grid);
  if ('image' in sprite) return { pixels: await drawImage(sprite.image, cells), grid, stencil: false };
  if ('path' in sprite) return { pixels: drawPath(sprite.path, sprite.viewBox, cells), grid, stencil: true };
  const pixels = await drawText(sprite.text, sprite.font);
  return { pixels, grid, stencil: isWhite(pixels) };
}
