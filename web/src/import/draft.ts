import type { Emitter, Force, Look, ParticleType } from '../effect/types.js';
import { type Code, code, draw, formula, join, type Term } from './code.js';
import { unusedName } from './names.js';
import type { Range } from './values.js';

/** A particle type in the making, to which each setting adds its part. */
export class Draft {
  readonly fields: Pick<ParticleType, 'life' | 'space' | 'edges' | 'edgeMargin' | 'colliders'> = {};
  readonly emit: Emitter[] = [];
  readonly birth: Code[] = [];
  readonly step: Code[] = [];
  readonly forces: Force[] = [];
  /** Conditions, any of which ends a particle. */
  readonly deaths: Code[] = [];
  /** Conditions, any of which means that `step` has put it somewhere else. */
  readonly jumps: Code[] = [];
  readonly look: Look = {};
  readonly #variables: Record<string, ReturnType<typeof formula>> = {};

  has(name: Code): boolean {
    return name in this.#variables;
  }

  /** Declares a variable, and gives its name. */
  define(name: Code, value: Term): Code {
    this.#variables[name] = formula(value);
    return name;
  }

  /** The name, or else one like it, that no variable has yet. */
  fresh(name: Code): Code {
    return unusedName(name, (each) => this.has(each));
  }

  /** Lets several formulas share a value. Only one that is left to chance needs a variable. */
  hold(name: Code, value: Term): Term {
    return typeof value === 'string' && value.includes('random()')
      ? this.define(this.fresh(name), value)
      : value;
  }

  vary(name: Code, range: Range): Term {
    return this.hold(name, draw(range));
  }

  /** Declares a variable that each step works out anew. */
  track(name: Code, value: Term, atBirth = value): Code {
    this.step.push(code`${name} = ${value}`);
    return this.define(name, atBirth);
  }

  finish(): ParticleType {
    const { fields, emit, birth, step, forces, deaths, jumps, look } = this;
    const dieWhen = join(deaths, ' || ') || undefined;
    const jumpWhen = join(jumps, ' || ') || undefined;
    return { ...fields, variables: this.#variables, birth, step, jumpWhen, forces, dieWhen, emit, look };
  }
}

/** Of one type. */
export const mostEmitters = 16;
