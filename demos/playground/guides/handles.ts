// The points of a guide that can be dragged, or moved with the arrow keys.
import type { Lens, Pixel } from './lens.js';
import type { Change, Value } from './values.js';
import { along, AXES, cross, dot, lengthOf, radians, scaled, unit, vectorOf, ZERO } from './vectors.js';
import type { Frame, Vector } from './vectors.js';

export interface Handle {
  /** The field that it changes, in words. */
  field: string;
  value: number | Vector;
  at: Vector;
  kind: 'place' | 'length' | 'angle';
  /** For a drag from one pixel to another. */
  dragged(from: Pixel, to: Pixel): Change | undefined;
  /** For some steps to the right and upward. */
  nudged(right: number, up: number): Change | undefined;
}

/** In pixels: how long the line to an angle's handle is, and how far any handle keeps from the middle one. */
export const ARM = 80;
const CLEARANCE = 28;

const rounded = (x: number, grain: number) => Number((Math.round(x / grain) * grain).toFixed(9)) || 0;
const powerOfTen = (x: number) => 10 ** Math.round(Math.log10(x));

/** The handles of one frame, as one camera sees them. What cannot be changed, or is seen end on, has none. */
export class Handles {
  constructor(
    private readonly lens: Lens,
    private readonly frame: Frame,
  ) {}

  /** The length of a pixel, in the frame's units. */
  pixelAt(local = ZERO): number {
    return this.lens.pixelAt(this.frame.point(local)) / this.frame.scale;
  }

  /** From 1 for a way that lies across the picture, to 0 for one that is seen end on. */
  shareSeen(way: Vector): number {
    return lengthOf(cross(unit(this.frame.vector(way)), this.lens.sightOf(this.frame.origin)));
  }

  /** It moves along the two axes that face the camera most, so the third coordinate stays as it is. */
  place(field: string, { value, set }: Value<Vector>): Handle[] {
    if (!set) return [];
    const pixel = this.pixelAt(value);
    const moved = (by: Vector, grain: number) =>
      set(vectorOf((i) => (by[i] ? rounded(value[i] + by[i], grain) : value[i])));
    return [
      {
        ...{ field, value, at: this.frame.point(value), kind: 'place' },
        dragged: this.#dragged(value, this.#facingAxes(), (by) => moved(by, powerOfTen(pixel))),
        nudged: (right, up) => moved(scaled(this.#stepOf(right, up), powerOfTen(5 * pixel)), 1e-9),
      },
    ];
  }

  /** It stands at `way` times the value. */
  length(field: string, { value, set }: Value<number>, way: Vector, from = ZERO): Handle[] {
    if (!set || this.shareSeen(way) < 0.25) return [];
    const pixel = this.pixelAt();
    const least = (CLEARANCE * pixel) / lengthOf(way) / this.shareSeen(way);
    const at = along(from, way, Math.max(value, least - lengthOf(from) / lengthOf(way)));
    const sight = this.lens.sightOf(this.frame.point(at));
    const aside = cross(
      way,
      vectorOf((i) => dot(sight, this.frame.axes[i]!)),
    );
    return [
      {
        ...{ field, value, at: this.frame.point(at), kind: 'length' },
        dragged: this.#dragged(at, [way, aside], (by) =>
          set(rounded(value + dot(by, way) / dot(way, way), powerOfTen(pixel))),
        ),
        nudged: (right, up) => set(rounded(value + (right + up) * powerOfTen(5 * pixel), 1e-9)),
      },
    ];
  }

  /** One for each side of a box about the origin. */
  size({ value, set }: Value<Vector>): Handle[] {
    return ['width', 'height', 'depth'].flatMap((field, i) => {
      const side = {
        value: value[i]!,
        set: set && ((x: number) => set(vectorOf((k) => (k === i ? x : value[k])))),
      };
      return this.length(field, side, scaled(AXES[i]!, 0.5));
    });
  }

  /** Degrees from +y toward `side`, about `from`. */
  angle(field: string, { value, set }: Value<number>, side: Vector, from: Vector, arm: number): Handle[] {
    if (!set || this.shareSeen(cross(side, AXES[1])) > 0.97) return [];
    const tip = along(scaled(side, arm * Math.sin(radians(value))), AXES[1], arm * Math.cos(radians(value)));
    const degreesOf = (way: Vector) => Math.atan2(Math.max(0, dot(way, side)), way[1]) / radians(1);
    return [
      {
        ...{ field, value, at: this.frame.point(along(from, tip)), kind: 'angle' },
        dragged: this.#dragged(along(from, tip), [side, AXES[1]], (by) =>
          set(rounded(degreesOf(along(tip, by)), 1)),
        ),
        nudged: (right, up) => set(rounded(value + right + up, 1e-9)),
      },
    ];
  }

  /** The tip of an arrow from the origin. */
  direction(field: string, { value, set }: Value<Vector>): Handle[] {
    const arm = ARM * this.pixelAt();
    const tip = scaled(unit(value), arm);
    if (!set || this.shareSeen(tip) < 0.25) return [];
    const moved = (by: Vector) => {
      const way = unit(along(tip, by));
      return way.every(Number.isFinite) ? set(vectorOf((i) => rounded(way[i], 0.01))) : undefined;
    };
    return [
      {
        ...{ field, value, at: this.frame.point(tip), kind: 'angle' },
        dragged: this.#dragged(tip, this.#facingAxes(), moved),
        nudged: (right, up) => moved(scaled(this.#stepOf(right, up), arm / 20)),
      },
    ];
  }

  /** The one that lies more across the picture is first. */
  #facingAxes(): [Vector, Vector] {
    const share = (axis: Vector, way: Vector) => Math.abs(dot(this.frame.vector(axis), way));
    const { back, right } = this.lens;
    const [a, b] = AXES.toSorted((a, b) => share(a, back) - share(b, back));
    return share(a!, right) >= share(b!, right) ? [a!, b!] : [b!, a!];
  }

  #stepOf(right: number, up: number): Vector {
    const [first, second] = this.#facingAxes();
    const sign = (axis: Vector, way: Vector) => (dot(this.frame.vector(axis), way) < 0 ? -1 : 1);
    return along(
      scaled(first, right * sign(first, this.lens.right)),
      second,
      up * sign(second, this.lens.up),
    );
  }

  /** Gives `change` how far the pointer went in a plane through `at`, so a handle that is held off centre does not jump. */
  #dragged(
    at: Vector,
    [u, v]: [Vector, Vector],
    change: (by: Vector) => Change | undefined,
  ): Handle['dragged'] {
    const { lens, frame } = this;
    return (...pixels) => {
      const [from, to] = pixels.map((pixel) =>
        lens.solve(pixel, frame.point(at), [frame.vector(u), frame.vector(v)]),
      );
      return from && to && change(along(scaled(u, to[0] - from[0]), v, to[1] - from[1]));
    };
  }
}
