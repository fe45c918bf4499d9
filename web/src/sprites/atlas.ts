// Cuts pictures out of others, and lays several into one.
import { SparkfieldError } from '../errors.js';
import { type Box, createPen, longestSide, pixelsOf } from './pen.js';

function canvasOf(pixels: ImageData): OffscreenCanvas {
  const pen = createPen(pixels.width, pixels.height);
  pen.putImageData(pixels, 0, 0);
  return pen.canvas;
}

/** Refuses a rectangle that is not within a picture of this size. */
export function checkRect([x, y, width, height]: Box, pictureWidth: number, pictureHeight: number): void {
  if (x + width <= pictureWidth && y + height <= pictureHeight) return;
  throw new SparkfieldError(
    'invalid-effect',
    `The rectangle reaches to ${x + width}, ${y + height}, past a picture of ${pictureWidth} x ${pictureHeight} pixels.`,
    { path: 'rect' },
  );
}

/** Fits each picture into the middle of a square cell, row by row. */
export function layOut(pictures: ImageData[]): { pixels: ImageData; grid: [columns: number, rows: number] } {
  const columns = Math.ceil(Math.sqrt(pictures.length));
  const rows = Math.ceil(pictures.length / columns);
  const longest = Math.max(...pictures.flatMap(({ width, height }) => [width, height]));
  const cell = Math.min(longest, Math.floor(longestSide / columns));
  const pen = createPen(columns * cell, rows * cell);
  pen.imageSmoothingQuality = 'high';
  pictures.forEach((picture, i) => {
    const scale = cell / Math.max(picture.width, picture.height);
    const [width, height] = [picture.width * scale, picture.height * scale];
    const [x, y] = [(i % columns) * cell, Math.floor(i / columns) * cell];
    pen.drawImage(canvasOf(picture), x + (cell - width) / 2, y + (cell - height) / 2, width, height);
  });
  return { pixels: pixelsOf(pen), grid: [columns, rows] };
}
