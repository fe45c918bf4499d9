export type Pen = OffscreenCanvasRenderingContext2D;
export type Box = readonly [x: number, y: number, width: number, height: number];

/** The longest side of any picture, in pixels. */
export const longestSide = 4096;
/** The longer side of a drawn shape. */
export const shapeSide = 256;

export function createPen(width: number, height: number): Pen {
  const canvas = new OffscreenCanvas(Math.ceil(width - 1e-6) || 1, Math.ceil(height - 1e-6) || 1);
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = pen.strokeStyle = '#fff'; // The particle's colour multiplies it.
  return pen;
}

export const pixelsOf = (pen: Pen) => pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);

/** The box around all that is not clear, if anything is. */
export function inkOf({ data, width, height }: ImageData): Box | undefined {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!data[4 * (y * width + x) + 3]) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right ? [left, top, right - left, bottom - top] : undefined;
}
