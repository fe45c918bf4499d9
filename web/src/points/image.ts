import { checkInteger, checkObject, refuse } from '../check.js';
import { SparkfieldError } from '../errors.js';
import { createContext, MAX_SIDE } from './canvas.js';
import { gridFields, type GridOptions, pointsOnGrid, type Pixels } from './grid.js';
import type { GridPoints } from './shape.js';

export type { Pixels };

export interface ImagePointsOptions extends GridOptions {
  /** Whether each point takes the colour of its pixel. Default: true. */
  colors?: boolean;
}

function checkPixels(pixels: Pixels): Pixels {
  const side = (key: 'width' | 'height') => checkInteger(pixels[key], `image.${key}`, 1, 8192);
  const bytes = 4 * side('width') * side('height');
  if (pixels.data?.length !== bytes) refuse('image.data', `${bytes} bytes of RGBA`, pixels.data?.length);
  return pixels;
}

function readPixels(image: CanvasImageSource): Pixels {
  const sizes = image as unknown as Record<string, number | undefined>;
  const width = sizes.naturalWidth ?? sizes.videoWidth ?? sizes.displayWidth ?? sizes.width ?? 0;
  const height = sizes.naturalHeight ?? sizes.videoHeight ?? sizes.displayHeight ?? sizes.height ?? 0;
  if (!(width > 0 && height > 0)) refuse('image', 'a loaded picture (await image.decode() first)', image);
  const shrink = Math.min(1, MAX_SIDE / Math.max(width, height));
  const size = [Math.ceil(width * shrink), Math.ceil(height * shrink)] as const;
  const context = createContext(...size);
  try {
    context.drawImage(image, 0, 0, ...size);
    return context.getImageData(0, 0, ...size);
  } catch (cause) {
    throw new SparkfieldError(
      'invalid-argument',
      'image: its pixels cannot be read. One from another origin needs CORS and crossOrigin = "anonymous".',
      { path: 'image', cause },
    );
  }
}

/** A grid of coloured points over the opaque parts of a picture, in x and y, centred on the origin. */
export function pointsFromImage(
  image: CanvasImageSource | Pixels,
  options: ImagePointsOptions = {},
): GridPoints {
  const { colors = true, ...rest } = checkObject(options, 'options', gridFields);
  checkObject(image, 'image');
  const pixels = 'data' in image ? checkPixels(image) : readPixels(image);
  return pointsOnGrid(pixels, { ...rest, colors }, 'image');
}
