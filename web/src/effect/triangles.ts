// The triangles of a mesh that a call is given.
import { checkObject, refuse } from '../check.js';
import { SparkfieldError } from '../errors.js';
import { type GeometryLike, isGeometry, isTypedArray, numbersOf } from '../host-values.js';
import { MAGNITUDE, MAX_TRIANGLES } from './limits.js';

export interface Triangles {
  /** x, y and z of each corner, end to end or as `[x, y, z]`. */
  positions: ArrayLike<number> | readonly (readonly number[])[];
  /** Three corners for each triangle, anticlockwise from its front. Without them, each three corners in turn make one. */
  indices?: ArrayLike<number> | null | undefined;
}

export interface CheckedTriangles {
  positions: Float32Array;
  indices: Uint32Array;
}

export function checkTriangleCount(count: number, path: string): void {
  if (count <= MAX_TRIANGLES) return;
  const message = `${path}: a mesh may have at most ${MAX_TRIANGLES} triangles, and this has ${Math.ceil(count)}. Use a simpler one, or several.`;
  throw new SparkfieldError('limit-exceeded', message, { path });
}

function checkList(list: unknown, path: string, group: number): ArrayLike<unknown> {
  if (!Array.isArray(list) && !isTypedArray(list)) refuse(path, 'an array or a typed array of numbers', list);
  return list.length && list.length % group === 0
    ? list
    : refuse(`${path}.length`, `a multiple of ${group} above 0`, list.length);
}

/** `prefix` comes before the name of a field at fault. */
export function checkTriangles(mesh: Triangles | GeometryLike, prefix: string): CheckedTriangles {
  if (isGeometry(mesh)) {
    const { position } = mesh.attributes;
    checkTriangleCount((mesh.index?.array.length ?? position?.count ?? 0) / 3, `${prefix}positions`);
    return checkTriangles(
      { positions: position ? numbersOf(position, 3) : [], indices: mesh.index?.array },
      prefix,
    );
  }
  const { positions: given, indices: order } = checkObject(mesh, prefix.slice(0, -1));
  const isNested = Array.isArray(given) && Array.isArray(given[0]);
  const numbers = checkList(isNested ? given.flat() : given, `${prefix}positions`, order ? 3 : 9);
  const corners = numbers.length / 3;
  const named = order ? checkList(order, `${prefix}indices`, 3) : undefined;
  checkTriangleCount((named?.length ?? corners) / 3, `${prefix}${named ? 'indices' : 'positions'}`);

  const positions = new Float32Array(numbers.length);
  for (let i = 0; i < positions.length; i++) {
    const number = numbers[i];
    if (typeof number === 'number' && Math.abs(number) <= MAGNITUDE) positions[i] = number;
    else refuse(`${prefix}positions[${i}]`, `a finite number from ${-MAGNITUDE} to ${MAGNITUDE}`, number);
  }
  const indices = new Uint32Array(named?.length ?? corners);
  for (let i = 0; i < indices.length; i++) {
    const index = named ? named[i] : i;
    if (typeof index === 'number' && index === index >>> 0 && index < corners) indices[i] = index;
    else refuse(`${prefix}indices[${i}]`, `a whole number from 0 to ${corners - 1}`, index);
  }
  return { positions, indices };
}
