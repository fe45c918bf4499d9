// three.js's geometries, as triangles.
import { MAX_POINTS } from '../../effect/limits.js';
import { quote } from '../../effect/problems.js';
import type { Settings } from '../settings.js';
import { across, type Point } from '../values.js';
import { add, cross, identity, minus, times, unit, type Vec } from './space.js';

export interface Geometry {
  positions: Vec[];
  normals?: Vec[];
  /** With y up. */
  uvs?: Point[];
  indices: number[];
}

const mostSegments = 64;
const wholeTurn = 2 * Math.PI;

/** A surface of so many cells, from its place at each `u` and `v`. It faces the way of u's slope times v's. */
function patch(
  columns: number,
  rows: number,
  at: (u: number, v: number) => Vec,
  uvAt = (u: number, v: number): Point => [u, v],
): Geometry {
  const corners = across([0, 1], rows + 1).flatMap((v) =>
    across([0, 1], columns + 1).map((u) => [u, v] as const),
  );
  const slope = (u: number, v: number, du: number, dv: number) =>
    minus(at(u + du, v + dv), at(u - du, v - dv));
  // A little way in, since at a pole one slope is 0.
  const normalAt = (u: number, v: number) =>
    unit(cross(slope(u, 0.001 + 0.998 * v, 1e-4, 0), slope(u, 0.001 + 0.998 * v, 0, 1e-4)));
  const cell = (i: number) => [i, i + 1, i + columns + 2, i, i + columns + 2, i + columns + 1];
  return {
    positions: corners.map(([u, v]) => at(u, v)),
    normals: corners.map(([u, v]) => normalAt(u, v)),
    uvs: corners.map(([u, v]) => uvAt(u, v)),
    indices: corners.flatMap(([u, v], i) => (u < 1 && v < 1 ? cell(i) : [])),
  };
}

const joined = (parts: Geometry[]) =>
  parts.reduce((all, { positions, normals = [], uvs = [], indices }) => ({
    positions: [...all.positions, ...positions],
    normals: [...all.normals!, ...normals],
    uvs: [...all.uvs!, ...uvs],
    indices: [...all.indices, ...indices.map((index) => index + all.positions.length)],
  }));

type Read = (name: string, fallback: number) => number;

const segmentsOf = (read: Read, name: string, fallback: number) =>
  Math.max(1, Math.min(mostSegments, Math.floor(read(name, fallback))));

function ringOf(read: Read, inner: number, outer: number, segments: number): Geometry {
  const at = (u: number, v: number): Vec => {
    const [angle, radius] = [
      read('thetaStart', 0) + u * read('thetaLength', wholeTurn),
      outer + (inner - outer) * v,
    ];
    return [radius * Math.cos(angle), radius * Math.sin(angle), 0];
  };
  return patch(segments, 1, at, (u, v) => [0.5 + at(u, v)[0] / (2 * outer), 0.5 + at(u, v)[1] / (2 * outer)]);
}

function tubeOf(read: Read, top: number, bottom: number): Geometry {
  const [height, segments] = [read('height', 1), segmentsOf(read, 'radialSegments', 32)];
  const band = ([fromRadius, fromY]: Point, [toRadius, toY]: Point) =>
    patch(segments, 1, (u, v) => {
      const [angle, radius] = [
        read('thetaStart', 0) + u * read('thetaLength', wholeTurn),
        fromRadius + (toRadius - fromRadius) * v,
      ];
      return [radius * Math.sin(angle), (fromY + (toY - fromY) * v) * height, radius * Math.cos(angle)];
    });
  const ends = read('openEnded', 0) ? [] : [band([0, -0.5], [bottom, -0.5]), band([top, 0.5], [0, 0.5])];
  return joined([band([bottom, -0.5], [top, 0.5]), ...ends]);
}

function sphereOf(read: Read): Geometry {
  return patch(segmentsOf(read, 'widthSegments', 32), segmentsOf(read, 'heightSegments', 16), (u, v) => {
    const around = read('phiStart', 0) + u * read('phiLength', wholeTurn);
    const down = read('thetaStart', 0) + (1 - v) * read('thetaLength', Math.PI);
    return times(
      [-Math.cos(around) * Math.sin(down), Math.cos(down), Math.sin(around) * Math.sin(down)],
      read('radius', 1),
    );
  });
}

const solids: Record<string, (read: Read) => Geometry> = {
  Plane: (read) => patch(1, 1, (u, v) => [(u - 0.5) * read('width', 1), (v - 0.5) * read('height', 1), 0]),
  Circle: (read) => ringOf(read, 0, read('radius', 1), segmentsOf(read, 'segments', 32)),
  Ring: (read) =>
    ringOf(read, read('innerRadius', 0.5), read('outerRadius', 1), segmentsOf(read, 'thetaSegments', 32)),
  Cylinder: (read) => tubeOf(read, read('radiusTop', 1), read('radiusBottom', 1)),
  Cone: (read) => tubeOf(read, 0, read('radius', 1)),
  Sphere: sphereOf,
  Torus: (read) =>
    patch(segmentsOf(read, 'tubularSegments', 48), segmentsOf(read, 'radialSegments', 12), (u, v) => {
      const [around, tube] = [u * read('arc', wholeTurn), read('tube', 0.4)];
      const radius = read('radius', 1) + tube * Math.cos(v * wholeTurn);
      return [radius * Math.cos(around), radius * Math.sin(around), tube * Math.sin(v * wholeTurn)];
    }),
  Box(read) {
    const faces = identity.axes
      .flatMap((axis) => [axis, times(axis, -1)])
      .map((out) => {
        const up: Vec = out[1] ? [0, 0, -out[1]] : [0, 1, 0];
        return patch(1, 1, (u, v) => {
          const [x, y, z] = add(times(out, 0.5), add(times(cross(up, out), u - 0.5), times(up, v - 0.5)));
          return [x * read('width', 1), y * read('height', 1), z * read('depth', 1)];
        });
      });
    return joined(faces);
  },
};

function grouped<T>(numbers: ArrayLike<number>, size: number, stride = size, offset = 0): T[] {
  const length = Math.min(MAX_POINTS + 1, Math.floor(numbers.length / stride));
  return Array.from(
    { length },
    (_, i) => Array.from({ length: size }, (_, k) => numbers[i * stride + offset + k] || 0) as T,
  );
}

/** An interleaved attribute lies in a buffer that is saved as the bits of its floats. */
function attributeOf<T>(data: Settings, name: string, size: number): T[] | undefined {
  const attribute = data.at('attributes').at(name);
  if (!attribute.at('data').given)
    return attribute.given
      ? grouped(attribute.at('array').numbers(), size, attribute.at('itemSize').number(size, size, 4))
      : undefined;
  const buffer = data.at('interleavedBuffers').at(attribute.at('data').text());
  const bits = Uint32Array.from(
    data
      .at('arrayBuffers')
      .at(buffer.at('buffer').text())
      .numbers([], 2 ** 32),
  );
  return grouped(
    new Float32Array(bits.buffer),
    size,
    Math.floor(buffer.at('stride').number(size, size)),
    attribute.at('offset').number(0, 0),
  );
}

function bufferOf(setting: Settings): Geometry {
  const data = setting.at('data');
  // babylon.quarks has plain lists.
  const listOf = <T>(plural: string, name: string, size: number) =>
    setting.at(plural).given
      ? grouped<T>(setting.at(plural).numbers(), size)
      : attributeOf<T>(data, name, size);
  const positions = listOf<Vec>('positions', 'position', 3) ?? [];
  const indices = setting.at('indices').over(data.at('index').at('array'));
  const fitting = <T>(list?: T[]) => (list?.length === positions.length ? list : undefined);
  return {
    positions,
    normals: fitting(listOf<Vec>('normals', 'normal', 3)),
    uvs: fitting(listOf<Point>('uvs', 'uv', 2)),
    indices: indices.given ? [...indices.numbers()] : positions.map((_, i) => i),
  };
}

export const unitSquare = solids.Plane!((_, fallback) => fallback);

/** Warns, and gives none, where it cannot be read. */
export function geometryOf(setting: Settings): Geometry | undefined {
  const type = setting
    .at('type')
    .text()
    .replace(/(Buffer)?Geometry$/, '');
  const known = new Map<string, number>();
  const read: Read = (name, fallback) => {
    if (!known.has(name))
      known.set(
        name,
        name === 'openEnded' ? Number(setting.at(name).flag()) : setting.at(name).number(fallback),
      );
    return known.get(name)!;
  };
  if (Object.hasOwn(solids, type)) return solids[type]!(read);
  if (type && type !== 'Quarks') {
    setting.warn(`The geometry ${quote(type)} is not carried over, so a ball stands in for it.`);
    return sphereOf(read);
  }
  const geometry = bufferOf(setting);
  const { positions, indices } = geometry;
  const fits = positions.length <= MAX_POINTS && indices.length <= MAX_POINTS;
  const isWhole =
    indices.length > 0 && indices.length % 3 === 0 && indices.every((index) => positions[index]);
  if (fits && isWhole && positions.flat().every((at) => Math.abs(at) <= 1e6)) return geometry;
  return void setting.warn(
    `This geometry is left out: it must be whole triangles, with at most ${MAX_POINTS} corners.`,
  );
}
