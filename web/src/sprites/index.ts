// Turns an image URL, a text or an SVG path into pixels, on a page or in a worker.
import type { SpriteSource } from '../effect/index.js';
import type { TextSprite } from '../effect/types.js';
import { SparkfieldError } from '../errors.js';
import { layOut } from './atlas.js';
import { drawImage } from './image.js';
import { drawPath } from './path.js';
import { drawText } from './text.js';

/** What becomes one texture: a picture and the cells that a flipbook cuts it into, or those of a pick. */
export interface Sheet {
  readonly pictures: readonly SpriteSource[];
  readonly isPick: boolean;
  readonly grid: readonly [columns: number, rows: number];
  /** It is for formulas, which want the numbers that it holds, whether or not they are colours. */
  readonly isData?: true;
}

export interface Picture {
  /** Plain pixels outlive a lost GPU, and Safari 16.4 makes no texture from an OffscreenCanvas. */
  readonly pixels: ImageData;
  readonly grid: Sheet['grid'];
  /** A white shape, whose edge can be kept sharp at any size. */
  readonly stencil: boolean;
  /** The cells of a pick that hold text in colours of its own, as an emoji is. */
  readonly untinted: readonly number[];
}

/** Firefox gives 254 for the white of a partly clear pixel. */
const isWhite = ({ data }: ImageData) =>
  new Uint32Array(data.buffer).every((pixel) => !pixel || (pixel & 0xfcfcfc) === 0xfcfcfc);

/** Which picture of a sheet went wrong. The error's path is within that picture's fields. */
export class PictureFault extends Error {
  constructor(
    readonly picture: SpriteSource,
    readonly error: SparkfieldError,
  ) {
    super(error.message);
  }
}

/** An error about one picture, whose own path is within that picture's fields. */
export function errorAt(field: string, error: SparkfieldError): SparkfieldError {
  const path = field + (error.path ? `.${error.path}` : '');
  return new SparkfieldError(error.code, `${path}: ${error.message}`, { path, cause: error.cause });
}

async function draw(sprite: SpriteSource, cells: number): Promise<Pick<Picture, 'pixels' | 'stencil'>> {
  try {
    if ('image' in sprite)
      return { pixels: await drawImage(sprite.image, cells, sprite.rect), stencil: false };
    if ('path' in sprite) return { pixels: drawPath(sprite.path, sprite.viewBox, cells), stencil: true };
    const { text, font } = sprite as TextSprite; // A host's texture is never drawn here.
    const pixels = await drawText(text, font);
    return { pixels, stencil: isWhite(pixels) };
  } catch (error) {
    throw error instanceof SparkfieldError ? new PictureFault(sprite, error) : error;
  }
}

export async function rasterise({ pictures, isPick, grid }: Sheet): Promise<Picture> {
  const drawn = await Promise.all(pictures.map((picture) => draw(picture, Math.max(...grid))));
  if (!isPick) return { ...drawn[0]!, grid, untinted: [] };
  return {
    ...layOut(drawn.map(({ pixels }) => pixels)),
    stencil: drawn.every(({ stencil }) => stencil),
    untinted: drawn.flatMap(({ stencil }, cell) => ('text' in pictures[cell]! && !stencil ? [cell] : [])),
  };
}
