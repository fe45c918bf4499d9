// An effect's SVG paths as the engine takes them: straight pieces, upright, centred and in the effect's units.
import { effectError } from '../effect/problems.js';
import { commandsOf } from '../sprites/path-data.js';

type Point = [x: number, y: number];

const piecesOfCurve = 24;

const shares = (count: number) => Array.from({ length: count }, (_, k) => (k + 1) / count);

/** De Casteljau's way, for a curve of any order. */
function onBezier(points: Point[], t: number): Point {
  if (points.length === 1) return points[0]!;
  const between = points
    .slice(1)
    .map(([x, y], k): Point => [points[k]![0] * (1 - t) + x * t, points[k]![1] * (1 - t) + y * t]);
  return onBezier(between, t);
}

/** Where the ellipse is a unit circle, its centre is on the line that halves the chord. */
function arcTo([x, y]: Point, [wide, tall, degrees, isLarge, isClockwise, toX, toY]: number[]): Point[] {
  const [cos, sin] = [Math.cos((degrees! * Math.PI) / 180), Math.sin((degrees! * Math.PI) / 180)];
  const [rx, ry] = [Math.abs(wide!), Math.abs(tall!)];
  const [halfX, halfY] = [(x - toX!) / 2, (y - toY!) / 2];
  const [u, v] = [(cos * halfX + sin * halfY) / rx, (cos * halfY - sin * halfX) / ry];
  const half = Math.hypot(u, v);
  if (!(half > 0 && half < Infinity)) return [[toX!, toY!]];
  const radius = Math.max(1, half); // One that is too small to reach grows.
  const aside = ((isLarge === isClockwise ? -1 : 1) * Math.sqrt(radius ** 2 - half ** 2)) / half;
  const [centerU, centerV] = [aside * v, -aside * u];
  const small = 2 * Math.asin(half / radius);
  const sweep = (isLarge ? 2 * Math.PI - small : small) * (isClockwise ? 1 : -1);
  const start = Math.atan2(v - centerV, u - centerU);
  return shares(4 * piecesOfCurve).map((t) => {
    const [across, up] = [
      rx * (centerU + radius * Math.cos(start + sweep * t)),
      ry * (centerV + radius * Math.sin(start + sweep * t)),
    ];
    return [x - halfX + cos * across - sin * up, y - halfY + sin * across + cos * up];
  });
}

function outlinesOf(data: string): Point[][] {
  const outlines: Point[][] = [];
  let pen: Point = [0, 0];
  /** The last curve's points, which a smooth one that follows mirrors. */
  let last: Point[] = [];
  for (const { command, numbers } of commandsOf(data)) {
    const given = numbers.flatMap((x, k): Point[] => (k % 2 ? [] : [[x, numbers[k + 1]!]]));
    const order = { S: 4, T: 3 }[command];
    if (order) {
      const [x, y] = last.length === order ? last.at(-2)! : pen;
      given.unshift([2 * pen[0] - x, 2 * pen[1] - y]);
    }
    if (command === 'M') outlines.push([]);
    const outline = outlines.at(-1)!;
    last = 'CSQT'.includes(command) ? [pen, ...given] : [];
    if (last.length) outline.push(...shares(piecesOfCurve).map((t) => onBezier(last, t)));
    else if (command === 'A') outline.push(...arcTo(pen, numbers));
    else if (command === 'H' || command === 'V')
      outline.push(command === 'H' ? [numbers[0]!, pen[1]] : [pen[0], numbers[0]!]);
    else outline.push(given[0] ?? outline[0]!);
    pen = outline.at(-1)!;
  }
  return outlines.filter((outline) => outline.length > 1);
}

/** For each corner: x, y, and whether it starts an outline. */
export function wirePath(
  name: string,
  { path, size }: { path: string; size: number },
): { outline: number[][] } {
  const outlines = outlinesOf(path);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    outlines
      .flat()
      .reduce<Point>(
        ([low, high], point) => [Math.min(low, point[axis]!), Math.max(high, point[axis]!)],
        [Infinity, -Infinity],
      ),
  ) as [Point, Point];
  const scale = size / Math.max(right - left, bottom - top);
  if (!(scale > 0 && scale < Infinity))
    throw effectError(['paths', name, 'path'], 'the SVG path has no length. Check its data');
  // Floats hide the last digits, in which JavaScript engines' sines differ.
  const placed = ([x, y]: Point, k: number) => [
    (x - (left + right) / 2) * scale,
    ((top + bottom) / 2 - y) * scale,
    +!k,
  ];
  return { outline: outlines.flatMap((outline) => outline.map(placed)) };
}
