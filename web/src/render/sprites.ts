// Turns an image URL, a text or an SVG path into pixels, on a page or in a worker.
import type { SpriteSource } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';

export type Picture = OffscreenCanvas;
type Box = readonly [x: number, y: number, width: number, height: number];
type Pen = OffscreenCanvasRenderingContext2D;

/** The longest side of an image, in pixels. */
const largestImage = 4096;
/** The longer side of a drawn shape. A line of text may be up to eight times as long. */
const side = 256;

function createPen(width: number, height: number): Pen {
  const canvas = new OffscreenCanvas(Math.ceil(width) || 1, Math.ceil(height) || 1);
  // Pixels in main memory outlive a lost GPU, and so can refill the textures.
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = pen.strokeStyle = '#fff'; // The particle's colour multiplies it.
  return pen;
}

/** A pen whose canvas shows `box`, at `scale` pixels a unit. */
function penOver([x, y, width, height]: Box, scale: number): Pen {
  const pen = createPen(width * scale, height * scale);
  pen.scale(scale, scale);
  pen.translate(-x, -y);
  return pen;
}

async function decode(url: string): Promise<HTMLImageElement | ImageBitmap> {
  // Only an element can decode SVG, and a worker has no elements.
  if (typeof Image === 'undefined') return createImageBitmap(await (await fetch(url)).blob());
  const image = new Image();
  image.crossOrigin = 'anonymous';
  image.src = url;
  await image.decode();
  return image;
}

async function drawImage(url: string): Promise<Pen> {
  const name = `The image ${JSON.stringify(url.slice(0, 200))}`;
  const image = await decode(url).catch((cause: unknown) => {
    const cure = 'Check the URL and the content security policy; another origin must allow CORS.';
    throw new SparkfieldError('load-failed', `${name} did not load. ${cure}`, { cause });
  });
  const [width, height] = [image.width || side, image.height || side]; // An SVG need have no size.
  if (Math.max(width, height) > largestImage) {
    const problem = `is ${width} x ${height}. Scale it to at most ${largestImage} pixels a side.`;
    throw new SparkfieldError('limit-exceeded', `${name} ${problem}`);
  }
  const pen = createPen(width, height);
  pen.drawImage(image, 0, 0, width, height);
  return pen;
}

async function drawText(text: string, wanted = 'sans-serif'): Promise<Pen> {
  const ruler = createPen(1, 1);
  // A canvas ignores a font that it cannot read, so a whole shorthand and a bare family can both be tried.
  ruler.font = wanted.replace(/^((bold|italic|\d00) )*/, (style) => `${style}1px `);
  ruler.font = wanted;
  const font = ruler.font.replace(/[\d.]+px/, `${side}px`);
  const { fonts } = (globalThis.document ?? globalThis) as { fonts?: FontFaceSet };
  await fonts?.load(font, text).catch(() => {}); // As on a page, a missing font falls back to the next.

  ruler.font = font;
  const ink = ruler.measureText(text);
  const [left, top] = [ink.actualBoundingBoxLeft + 2, ink.actualBoundingBoxAscent + 2];
  const [width, height] = [left + ink.actualBoundingBoxRight + 2, top + ink.actualBoundingBoxDescent + 2];
  const pen = penOver([-left, -top, width, height], Math.min(1, (8 * side) / Math.max(width, height)));
  pen.font = font;
  pen.fillText(text, 0, 0);
  return pen;
}

/** Closes in on the box that a path fills. Only the DOM can measure a path, and a worker has none. */
function findBounds(path: Path2D): Box {
  let box: Box = [-1e5, -1e5, 2e5, 2e5];
  for (let pass = 0; pass < 5; pass++) {
    const pixel: number = Math.max(box[2], box[3]) / side;
    const pen = penOver(box, 1 / pixel);
    // The outline shows a path that is still far smaller than a pixel.
    pen.lineWidth = pixel;
    pen.lineCap = pen.lineJoin = 'round';
    pen.stroke(path);
    pen.fill(path);
    const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    let [left, top, right, bottom] = [width, height, 0, 0];
    for (let i = 0; i < width * height; i++) {
      if (!data[4 * i + 3]) continue;
      const [x, y] = [i % width, Math.floor(i / width)];
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), y + 1];
    }
    if (!right) throw new SparkfieldError('invalid-effect', 'The SVG path draws nothing. Check its data.');
    box = [box[0] + left * pixel, box[1] + top * pixel, (right - left) * pixel, (bottom - top) * pixel];
  }
  return box;
}

function drawPath(data: string, viewBox?: Box): Pen {
  const path = new Path2D(data);
  const box = viewBox ?? findBounds(path);
  const pen = penOver(box, side / Math.max(box[2], box[3]));
  pen.fill(path);
  return pen;
}

export async function rasterise(source: SpriteSource): Promise<Picture> {
  if ('image' in source) return (await drawImage(source.image)).canvas;
  if ('text' in source) return (await drawText(source.text, source.font)).canvas;
  return drawPath(source.path, source.viewBox).canvas;
}
