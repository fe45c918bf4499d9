import { checkInteger, checkObject, refuse } from '../check.js';
import { checkTriangles, type Triangles } from '../effect/triangles.js';
import type { GeometryLike } from '../host-values.js';
import { checkCount, tidy, type Points } from './shape.js';

/** Positions and indices, or a `BufferGeometry`. */
export type Mesh = Triangles | GeometryLike;

export interface MeshPointsOptions {
  /** How many points to make. Default: 2000. */
  count?: number;
  /** One seed always gives the same points. Default: 1. */
  seed?: number;
}

type Vector = [number, number, number];
const vector = (entry: (axis: 0 | 1 | 2) => number): Vector => [entry(0), entry(1), entry(2)];

/** Numbers in [0, 1): a Weyl sequence through a 32-bit integer hash. */
function randomFrom(state: number): () => number {
  return () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Points on the surface of a triangle mesh, spread by area, in the mesh's own coordinates. */
export function pointsFromMesh(mesh: Mesh, options: MeshPointsOptions = {}): Points {
  const { positions, indices } = checkTriangles(mesh, 'mesh.');
  checkObject(options, 'options', ['count', 'seed']);
  const count = checkCount(options.count);
  const random = randomFrom(checkInteger(options.seed ?? 1, 'seed', 0, 2 ** 32 - 1));

  /** A corner of a triangle, and the two edges that leave it. */
  function triangle(index: number): [Vector, Vector, Vector] {
    const at = (corner: number, axis: number) => positions[3 * indices[3 * index + corner]! + axis]!;
    return [vector((i) => at(0, i)), vector((i) => at(1, i) - at(0, i)), vector((i) => at(2, i) - at(0, i))];
  }

  let total = 0;
  const areaUpTo = Array.from({ length: indices.length / 3 }, (_, index) => {
    const [, [ax, ay, az], [bx, by, bz]] = triangle(index);
    const [x, y, z] = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
    return (total += Math.sqrt(x * x + y * y + z * z));
  });
  if (!total) refuse('mesh', 'triangles with some area', 0);

  // One point in each equal slice of the area covers the mesh more evenly than independent draws.
  let index = 0;
  const points = Array.from({ length: count }, (_, slice) => {
    const area = (total * (slice + random())) / count;
    while (index < areaUpTo.length - 1 && areaUpTo[index]! <= area) index++;
    const [corner, a, b] = triangle(index);
    let [s, t] = [random(), random()];
    if (s + t > 1) [s, t] = [1 - s, 1 - t];
    return vector((i) => tidy(corner[i] + s * a[i] + t * b[i]));
  });
  return { type: 'points', points };
}
