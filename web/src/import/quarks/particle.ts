// A system's particle type in the making, and the frame that it is born in.
import { type Code, code, product, sum, type Term, vector } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { rounded } from '../values.js';
import { type Basis, eachAxis, lengthOf, type Transform, turn, unit, type Vec } from './space.js';
import { progress, type Scalar, termAt } from './values.js';

/** A `ParticleEmitter` of the file. */
export interface System {
  name: string;
  node: Settings;
  /** Its `ps`. */
  settings: Settings;
  transform: Transform;
  duration: number;
  loops: boolean;
  /** Whether its particles move with it. */
  isLocal: boolean;
}

/**
 * How a parent particle turns what it emits, by the `aim` that it hands on: about z, so that x lies along the
 * aim, or so that z does.
 */
export type Aiming = 'x' | 'z';

export type Triple = readonly [Term, Term, Term];

export const codeOf = (parts: Triple) => vector(...parts);

/** An emitter tells these two to the newborn by its velocity: the aim by the direction, and 1 + the clock by the speed. */
export const [aim, clock] = [code`aim`, code`clock`];

export class Particle extends Draft {
  /** The lengths of its frame's axes, and their mean. */
  readonly scale: Vec;
  readonly meanScale: number;
  /** The speed that the file gives it at birth. */
  startSpeed: Term = 0;
  /** The share of its emitter's velocity that it takes. */
  inherits: Term = 0;
  /** What is known of its motion without running it, for the view. */
  readonly estimate = {
    pull: [0, 0, 0] as Vec,
    drift: [0, 0, 0] as Vec,
    limit: Infinity,
    damping: 0,
    pace: 1,
    jitter: 0,
  };
  readonly #axes: Basis;

  constructor(
    readonly system: System,
    /** Its emitter's, or for a sub-emitter that of the parent's space. */
    frame: Basis,
    /** Only of a sub-emitter's particle. */
    readonly parent?: { aiming?: Aiming },
  ) {
    super();
    this.scale = [lengthOf(frame[0]), lengthOf(frame[1]), lengthOf(frame[2])];
    this.meanScale = (this.scale[0] + this.scale[1] + this.scale[2]) / 3;
    this.#axes = eachAxis(frame, unit);
  }

  /** What a length or a speed of the space that it is simulated in comes to. */
  get spaceScale(): number {
    return this.system.isLocal ? this.meanScale : 1;
  }

  /** The seconds for which its emitter had run in that loop, at its birth. */
  readonly seconds = (): Term => {
    const { duration, loops } = this.system;
    this.define(clock, code`speed - 1`);
    // A burst at a loop's start must not be rounded back into the last.
    return loops && !this.parent
      ? this.define(code`loopTime`, code`mod(${clock} + 0.001, ${duration})`)
      : clock;
  };

  /** Where its emitter stood at its birth. */
  get origin(): Code {
    return this.define(code`origin`, code`position`);
  }

  /** A value that its emitter gives it. A curve follows the emitter's loop. */
  atBirth(scalar: Scalar, factor = 1): Term {
    return termAt(scalar, () => product(this.seconds(), 1 / this.system.duration), factor);
  }

  /** A value that follows its life. A curve's formula is long, and so is a variable. */
  live(name: Code, scalar: Scalar, factor = 1): Term {
    const term = termAt(scalar, progress, factor);
    return scalar.keys ? this.track(this.fresh(name), term) : this.hold(name, term);
  }

  /** A direction of its frame, as one of the effect. With `scaled`, it is a length too. */
  turned(parts: Triple, scaled = false): Term {
    const [x, y, z] = parts.map((part, i) => product(part, scaled ? this.scale[i]! : 1)) as [
      Term,
      Term,
      Term,
    ];
    const aiming = this.parent?.aiming;
    if (!aiming) return combine(this.#axes, [x, y, z]);
    const up = codeOf(this.#axes[2]);
    this.define(aim, code`normalize(velocity)`);
    if (aiming === 'x') return sum(product(x, aim), product(y, code`cross(${up}, ${aim})`), product(z, up));
    const side = this.define(
      code`side`,
      code`normalize(cross(${up}, ${aim}) + 1e-6 * ${codeOf(this.#axes[0])})`,
    );
    return sum(product(x, side), product(y, code`cross(${aim}, ${side})`), product(z, aim));
  }

  /** A vector of the space that it is simulated in, as one of the effect. */
  simulated(parts: Triple, scaled = true): Term {
    return this.system.isLocal ? this.turned(parts, scaled) : codeOf(parts);
  }

  /** As `turned` gives it where no parent aims it. */
  roughly(parts: Vec): Vec {
    return turn(this.#axes, parts);
  }

  /** A unit vector that points anywhere. */
  anyWay(): Code {
    const [height, around] = [this.vary(code`height`, [-1, 1]), this.vary(code`around`, [0, 2 * Math.PI])];
    return code`vec3(sqrt(1 - ${height} ** 2) * vec2(cos(${around}), sin(${around})), ${height})`;
  }
}

export function combine(axes: Basis, parts: Triple): Code {
  const along = (i: 0 | 1 | 2) =>
    sum(...parts.map((part, axis) => product(rounded(Number(axes[axis]![i].toFixed(7))), part)));
  return vector(along(0), along(1), along(2));
}

export const partsOf = (name: Term): Triple => [code`${name}.x`, code`${name}.y`, code`${name}.z`];

/** A vector turned about a unit axis, by radians. */
export const rotated = (value: Term, axis: Term, angle: Term) =>
  code`mix(dot(${axis}, ${value}) * ${axis}, ${value}, cos(${angle})) + sin(${angle}) * cross(${axis}, ${value})`;
