import { checkNumber, refuse } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import { checkCount, type GridPoints, tidy } from './shape.js';

/** Rows of RGBA bytes from the top left, as in an `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

export interface GridOptions {
  /** The most points to make. Without `spacing`, the result has close to this many. Default: 2000. */
  count?: number;
  /** In world units: that of the text's ink, or of the whole image. Default: 10, unless `height` is given. */
  width?: number;
  /** Likewise. With both, the figure is as large as fits, and keeps its proportions. */
  height?: number;
  /** The least distance between neighbours, so that small and large figures are equally dense. */
  spacing?: number;
}

export const gridFields = ['count', 'width', 'height', 'spacing', 'colors'];

type Place = [x: number, y: number, pixel: number];

/** The nodes of a square grid that fall on `solid` pixels. Its cost does not grow with the empty ones. */
function gridOver(solid: number[], columns: number, step: number): Place[] {
  const places: Place[] = [];
  const firstNode = (edge: number) => Math.ceil(edge / step - 0.5);
  for (const pixel of solid) {
    const [left, top] = [pixel % columns, Math.floor(pixel / columns)];
    for (let row = firstNode(top); row < firstNode(top + 1); row++) {
      for (let column = firstNode(left); column < firstNode(left + 1); column++) {
        places.push([(column + 0.5) * step, (row + 0.5) * step, pixel]);
      }
    }
  }
  return places;
}

/** Covers the pixels that are at least half opaque. `argument` names the picture in an error. */
export function pointsOnGrid(
  { width: columns, height: rows, data }: Pixels,
  options: GridOptions & { colors?: boolean },
  argument: string,
): GridPoints {
  const count = checkCount(options.count);
  const { height, width = height === undefined ? 10 : MAGNITUDE, spacing = 0 } = options;
  const scale = Math.min(
    checkNumber(width ?? 10, 'width', 1e-6, MAGNITUDE) / columns,
    height === undefined ? Infinity : checkNumber(height, 'height', 1e-6, MAGNITUDE) / rows,
  );
  if (typeof options.colors !== 'boolean') refuse('colors', 'true or false', options.colors);

  const solid: number[] = [];
  for (let pixel = 0; pixel < columns * rows; pixel++) if (data[4 * pixel + 3]! >= 128) solid.push(pixel);
  const middle = solid[solid.length >> 1] ?? refuse(argument, 'some opaque pixels', 0);

  let step = Math.max(Math.sqrt(solid.length / count), checkNumber(spacing, 'spacing', 0, MAGNITUDE) / scale);
  let places = gridOver(solid, columns, step);
  while (places.length > count) {
    step *= Math.max(1.002, Math.sqrt(places.length / count));
    places = gridOver(solid, columns, step);
  }
  // A very coarse grid can miss a thin figure altogether.
  if (!places.length) places = gridOver([middle], columns, 1);

  const points = places.map(([x, y]): [number, number, number] => [
    tidy((x - columns / 2) * scale),
    tidy((rows / 2 - y) * scale),
    0,
  ]);
  const hex = (at: number) =>
    `#${(2 ** 24 + ((data[at]! & 255) << 16) + ((data[at + 1]! & 255) << 8) + (data[at + 2]! & 255)).toString(16).slice(1)}`;
  const shape = {
    type: 'points',
    points,
    ...(options.colors && { colors: places.map(([, , pixel]) => hex(4 * pixel)) }),
  };
  return Object.defineProperty(shape, 'spacing', { value: tidy(step * scale) }) as GridPoints;
}
