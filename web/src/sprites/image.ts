import { SparkfieldError } from '../errors.js';
import { checkRect } from './atlas.js';
import { type Box, createPen, longestSide, pixelsOf, shapeSide } from './pen.js';

type Decoded = HTMLImageElement | ImageBitmap;

/** An SVG is drawn with at least this many pixels on its longer side. */
const vectorSide = 1024;

async function decode(url: string): Promise<Decoded> {
  // Only an element can decode SVG, and a worker has no elements.
  if (typeof Image === 'undefined') return createImageBitmap(await (await fetch(url)).blob());
  const image = new Image();
  image.crossOrigin = 'anonymous';
  image.src = url;
  await image.decode();
  try {
    draw(image, 1, 1);
    return image;
  } catch (error) {
    // An SVG with a `foreignObject` taints a canvas, unless it comes from a data URL.
    if (url.startsWith('data:')) throw error;
    return decode(`data:image/svg+xml,${encodeURIComponent(await (await fetch(url)).text())}`);
  }
}

function draw(image: Decoded, width: number, height: number, smooth = true): ImageData {
  const pen = createPen(Math.round(width), Math.round(height));
  pen.imageSmoothingEnabled = smooth;
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return pixelsOf(pen);
}

/** A part has a texture of its own, so its neighbours in the atlas never show. */
function cutOut(image: Decoded, [x, y, width, height]: Box): ImageData {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const pen = createPen(width * scale, height * scale);
  pen.scale(scale, scale);
  pen.drawImage(image, -x, -y);
  return pixelsOf(pen);
}

/** Smoothing changes how pixels are scaled, and does nothing to shapes. One colour passes for pixels. */
function ignoresSmoothing(image: Decoded, width: number, height: number): boolean {
  const offGrid = (length: number) => Math.min(Math.max(length + 1, 67), vectorSide - 3);
  const [smooth, blocky] = [true, false].map(
    (smoothing) => new Uint32Array(draw(image, offGrid(width), offGrid(height), smoothing).data.buffer),
  ) as [Uint32Array, Uint32Array];
  return smooth.every((pixel, i) => pixel === blocky[i]) && smooth.some((pixel) => pixel !== smooth[0]);
}

/** Pixels that are doubled with no smoothing come in equal pairs. */
function hasFinerDetail(image: Decoded, width: number, height: number): boolean {
  if (2 * Math.max(width, height) > vectorSide) return false;
  const pixels = new Uint32Array(draw(image, 2 * width, 2 * height, false).data.buffer);
  return pixels.some((pixel, i) => pixel !== pixels[i ^ 1]);
}

/** An element does not tell its format, and a URL need not. WebKit smooths an SVG's masks and filters. */
const isVector = (image: Decoded, width: number, height: number) =>
  ignoresSmoothing(image, width, height) || hasFinerDetail(image, width, height);

/** @param cells How many frames lie along a side. */
export async function drawImage(url: string, cells: number, rect?: Box): Promise<ImageData> {
  const name = `The image ${JSON.stringify(url.slice(0, 200))}`;
  const image = await decode(url).catch((cause: unknown) => {
    const cure = 'Check the URL and the content security policy; another origin must allow CORS.';
    throw new SparkfieldError('load-failed', `${name} did not load. ${cure}`, { cause });
  });
  const [width, height] = [image.width || shapeSide, image.height || shapeSide]; // An SVG need have no size.
  if (rect) {
    checkRect(rect, width, height);
    return cutOut(image, rect);
  }
  const side = Math.max(width, height);
  const wanted = Math.min(Math.max(side, vectorSide, shapeSide * cells), longestSide);
  if (side === wanted) return draw(image, width, height);
  if (isVector(image, width, height)) return draw(image, (width * wanted) / side, (height * wanted) / side);
  if (side <= longestSide) return draw(image, width, height);
  const problem = `is ${width} x ${height}. Scale it to at most ${longestSide} pixels a side.`;
  throw new SparkfieldError('limit-exceeded', `${name} ${problem}`);
}
