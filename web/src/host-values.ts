// The values of three.js, Babylon.js and Pixi, known by their shape, since this imports none of those.

export interface XyzLike {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** `[x, y, z]`, as an array, a typed array, or an object such as a `Vector3`. */
export type VectorLike = readonly [x: number, y: number, z: number] | Float32Array | Float64Array | XyzLike;

/** A `Color` of three.js or Pixi, or a `Color3` or `Color4` of Babylon.js. */
export type HostColor = { getHexString(): string } | { toHexString(): string } | { toHexa(): string };

/** A CSS colour, a number such as `0xff0000`, or a host's colour. */
export type ColorLike = string | number | HostColor;

/** A `BufferAttribute` of three.js, interleaved or not. */
export interface AttributeLike {
  readonly count: number;
  getX(index: number): number;
  getY(index: number): number;
  getZ(index: number): number;
  getW(index: number): number;
}

/** A `BufferGeometry` of three.js. */
export interface GeometryLike {
  readonly isBufferGeometry: true;
  readonly attributes: Readonly<Record<string, AttributeLike | undefined>>;
  readonly index: { readonly array: ArrayLike<number> } | null;
}

type Fields = Partial<Record<string, unknown>> | undefined;

export const isTypedArray = (value: unknown): value is ArrayLike<number> & Iterable<number> =>
  ArrayBuffer.isView(value) && 'length' in value;

export const isGeometry = (value: unknown): value is GeometryLike => !!(value as Fields)?.isBufferGeometry;

/** The entries of a typed array, or those named x, y, z and w. Anything else is given back. */
export function entriesOf(value: unknown): unknown {
  if (isTypedArray(value)) return value.length <= 4 ? [...value] : value;
  if (typeof value !== 'object' || !value || !('z' in value) || 'isEuler' in value) return value;
  const { x, y, z, w } = value as Record<string, unknown>;
  return w === undefined ? [x, y, z] : [x, y, z, w];
}

/** Each host is asked for sRGB, whatever it holds. Anything that is no such colour is given back. */
export function cssOf(value: unknown): unknown {
  if (typeof value === 'number' && value === (value & 0xffffff))
    return `#${value.toString(16).padStart(6, '0')}`;
  const { getHexString, toHexString, toHexa } = (value as Fields) ?? {};
  const write = getHexString ?? toHexString ?? toHexa;
  return typeof write === 'function' ? String(write.call(value)).replace(/^#?/, '#') : value;
}

/** The first `width` numbers of each entry, end to end. */
export function numbersOf(attribute: AttributeLike, width: number): Float32Array {
  const numbers = new Float32Array(attribute.count * width);
  for (let i = 0, at = 0; i < attribute.count; i++) {
    numbers[at++] = attribute.getX(i);
    numbers[at++] = attribute.getY(i);
    if (width > 2) numbers[at++] = attribute.getZ(i);
    if (width > 3) numbers[at++] = attribute.getW(i);
  }
  return numbers;
}

/** The fields of an effect that list places or pairs. */
const rowWidths: Partial<Record<string, number>> = { points: 3, positions: 3, normals: 3, uvs: 2 };

function inRows(numbers: ArrayLike<number>, width: number): number[][] {
  return Array.from({ length: Math.ceil(numbers.length / width) }, (_, row) =>
    Array.from({ length: width }, (_, k) => numbers[row * width + k]!),
  );
}

function trianglesOf({ attributes: { position, normal, uv }, index }: GeometryLike): object {
  return {
    type: 'triangles',
    positions: position && numbersOf(position, 3),
    normals: normal && numbersOf(normal, 3),
    uvs: uv && numbersOf(uv, 2),
    indices: index?.array,
  };
}

/** What a file would have in that field for a host's object, or for a typed array. Plain data is given back. */
export function asInFile(value: unknown, field: string | number | undefined): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  if (!Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value)) return value;
  if (isGeometry(value)) return trianglesOf(value);
  if (!isTypedArray(value)) return field === 'rotation' ? value : cssOf(entriesOf(value));
  const width = rowWidths[field!];
  return width ? inRows(value, width) : Array.from(value);
}
