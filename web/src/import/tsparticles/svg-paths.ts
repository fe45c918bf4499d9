// Reads the paths of an SVG as lines.
import { SparkfieldError } from '../../errors.js';
import { svgPath } from '../libraries.js';
import { across, type Point } from '../values.js';

export interface Drawing {
  /** Each run of joined points, with y down. */
  lines: Point[][];
  /** The ends of its segments, which are all that tsParticles knows of a mask's area. */
  corners: Point[];
  size: Point;
}

/** A curve becomes this many straight pieces. */
const pieces = 8;
const longestData = 200_000;

function bezierAt(points: Point[], t: number): Point {
  if (points.length === 1) return points[0]!;
  const between = points.slice(1).map(([x, y], i): Point => {
    const [fromX, fromY] = points[i]!;
    return [fromX + (x - fromX) * t, fromY + (y - fromY) * t];
  });
  return bezierAt(between, t);
}

export function drawingOf(paths: string[], size: Point): Drawing {
  if (paths.reduce((length, data) => length + data.length, 0) > longestData)
    throw new SparkfieldError(
      'limit-exceeded',
      `The paths of a mask may have at most ${longestData} characters.`,
    );
  const [lines, corners]: [Point[][], Point[]] = [[], []];
  for (const data of paths) {
    svgPath(data)
      .abs()
      .unarc()
      .unshort()
      .iterate(([command, ...numbers], _, x, y) => {
        const given = command === 'H' ? [numbers[0]!, y] : command === 'V' ? [x, numbers[0]!] : numbers;
        const points = given.flatMap((at, i): Point[] => (i % 2 ? [] : [[at, given[i + 1]!]]));
        if (command === 'M') lines.push([]);
        const line = lines.at(-1)!;
        if (points.length > 1)
          line.push(
            ...across([0, 1], pieces + 1)
              .slice(1)
              .map((t) => bezierAt([[x, y], ...points], t)),
          );
        else line.push(points[0] ?? line[0]!);
        corners.push(...points.slice(-1));
      });
  }
  const isSane = lines.flat(2).every((at) => Math.abs(at) < 1e6);
  return isSane ? { lines, corners, size } : { lines: [], corners: [], size };
}

/** tsParticles takes only the `d` of each path, and the `width` and `height` of the whole. */
export function readSvg(text: string): Drawing {
  const tags = text.split('<').map((tag) => tag.split('>', 1)[0]!);
  const attribute = (tag: string, name: string) =>
    new RegExp(`\\s${name}\\s?=\\s?["']([^"']*)`).exec(tag)?.[1] ?? '';
  const root = tags.find((tag) => /^svg\s/.test(tag)) ?? '';
  const [width = 0, height = 0] = ['width', 'height'].map((name) => parseFloat(attribute(root, name)) || 0);
  return drawingOf(
    tags.filter((tag) => /^path\s/.test(tag)).map((tag) => attribute(tag, 'd')),
    [width, height],
  );
}

export const segmentsOf = (lines: Point[][]) =>
  lines.flatMap((line) => line.slice(1).map((end, i) => [line[i]!, end] as const));

const spanOf = ([a, b]: readonly [Point, Point]) => Math.hypot(b[0] - a[0], b[1] - a[1]);

export const lengthOf = (lines: Point[][]) =>
  segmentsOf(lines).reduce((length, segment) => length + spanOf(segment), 0);

/** `count` points, evenly along the lines. */
export function pointsAlong(lines: Point[][], count: number): Point[] {
  const segments = segmentsOf(lines);
  const lengths = segments.map(spanOf);
  const gap = lengthOf(lines) / count;
  const points: Point[] = [];
  let before = 0;
  segments.forEach((segment, i) => {
    for (let at; points.length < count && (at = points.length * gap - before) < lengths[i]!;)
      points.push(bezierAt([...segment], at / lengths[i]!));
    before += lengths[i]!;
  });
  return points;
}
