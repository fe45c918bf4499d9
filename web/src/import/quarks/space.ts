// Places and turns, as numbers.
import type { Settings } from '../settings.js';

export type Vec = readonly [x: number, y: number, z: number];

/** Where the three axes point, and how long they are. */
export type Basis = readonly [Vec, Vec, Vec];

export interface Transform {
  axes: Basis;
  origin: Vec;
}

const each = (part: (axis: 0 | 1 | 2) => number): Vec => [part(0), part(1), part(2)];

export const add = (a: Vec, b: Vec) => each((i) => a[i] + b[i]);
export const times = (a: Vec, factor: number) => each((i) => a[i] * factor);
export const minus = (a: Vec, b: Vec) => add(a, times(b, -1));
export const lengthOf = (a: Vec) => Math.hypot(...a);
export const unit = (a: Vec) => times(a, 1 / (lengthOf(a) || 1));
export const cross = (a: Vec, b: Vec): Vec => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
export const turn = ([x, y, z]: Basis, a: Vec) => each((i) => x[i] * a[0] + y[i] * a[1] + z[i] * a[2]);
export const place = ({ axes, origin }: Transform, a: Vec) => add(origin, turn(axes, a));

export const eachAxis = ([x, y, z]: Basis, change: (axis: Vec, i: 0 | 1 | 2) => Vec): Basis => [
  change(x, 0),
  change(y, 1),
  change(z, 2),
];

export const identity: Transform = {
  axes: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  origin: [0, 0, 0],
};

export const within = (outer: Transform, inner: Transform): Transform => ({
  axes: eachAxis(inner.axes, (axis) => turn(outer.axes, axis)),
  origin: place(outer, inner.origin),
});

/** `[x, y, z]` or `{ x, y, z }`. */
export function vecOf(setting: Settings, fallback: Vec = [0, 0, 0]): Vec {
  if (!Array.isArray(setting.raw)) return each((i) => setting.at('xyz'[i]!).number(fallback[i]));
  const parts = setting.numbers(fallback);
  return each((i) => parts[i]!);
}

function quaternionAxes([x = 0, y = 0, z = 0, w = 1]: readonly number[]): Basis {
  const twist = (a: Vec) => cross([x, y, z], a);
  return eachAxis(identity.axes, (axis) =>
    add(axis, times(add(times(twist(axis), w), twist(twist(axis))), 2)),
  );
}

/** About its own x, then y, then z. */
function eulerAxes(angles: Vec): Basis {
  const turns = identity.axes.map((axis, i) =>
    quaternionAxes([...times(axis, Math.sin(angles[i]! / 2)), Math.cos(angles[i]! / 2)]),
  );
  return turns.reduce((outer, inner) => eachAxis(inner, (axis) => turn(outer, axis)));
}

/** From a `matrix`, or else from its parts. A `rotation` of four numbers is a quaternion. */
export function transformOf(node: Settings): Transform {
  const matrix = node.at('matrix').numbers();
  if (matrix.length === 16) {
    node.ignore('position', 'rotation', 'quaternion', 'scale');
    const column = (at: number) => each((i) => matrix[at + i]!);
    return { axes: [column(0), column(4), column(8)], origin: column(12) };
  }
  const parts = node
    .at('quaternion', 'rotation')
    .items()
    .map((part) => (typeof part.raw === 'string' ? NaN : part.number()));
  node.ignore('quaternion', 'rotation');
  const axes =
    parts.length === 4 && !parts.includes(NaN)
      ? quaternionAxes(parts)
      : eulerAxes(each((i) => parts[i] || 0));
  const scale = vecOf(node.at('scale'), [1, 1, 1]);
  return { axes: eachAxis(axes, (axis, i) => times(axis, scale[i])), origin: vecOf(node.at('position')) };
}
