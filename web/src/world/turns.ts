// The three ways to say how a thing is turned.
import { checkNumber, refuse } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import { entriesOf, type VectorLike, type XyzLike } from '../host-values.js';
import type { Quaternion, Vec3 } from './types.js';
import { checkPlace } from './wire.js';

/** Degrees, or a quaternion: as it was given, so that it reads back the same. */
export type Turn = Vec3 | Quaternion;

/** Three degrees, or an `Euler` of three.js. A `Vector3` is refused, since Babylon.js's holds radians. */
export type RotationLike = Exclude<VectorLike, XyzLike> | (XyzLike & { readonly order: string });

/** `[x, y, z, w]`, as an array, a typed array, or an object such as a `Quaternion`. */
export type QuaternionLike = Quaternion | Float32Array | Float64Array | (XyzLike & { readonly w: number });

export interface TurnOptions {
  /** Degrees about x, then y, then z, which three.js calls `'ZYX'`. Default `[0, 0, 0]`. */
  rotation?: RotationLike | undefined;
  /** The turn as `[x, y, z, w]`, in place of `rotation`. */
  quaternion?: QuaternionLike | undefined;
  /** Where its +y points, such as the normal of a surface, in place of `rotation`. */
  up?: VectorLike | undefined;
}

export const turnFields = ['rotation', 'quaternion', 'up'] as const;
const radians = Math.PI / 180;

export function checkQuaternion(given: unknown): Quaternion {
  const value = entriesOf(given);
  if (!Array.isArray(value) || value.length !== 4) refuse('quaternion', 'four numbers, [x, y, z, w]', value);
  const part = (k: number) => checkNumber(value[k], 'quaternion', -MAGNITUDE, MAGNITUDE);
  const turn = [part(0), part(1), part(2), part(3)] as const;
  return turn[0] || turn[1] || turn[2] || turn[3]
    ? turn
    : refuse('quaternion', 'a turn, not four zeros', value);
}

export function checkRotation(value: unknown): Turn {
  if (typeof value !== 'object' || !value || !('x' in value)) return checkPlace(value, 'rotation');
  const euler = value as Record<string, unknown>;
  if (!/^[XYZ]{3}$/.test(String(euler.order)))
    refuse('rotation', 'three degrees, [x, y, z], or an Euler; a quaternion says it best', value);
  // Each axis is one that the turns before it have moved.
  return [...(euler.order as string).toLowerCase()].reduce<Quaternion>(
    ([x, y, z, w], axis) => {
      const half = checkNumber(euler[axis], `rotation.${axis}`) / 2;
      const [s, c] = [Math.sin(half), Math.cos(half)];
      const [dx, dy, dz, dw] = axis === 'x' ? [w, z, -y, -x] : axis === 'y' ? [-z, w, x, -y] : [y, -x, w, -z];
      return [x * c + dx * s, y * c + dy * s, z * c + dz * s, w * c + dw * s];
    },
    [0, 0, 0, 1],
  );
}

/** The shortest turn that takes +y there. */
export function checkUp(value: unknown): Quaternion {
  const [x, y, z] = checkPlace(value, 'up');
  const length = Math.sqrt(x * x + y * y + z * z) || refuse('up', 'a direction, not three zeros', value);
  const w = 1 + y / length;
  const size = Math.sqrt(2 * w);
  return w < 1e-12 ? [0, 0, 1, 0] : [z / length / size, 0, -x / length / size, w / size];
}

/** Undefined if the options give none. */
export function checkTurn({ rotation, quaternion, up }: TurnOptions): Turn | undefined {
  const given = turnFields.filter((_, k) => [rotation, quaternion, up][k] !== undefined);
  if (given[1]) refuse(given[1], 'only one of rotation, quaternion and up', given.join(' and '));
  if (quaternion !== undefined) return checkQuaternion(quaternion);
  if (up !== undefined) return checkUp(up);
  return rotation === undefined ? rotation : checkRotation(rotation);
}

/** The engine works out the sines itself, so that they are the same everywhere. */
export function wireTurn(turn: Turn) {
  const isDegrees = turn.length === 3;
  return {
    rotation: (isDegrees ? turn : [0, 0, 0]) as [number, number, number],
    quaternion: (isDegrees ? [0, 0, 0, 1] : turn) as [number, number, number, number],
  };
}

export function asQuaternion(turn: Turn): Quaternion {
  if (turn.length === 4) return turn;
  const [sx, sy, sz] = turn.map((angle) => Math.sin((angle * radians) / 2)) as unknown as Vec3;
  const [cx, cy, cz] = turn.map((angle) => Math.cos((angle * radians) / 2)) as unknown as Vec3;
  return [
    sx * cy * cz - cx * sy * sz,
    cx * sy * cz + sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  ];
}

export function asDegrees(turn: Turn): Vec3 {
  if (turn.length === 3) return turn;
  const [x, y, z, w] = turn;
  // The half sum and half difference of the outer angles stay exact where y is a quarter turn.
  const sum = Math.atan2(z + x, w - y);
  const difference = Math.atan2(z - x, w + y);
  const middle = 2 * Math.atan2(Math.hypot(w + y, z - x), Math.hypot(w - y, z + x)) - Math.PI / 2;
  const degrees = (angle: number) => angle / radians - 360 * Math.round(angle / radians / 360);
  return [degrees(sum - difference), degrees(middle), degrees(sum + difference)];
}

export function upOf(turn: Turn): Vec3 {
  const [x, y, z, w] = asQuaternion(turn);
  const twice = 2 / (x * x + y * y + z * z + w * w);
  return [twice * (x * y - z * w), 1 - twice * (x * x + z * z), twice * (y * z + x * w)];
}
