// What places the first particles: a `polygon` mask, a `canvasMask`, or `poisson`.
import { decode } from '../../effect/decode.js';
import { quote } from '../../effect/problems.js';
import type { Shape } from '../../effect/types.js';
import { type Code, code, type Term, vector } from '../code.js';
import { Draft } from '../draft.js';
import type { Pictures } from '../pictures/index.js';
import type { Pixels } from '../pictures/pixels.js';
import type { Settings } from '../settings.js';
import { addImage } from '../table.js';
import { dice, hexOf, type Point, quantiles } from '../values.js';
import { alphaOf, readPlainColor } from './colors.js';
import type { Dot } from './dot.js';
import { placeOf } from './move.js';
import { type Scene, shapeAt } from './scene.js';
import { type Drawing, drawingOf, pointsAlong, readSvg, segmentsOf, strokeOf, svgPicture } from './svg.js';

export interface Mask {
  /** Where the first particles are born. */
  shape: Shape;
  /** How many there are, if the mask says so. */
  count?: number;
  /** Whether the shape gives them their colours. */
  paints?: boolean;
  /** Keeps a particle to the mask. It acts where the edges are to bounce. */
  hold?(dot: Dot): void;
}

const mostPoints = 20_000;

/** A mask's area is a picture of distances, this many pixels a side. */
const fieldSide = 48;
const mostCorners = 4000;

const countOf = (file: Settings) => Math.ceil(file.at('particles').at('number').at('value').number(0, 0));

const shapeOf = (points: Point[], middle: Code, colors?: string[]): Shape => ({
  type: 'points',
  offset: { formula: middle },
  points: points.map(([x, y]) => [x, y, 0]),
  colors,
});

/** The distance to the outline, which is negative inside it. */
function distanceTo(corners: Point[]): (point: Point) => number {
  const segments = segmentsOf([[...corners, corners[0]!]]);
  return ([x, y]) => {
    let [least, isInside] = [Infinity, false];
    for (const [[ax, ay], [bx, by]] of segments) {
      const [dx, dy] = [bx - ax, by - ay];
      const t = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy) || 0));
      least = Math.min(least, (ax + t * dx - x) ** 2 + (ay + t * dy - y) ** 2);
      if (ay > y !== by > y && x < ax + (dx * (y - ay)) / dy) isInside = !isInside;
    }
    return isInside ? -Math.sqrt(least) : Math.sqrt(least);
  };
}

const reachOf = (points: Point[]) =>
  points.reduce((most, [x, y]) => Math.max(most, Math.abs(x), Math.abs(y)), 1e-3);

/** Particles stay on one side of the outline, and bounce off it. */
function areaMask(scene: Scene, corners: Point[], middle: Code, isInside: boolean, count: number): Mask {
  const reach = 1.25 * reachOf(corners);
  const distance = distanceTo(corners);
  // How far a place is on the wrong side, and the way that this grows, each as a channel.
  const depthAt = (point: Point) => (isInside ? 1 : -1) * distance(point);
  const [steps, cell] = [quantiles([-reach, reach], fieldSide), (2 * reach) / fieldSide];
  const range = 4 * cell;
  const depths = steps.map((down) => steps.map((x) => depthAt([x, -down])));
  const colors = depths.map((row, j) =>
    row.map((depth, i) => {
      const slope = (before = depth, after = depth) => 0.5 + (after - before) / (4 * cell);
      return hexOf([
        0.5 + depth / (2 * range),
        slope(row[i - 1], row[i + 1]),
        slope(depths[j + 1]?.[i], depths[j - 1]?.[i]),
      ]);
    }),
  );
  const name = addImage(scene.images, code`mask`, colors);
  const fieldAt = (at: Term) =>
    code`(2 * sample(images.${name}, clamp((${at} - (${middle})).xy / ${2 * reach} + 0.5, 0.001, 0.999)).rgb - 1)`;

  const roll = dice();
  const tries = Array.from({ length: Math.min(4000, 20 * count) }, (): Point => [
    reach * (2 * roll() - 1),
    reach * (2 * roll() - 1),
  ]);
  const inside = isInside ? tries.filter((point) => distance(point) < 0) : [];
  return {
    shape: isInside ? shapeOf(inside.length ? inside : corners, middle) : { type: 'view' },
    hold(dot) {
      for (let tries = isInside ? 0 : 6; tries--;)
        dot.birth.push(
          code`position = time == 0 && ${fieldAt(code`position`)}.x > 0 ? viewCenter + viewSize * vec3(random() - 0.5, random() - 0.5, 0) : position`,
        );
      const field = dot.track(code`field`, fieldAt(code`position`), code`vec3(0)`);
      const normal = code`normalize(vec3(${field}.yz, 0))`;
      const isHit = code`${range} * ${field}.x > -min(${dot.radius}, ${0.9 * range}) && dot(velocity, ${normal}) > 0`;
      dot.step.push(code`velocity = ${isHit} ? reflect(velocity, ${normal}) : velocity`);
    },
  };
}

/** A particle that has strayed from where it was born is turned about, as the engine does it. */
export function addTether(dot: Dot, hasStrayed: (offset: Code) => Code): void {
  const home = dot.define(code`home`, code`vec3(0)`);
  dot.birth.push(code`${home} = position`);
  const across = code`-velocity.x - velocity.y / 2`;
  const turned = vector(across, code`-velocity.y - (${across}) / 2`);
  dot.step.push(code`velocity = ${hasStrayed(code`(position - ${home})`)} ? ${turned} : velocity`);
}

function addOutline(scene: Scene, draw: Settings, lines: Point[][], middle: Code): void {
  if (!draw.enabled()) return;
  const stroke = draw.at('stroke');
  const color = stroke.at('color').over(draw.at('lineColor'));
  const width = stroke.at('width').over(draw.at('lineWidth')).number(0.5, 0) * scene.pixel;
  const reach = reachOf(lines.flat()) + width;
  const path = lines.map(
    (line) => `M${line.map(([x, y]) => `${x.toPrecision(5)} ${(-y).toPrecision(5)}`).join(' ')}`,
  );
  const outline = new Draft();
  outline.step.push(code`position = ${middle}`);
  Object.assign(outline.look, {
    size: 2 * reach,
    opacity: stroke.at('opacity').number(alphaOf(color), 0, 1),
    color: readPlainColor(color),
    sprite: { image: svgPicture(reach, strokeOf(path.join(''), width)) },
  });
  scene.emit(draw, { particle: scene.add('mask', outline)[0], count: 1, shape: shapeAt(middle) });
}

function readDrawing(polygon: Settings, pictures: Pictures): Drawing | undefined {
  const [url, data] = [polygon.at('url'), polygon.at('data')];
  if (url.text()) {
    const bytes = pictures.bytes(url.text());
    data.ignore();
    if (bytes) return readSvg(decode(bytes));
    return void url.warn(
      `The picture ${quote(url.text())} was not supplied, so there is no mask.`,
      url.text(),
    );
  }
  if (typeof data.raw === 'string') return readSvg(data.text());
  const paths = data
    .at('path')
    .items()
    .map((path) => path.text());
  return drawingOf(paths, [data.at('size').at('width').number(), data.at('size').at('height').number()]);
}

function polygonMask(file: Settings, scene: Scene, pictures: Pictures): Mask | undefined {
  const polygon = file.at('polygon');
  const type = polygon.at('type').choice(['none', 'inline', 'inside', 'outside'], 'none');
  const drawing = polygon.enabled(true) && type !== 'none' && readDrawing(polygon, pictures);
  if (drawing && drawing.corners.length < 2)
    polygon.warn('The mask has no path that can be read, so it is left out.');
  if (!drawing || drawing.corners.length < 2) return void polygon.ignore();
  const scale = polygon.at('scale').number(1, 1e-3, 1e3) * scene.pixel;
  const [width, height] = drawing.size;
  const placed = ([x, y]: Point): Point => [(x - width / 2) * scale, (height / 2 - y) * scale];
  const stride = Math.ceil(drawing.corners.length / mostCorners);
  const corners = drawing.corners.filter((_, i) => i % stride === 0).map(placed);
  const lines = drawing.lines.map((line) => line.map(placed));
  const middle = placeOf(polygon.at('position'), 50);
  const count = Math.min(mostPoints, countOf(file));
  addOutline(scene, polygon.at('draw'), lines, middle);
  const radius = polygon.at('move').at('radius').number(10, 0) * scene.pixel;
  const arrangement = polygon
    .at('inline')
    .at('arrangement')
    .over(polygon.at('inlineArrangement'))
    .text('one-per-point');
  polygon.at('move').ignore('type');
  if (type !== 'inline') return areaMask(scene, corners, middle, type === 'inside', count);

  const along = /^(equidistant|random-length)$/.test(arrangement)
    ? pointsAlong(lines, Math.max(1, count))
    : [];
  return {
    shape: shapeOf(along.length ? along : corners, middle),
    count: arrangement.endsWith('per-point') ? corners.length : undefined,
    hold: (dot) => addTether(dot, (offset) => code`length(${offset}) > ${radius}`),
  };
}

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
async function canvasMask(file: Settings, pixel: number, pictures: Pictures): Promise<Mask | undefined> {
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

/** Steps by the powers of the plastic number keep their distance, however many are taken. */
function evenSpread(poisson: Settings): Mask | undefined {
  if (!poisson.enabled()) return undefined;
  if (poisson.at('radius').number())
    poisson.at('radius').warn('Particles are spread evenly over the whole view.');
  poisson.ignore('retries', 'dimensions');
  const spot = code`fract(index * vec3(0.754878, 0.56984, 0) + vec3(random(), random(), 0)) - 0.5`;
  return { shape: shapeAt(code`viewCenter + viewSize * (${spot})`) };
}

export async function readMask(file: Settings, scene: Scene, pictures: Pictures): Promise<Mask | undefined> {
  const masks = [
    await canvasMask(file, scene.pixel, pictures),
    polygonMask(file, scene, pictures),
    evenSpread(file.at('poisson')),
  ];
  return masks.find(Boolean);
}
