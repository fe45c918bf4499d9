// Shapes as SVG paths, for a particle of radius 1, with y down.
import type { SpriteOption } from '../../effect/types.js';
import { type Code, code, type Term } from '../code.js';
import { across, type Point, towards } from '../values.js';

export interface Outline {
  path: string;
  /** How far it reaches from the middle, along x or y. */
  reach: number;
  /** A built-in sprite of the same shape and reach. */
  sprite?: SpriteOption;
  /** Only of a convex one: how far a place, with y up, lies outside it. */
  distance?: (place: Code) => Term;
}

const short = (x: number) => Number(x.toFixed(3)) + 0;

const circle = (radius: number, turn = 1, [x, y]: Point = [0, 0]) =>
  `M${short(x - radius)} ${y}a${radius} ${radius} 0 1 ${turn} ${short(2 * radius)} 0a${radius} ${radius} 0 1 ${turn} ${short(-2 * radius)} 0z`;

/** The most that a place lies beyond any side, which gives an outline the sharp corners that a canvas does. */
function distanceWithin(points: Point[]): Outline['distance'] {
  const sides = points.map(([x, y], i) => {
    const [nextX, nextY] = points[(i + 1) % points.length]!;
    const length = Math.hypot(nextX - x, nextY - y);
    const [a, b] = [(nextY - y) / length, (x - nextX) / length];
    const outward = Math.sign(a * x + b * y);
    return { x: a * outward, y: b * outward, depth: Math.abs(a * x + b * y) };
  });
  if (
    points.length > 12 ||
    !sides.every((side) => points.every(([x, y]) => side.x * x + side.y * y < side.depth + 1e-6))
  )
    return undefined;
  return (place) =>
    sides
      .map(({ x, y, depth }) => code`dot(${place}, vec2(${short(x)}, ${short(-y)})) - ${short(depth)}`)
      .reduce((a, b) => code`max(${a}, ${b})`);
}

const through = (points: Point[], sprite?: SpriteOption): Outline => ({
  path: `M${points.map((point) => point.map(short).join(' ')).join(' ')}z`,
  reach: sprite ? 1 : Math.max(1e-3, ...points.flat().map((x) => Math.abs(short(x)))),
  sprite,
  distance: distanceWithin(points),
});

const steps = (count: number) => Array.from({ length: count }, (_, i) => i);

export const disc: Outline = {
  path: circle(1),
  reach: 1,
  sprite: 'disc',
  distance: (place) => code`length(${place}) - 1`,
};

export const square = (reach: number): Outline => ({
  ...through([
    [-reach, -reach],
    [reach, -reach],
    [reach, reach],
    [-reach, reach],
  ]),
  reach,
  sprite: 'square',
});

/** It stands on a side. */
export const polygon = (sides: number) =>
  through(
    steps(sides).map((i) => towards(90 + (360 * (i + 0.5)) / sides, 1)),
    sides % 2 ? { polygon: sides } : undefined,
  );

export const star = (points: number, tip: number) =>
  through(steps(2 * points).map((i) => towards((180 * i) / points - 90, i % 2 ? tip : 1)));

/** particles.js, and tsParticles before version 4, draw polygons by walking round them from a corner. */
function walk([x, y]: Point, side: number, sides: number, turn: number): Outline {
  return through(
    steps(sides).map((i) => {
      const [dx, dy] = towards(i * turn, side);
      return [(x += dx), (y += dy)];
    }),
  );
}

export const walked = {
  triangle: walk([-1, 0.602], 2, 3, -120),
  polygon: (sides: number) => walk([-3.5 / sides, -1.316], 7.98 / sides, sides, 360 / sides),
  star: (sides: number) => walk([-8 / sides, -0.658], 15.96 / sides, sides, 720 / sides),
};

export function roundedSquare(reach: number, corner: number): Outline {
  const radius = Math.min(reach, corner);
  const points = [45, 135, 225, 315].flatMap((middle) => {
    const [x, y] = towards(middle, Math.SQRT2 * (reach - radius));
    return across([middle - 45, middle + 45], 6).map((angle): Point => {
      const [dx, dy] = towards(angle, radius);
      return [x + dx, y + dy];
    });
  });
  return through(points);
}

/** It has a corner to the right, before that is rounded. */
export function roundedPolygon(sides: number, corner: number): Outline {
  const half = 180 / sides;
  const [apothem] = towards(half, 1);
  const radius = Math.min(apothem, corner);
  const points = steps(sides).flatMap((i) => {
    const [x, y] = towards(2 * half * i, 1 - radius / apothem);
    return across([(2 * i - 1) * half, (2 * i + 1) * half], 6).map((angle): Point => {
      const [dx, dy] = towards(angle, radius);
      return [x + dx, y + dy];
    });
  });
  return through(points);
}

/** The shares are of its length, but for `body`, which is of its height. */
export function arrow(height: number, head: number, body: number): Outline {
  const upper: Point[] = [
    [-1, -height * body],
    [1 - 2 * head, -height * body],
    [1 - 2 * head, -height],
  ];
  return through([...upper, [1 + 2 * head, 0], ...upper.map(([x, y]): Point => [x, -y]).reverse()]);
}

export const infinity: Outline = { path: 'M0 0C.55 -1 .55 1 0 0C-.55 -1 -.55 1 0 0', reach: 0.5 };

/** The lengths are shares of its radius. */
export function spiral(inner: number, spacing: number): Outline {
  const turns = Math.min(200, (1 - inner) / spacing);
  const points = across([0, turns], Math.max(2, Math.ceil(10 * turns))).map((angle) =>
    towards((angle * 180) / Math.PI, inner + spacing * angle),
  );
  return { path: through(points).path.slice(0, -1), reach: 1 };
}

/** From commands of SVG, each with its points. */
export const traced = (commands: [letter: 'M' | 'L' | 'Q' | 'C', points: Point[]][]): Outline => ({
  path: commands.map(([letter, points]) => letter + points.flat().map(short).join(' ')).join(''),
  reach: commands
    .flatMap(([, points]) => points.flat())
    .reduce((most, x) => Math.max(most, Math.abs(x)), 1e-3),
});

export function squircle(exponent: number): Outline {
  const bulge = (x: number) => Math.sign(x) * Math.abs(short(x)) ** (2 / exponent);
  return through(
    steps(32)
      .map((i) => towards(11.25 * i, 1))
      .map(([x, y]) => [bulge(x), bulge(y)]),
  );
}

/** The tapers are the shares of a tooth's width that slope, at its foot and at its top. */
export function cog(teeth: number, inner: number, hole: number, [foot, top]: Point): Outline {
  const width = 180 / teeth;
  const corners: Point[] = [
    [top / 2, 1],
    [1 - top / 2, 1],
    [1 + foot / 2, inner],
    [2 - foot / 2, inner],
  ];
  const rim = through(
    steps(teeth).flatMap((i) => corners.map(([at, radius]) => towards((2 * i + at) * width, radius))),
  );
  return { ...rim, path: rim.path + circle(short(hole), 0) };
}

export const heart: Outline = {
  path: 'M0 1L-.5 .5Q-1 0 -1 -.5T-.5 -1T0 -.5Q0 -1 .5 -1T1 -.5T.5 .5z',
  reach: 1,
};

const stem = 'M0 .1L.15 .5H-.15z';

/** The suits of cards reach half as far as other shapes. */
export const suits = {
  heart: { path: 'M0 .5C-.85 -.15 -.35 -.75 0 -.25C.35 -.75 .85 -.15 0 .5z', reach: 0.5, sprite: 'heart' },
  diamond: through([
    [0, -0.5],
    [0.375, 0],
    [0, 0.5],
    [-0.375, 0],
  ]),
  spade: { path: `M0 -.5C.85 .1 .3 .55 0 .2C-.3 .55 -.85 .1 0 -.5z${stem}`, reach: 0.5 },
  club: {
    path: [
      circle(0.225, 1, [0, -0.275]),
      circle(0.225, 1, [-0.25, 0.075]),
      circle(0.225, 1, [0.25, 0.075]),
      circle(0.125),
      stem,
    ].join(''),
    reach: 0.5,
  },
} satisfies Record<string, Outline>;

/** The options of a pick share one size, so each is set in a box as large as the largest. */
export function spritesOf(outlines: Outline[]): { options: SpriteOption[]; reach: number } {
  const reach = Math.max(...outlines.map((outline) => outline.reach));
  const options = outlines.map(({ path, sprite, reach: own }): SpriteOption =>
    sprite && own === reach ? sprite : { path, viewBox: [-reach, -reach, 2 * reach, 2 * reach] },
  );
  return { options, reach };
}
