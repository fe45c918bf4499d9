export type Vector = readonly [number, number, number];

export const ZERO: Vector = [0, 0, 0];
export const AXES = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
] as const satisfies Vector[];

export const vectorOf = (entry: (axis: 0 | 1 | 2) => number): Vector => [entry(0), entry(1), entry(2)];

/** `from`, moved by so many times `way`. */
export const along = (from: Vector, way: Vector, times = 1) => vectorOf((i) => from[i] + way[i] * times);
export const scaled = (way: Vector, times: number) => along(ZERO, way, times);
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const lengthOf = (way: Vector) => Math.hypot(...way);
export const unit = (way: Vector) => scaled(way, 1 / lengthOf(way));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Two unit vectors at right angles to a third, and to each other. */
export function across(normal: Vector): [Vector, Vector] {
  const first = unit(cross(normal, Math.abs(normal[2]) < 0.9 ? AXES[2] : AXES[1]));
  return [first, cross(first, normal)];
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** A space within the world. It is scaled evenly. */
export class Frame {
  constructor(
    readonly origin: Vector = ZERO,
    readonly axes: readonly Vector[] = AXES,
  ) {}

  get scale(): number {
    return lengthOf(this.axes[0]!);
  }

  vector(local: Vector): Vector {
    return this.axes.reduce((sum, axis, i) => along(sum, axis, local[i]), ZERO);
  }

  point(local: Vector): Vector {
    return along(this.origin, this.vector(local));
  }

  /** A space within this one, whose axes are given in this one's terms. */
  within(origin: Vector, axes: readonly Vector[] = AXES): Frame {
    return new Frame(
      this.point(origin),
      axes.map((axis) => this.vector(axis)),
    );
  }
}

/** The axes, turned by some degrees about x, then y, then z. */
export const turnedAxes = (degrees: Vector) =>
  AXES.map((start) =>
    AXES.reduce<Vector>((way, axis, i) => {
      const [cos, sin] = [Math.cos(radians(degrees[i]!)), Math.sin(radians(degrees[i]!))];
      return along(along(scaled(way, cos), cross(axis, way), sin), axis, dot(axis, way) * (1 - cos));
    }, start),
  );
