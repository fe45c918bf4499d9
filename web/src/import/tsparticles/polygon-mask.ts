// Reads `polygon`: particles on, inside or outside the paths of an SVG.
import { decode } from '../../effect/decode.js';
import { quote } from '../../effect/problems.js';
import { type Code, code, type Term } from '../code.js';
import { Draft } from '../draft.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { addImage } from '../table.js';
import { dice, hexOf, type Point, quantiles } from '../values.js';
import { alphaOf, readPlainColor } from './colors.js';
import { countOf, type Mask, mostPoints, shapeOf } from './mask.js';
import { placeOf } from './places.js';
import { type Scene, shapeAt } from './scene.js';
import { type Drawing, drawingOf, pointsAlong, readSvg, segmentsOf } from './svg-paths.js';
import { strokeOf, svgPicture } from './svg-pictures.js';
import { addTether } from './tether.js';

/** A mask's area is a picture of distances, this many pixels a side. */
const fieldSide = 48;
const mostCorners = 4000;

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

export function polygonMask(file: Settings, scene: Scene, pictures: Pictures): Mask | undefined {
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
