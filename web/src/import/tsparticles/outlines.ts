// Shapes as SVG paths, for a particle of radius 1, with y down.
import type { SpriteOption } from '../../effect/types.js';
import { across, type Point, towards } from '../values.js';

export interface Outline {
  path: string;
  /** How far it reaches from the middle, along x or y. */
  reach: number;
  /** A built-in sprite of the same shape and reach. */
  sprite?: SpriteOption;
}

const short = (x: number) => Number(x.toFixed(3)) + 0;

const circle = (radius: number, turn = 1, [x, y]: Point = [0, 0]) =>
  `M${short(x - radius)} ${y}a${radius} ${radius} 0 1 ${turn} ${short(2 * radius)} 0a${radius} ${radius} 0 1 ${turn} ${short(-2 * radius)} 0z`;

const through = (points: Point[], sprite?: SpriteOption): Outline => ({
  path: `M${points.map((point) => point.map(short).join(' ')).join(' ')}z`,
  reach: sprite ? 1 : Math.max(1e-3, ...points.flat().map((x) => Math.abs(short(x)))),
  sprite,
});

const steps = (count: number) => Array.from({ length: count }, (_, i) => i);

export const disc: Outline = { path: circle(1), reach: 1, sprite: 'disc' };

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

const stem = 'M0 .2L.3 1H-.3z';

export const suits = {
  heart: { path: 'M0 1C-1.7 -.3 -.7 -1.5 0 -.5C.7 -1.5 1.7 -.3 0 1z', reach: 1, sprite: 'heart' },
  diamond: through([
    [0, -1],
    [0.75, 0],
    [0, 1],
    [-0.75, 0],
  ]),
  spade: { path: `M0 -1C1.7 .2 .6 1.1 0 .4C-.6 1.1 -1.7 .2 0 -1z${stem}`, reach: 1 },
  club: {
    path: [
      circle(0.45, 1, [0, -0.55]),
      circle(0.45, 1, [-0.5, 0.15]),
      circle(0.45, 1, [0.5, 0.15]),
      circle(0.25),
      stem,
    ].join(''),
    reach: 1,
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
