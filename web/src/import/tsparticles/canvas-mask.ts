// Reads `canvasMask`: particles on the pixels of a picture or a text.
import type { Pictures } from '../pictures/index.js';
import type { Pixels } from '../pictures/pixels.js';
import type { Settings } from '../settings.js';
import { dice, hexOf, type Point } from '../values.js';
import { countOf, type Mask, mostPoints, shapeOf } from './mask.js';
import { placeOf } from './places.js';

/** Lines of text, each as high as its ink. Only a browser has the fonts. */
function writeText(setting: Settings): Pixels | undefined {
  if (typeof OffscreenCanvas === 'undefined')
    return void setting.warn('A mask of text is carried over only where the file is imported in a browser.');
  const font = setting.at('font');
  const size = font.at('size');
  const parts = ['style', 'variant', 'weight'].map((name) => font.at(name).text());
  const height =
    typeof size.raw === 'string' && !Number(size.raw) ? size.text() : `${size.number(100, 1, 2000)}px`;
  const style = {
    font: [...parts, height, font.at('family').text('sans-serif')].join(' '),
    fillStyle: setting.at('color').text('#000'),
  };
  const lines = setting
    .at('text')
    .text()
    .slice(0, 1000)
    .split(setting.at('lines').at('separator').text('\n'));
  const spacing = setting.at('lines').at('spacing').number(10, 0);
  const context = Object.assign(new OffscreenCanvas(1, 1).getContext('2d')!, style);
  const boxes = lines.map((line) => context.measureText(line));
  const heights = boxes.map((box) => box.actualBoundingBoxAscent + box.actualBoundingBoxDescent + spacing);
  const side = (length: number) => Math.max(1, Math.min(4096, Math.ceil(length)));
  const { canvas } = context;
  canvas.width = side(Math.max(...boxes.map(({ width }) => width)));
  canvas.height = side(heights.reduce((a, b) => a + b));
  Object.assign(context, style); // Resizing has reset it.
  lines.reduce(
    (top, line, i) => (context.fillText(line, 0, top + boxes[i]!.actualBoundingBoxAscent), top + heights[i]!),
    0,
  );
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  return { width: canvas.width, height: canvas.height, data: new Uint8Array(data.buffer) };
}

async function readPixels(mask: Settings, pictures: Pictures): Promise<Pixels | undefined> {
  const source = mask.at('image').at('src');
  if (!source.given && mask.at('text').given) return writeText(mask.at('text'));
  if (!source.given) return void mask.warn("A mask cannot be taken from a page's canvas.");
  const picture = await pictures.named(source, source.text());
  if (picture && !picture.pixels)
    source.warn('The pixels of this picture are not known. Supply it as a PNG.', source.text());
  return picture?.pixels;
}

/** Particles take pixels that are not clear, at random. */
export async function canvasMask(
  file: Settings,
  pixel: number,
  pictures: Pictures,
): Promise<Mask | undefined> {
  const mask = file.at('canvasMask');
  const pixels = mask.enabled() && (await readPixels(mask, pictures));
  if (!pixels) return void mask.ignore();
  const { width, height, data } = pixels;
  let left = 0;
  for (let i = 3; i < data.length; i += 4) left += Number(data[i]! > 0);
  const count = Math.min(left, mostPoints, countOf(file));
  const roll = dice();
  const taken: number[] = [];
  for (let i = 0; taken.length < count; i++)
    if (data[4 * i + 3]! && roll() * left-- < count - taken.length) taken.push(i);
  if (!count) return void mask.warn('The mask has no pixels to put particles on, so it is left out.');

  const scale = mask.at('scale').number(1, 0, 1e3) * pixel;
  const points = taken.map((i): Point => [
    ((i % width) - width / 2) * scale,
    (height / 2 - Math.floor(i / width)) * scale,
  ]);
  const [paints, fades] = [
    mask.at('override').at('color').flag(true),
    mask.at('override').at('opacity').flag(),
  ];
  const colorAt = (i: number) =>
    hexOf([0, 1, 2, 3].map((c) => ((c < 3 ? paints : fades) ? data[4 * i + c]! / 255 : 1)));
  const filter = mask.at('pixels').at('filter');
  if (filter.given)
    filter.warn("A function of the page's is not called, so every pixel that is not clear may be taken.");
  mask.at('pixels').ignore('offset');
  const colors = paints || fades ? taken.map(colorAt) : undefined;
  return { shape: shapeOf(points, placeOf(mask.at('position'), 50), colors), count, paints };
}
