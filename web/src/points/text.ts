import { checkObject, refuse } from '../check.js';
import { computeColor, isPageColor } from '../effect/page-color.js';
import { atSize, canRead, withQuotes } from '../font.js';
import { createContext, MAX_SIDE } from './canvas.js';
import { gridFields, type GridOptions, pointsOnGrid } from './grid.js';
import type { GridPoints } from './shape.js';

export interface TextPointsOptions extends GridOptions {
  /** A CSS font, which must be loaded. Its size does not matter. Default: `bold 100px sans-serif`. */
  font?: string;
  /**
   * CSS colours that the letters run through from left to right, or `true` for white. Either way, emoji keep
   * their own. Default: false, for points with no colours.
   */
  colors?: boolean | readonly string[];
}

/** In pixels. A small font's measures are rounded, and would crop the text. */
const MEASURED_SIZE = 100;

function gradient(context: OffscreenCanvasRenderingContext2D, colors: readonly string[], width: number) {
  const paint = context.createLinearGradient(0, 0, width, 0);
  if (!colors.length) refuse('colors', 'at least one colour', colors);
  colors.forEach((color, i) => {
    try {
      paint.addColorStop(i / (colors.length - 1 || 1), isPageColor(color) ? computeColor(color)! : color);
    } catch {
      refuse(`colors[${i}]`, 'a CSS colour', color);
    }
  });
  return paint;
}

/** A grid of points over some text, in x and y, centred on the origin. Lines are split at `\n`. */
export function pointsFromText(text: string, options: TextPointsOptions = {}): GridPoints {
  const known = [...gridFields, 'font'];
  const { font = 'bold 100px sans-serif', colors = false, ...rest } = checkObject(options, 'options', known);
  if (typeof text !== 'string' || text.length > 1000) refuse('text', 'at most 1000 characters', text);

  const ruler = createContext(1, 1);
  if (typeof font !== 'string' || !canRead(ruler, withQuotes(font)))
    refuse('font', 'a CSS font, such as "bold 100px serif"', font);
  const sized = (ruler.font = atSize(font, MEASURED_SIZE));
  ruler.textAlign = 'center';

  const lines = text.split(/\r?\n/).map((line, index) => {
    const ink = ruler.measureText(line);
    return { line, ink, y: index * (ink.fontBoundingBoxAscent + ink.fontBoundingBoxDescent) };
  });
  const inked = lines.filter(({ line }) => line.trim());
  const left = Math.min(...inked.map(({ ink }) => -ink.actualBoundingBoxLeft));
  const top = Math.min(...inked.map(({ ink, y }) => y - ink.actualBoundingBoxAscent));
  const width = Math.max(...inked.map(({ ink }) => ink.actualBoundingBoxRight)) - left;
  const height = Math.max(...inked.map(({ ink, y }) => y + ink.actualBoundingBoxDescent)) - top;
  if (!(width > 0 && height > 0)) refuse('text', 'some visible characters', text);

  const zoom = MAX_SIDE / Math.max(width, height);
  const size = [Math.ceil(width * zoom), Math.ceil(height * zoom)] as const;
  const context = Object.assign(createContext(...size), { font: sized, textAlign: 'center' });
  context.scale(zoom, zoom);
  const isList = Array.isArray(colors);
  context.fillStyle = isList ? gradient(context, colors, width) : '#fff';
  for (const { line, y } of inked) context.fillText(line, -left, y - top);
  return pointsOnGrid(
    context.getImageData(0, 0, ...size),
    { ...rest, colors: isList || (colors as boolean) },
    'text',
  );
}
