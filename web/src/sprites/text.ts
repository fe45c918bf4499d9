import { SparkfieldError } from '../errors.js';
import { atSize, canRead } from '../font.js';
import { createPen, pixelsOf, shapeSide } from './pen.js';

/** A line of text may be this many times as long as a shape. */
const longestLine = 8 * shapeSide;
const margin = 2;

export async function drawText(text: string, wanted = 'sans-serif'): Promise<ImageData> {
  const font = atSize(wanted, shapeSide);
  if (!canRead(createPen(1, 1), font)) {
    const message = `expected a CSS font, such as "bold serif", got ${JSON.stringify(wanted)}.`;
    throw new SparkfieldError('invalid-effect', message, { path: 'font' });
  }
  const { fonts } = (globalThis.document ?? globalThis) as { fonts?: FontFaceSet };
  await fonts?.load(font, text).catch(() => {}); // As on a page, a missing font falls back to the next.
  const writer = (width: number, height: number) => {
    const pen = createPen(width, height);
    pen.font = font;
    return pen;
  };

  const ink = writer(1, 1).measureText(text);
  const [left, top] = [ink.actualBoundingBoxLeft + margin, ink.actualBoundingBoxAscent + margin];
  const [width, height] = [
    left + ink.actualBoundingBoxRight + margin,
    top + ink.actualBoundingBoxDescent + margin,
  ];
  const scale = Math.min(1, longestLine / Math.max(width, height));
  const pen = writer(width * scale, height * scale);
  pen.scale(scale, scale);
  pen.fillText(text, left, top);
  return pixelsOf(pen);
}
