// The particle types of a file, and the start type that sets them going.
import type { Effect, Emitter, NumberValue, ParticleType, Shape, Stream } from '../../effect/types.js';
import { code, type Code, formula, product, type Term, termOf } from '../code.js';
import { Draft, mostEmitters } from '../draft.js';
import { unusedName } from '../names.js';
import type { Settings } from '../settings.js';
import { Dot } from './dot.js';
import { clickOf, type Touch } from './gestures.js';
import { Params } from './params.js';

/** A type, and the share of some particles that are of it. */
export interface Part {
  particle: string;
  share: number;
  dot: Dot;
}

/** The most types that one can feel. */
const mostFelt = 16;

export const shapeAt = (place: Term): Shape => ({ type: 'sphere', offset: { formula: code`${place}` } });

/** `count` particles for each `area` pixels of the view. */
export const perArea = (count: Term, area: number, pixel: number) =>
  product(count, 1 / (area * pixel ** 2), code`viewSize.x * viewSize.y`);

/** A whole number that is that share of `count` on average. */
export function portion(count: Term, share: number): Term {
  const part = product(count, share);
  return Number.isInteger(part) ? part : code`floor(${part} + random(time))`;
}

/** A stream that gives `count` in each step for which a touch is on. */
export const streamWhen = ({ at, isOn }: Touch, particle: string, count: Term): Stream => ({
  particle,
  rate: { formula: code`${isOn} ? ${count} / dt : 0` },
  shape: shapeAt(at),
});

export class Scene {
  readonly start = new Draft();
  readonly params = new Params();
  readonly images: NonNullable<Effect['images']> = {};
  /** The condition under which what is now added is shown, in a file with themes or several widths. */
  condition: Code | undefined;
  /** In the order in which they are drawn. */
  readonly #types = new Map<string, { type: Draft; condition?: Code }>();
  #host: Draft | undefined;
  readonly #names = new Map<string, string>();

  constructor(readonly pixel: number) {}

  newDot(): Dot {
    return new Dot(this.pixel, this.params);
  }

  /** Gives the type's name. Equal dots are one type, so that they link. */
  add<T extends Draft>(wanted: string, type: T): [name: string, type: T] {
    const { condition } = this;
    const key = type instanceof Dot ? JSON.stringify([condition, type.finish()]) : undefined;
    let name = key && this.#names.get(key);
    if (!name) {
      name = unusedName(wanted, (each) => this.#types.has(each));
      this.#types.set(name, { type, condition });
      if (key) this.#names.set(key, name);
    }
    return [name, this.#types.get(name)!.type as T];
  }

  /** The type for the emitters of the whole file. Those of all variants would leave the start type no room. */
  get host(): Draft {
    if (!this.condition) return this.start;
    if (!this.#host) {
      this.#types.set('variants', { type: (this.#host = new Draft()) });
      this.start.emit.push({ particle: 'variants', count: 1 });
    }
    return this.#host;
  }

  /** Without a `type`, it is an emitter of the whole file. */
  emit(from: Settings, emitter: Emitter, type?: Draft): void {
    const { emit } = type ?? ('keep' in emitter ? this.start : this.host);
    if (emit.length >= mostEmitters)
      from.warn(`Some of these particles are left out, since a type has at most ${mostEmitters} emitters.`);
    else emit.push(!type && this.condition ? this.#gated(emitter, this.condition) : emitter);
  }

  /** Whether the whole file has an emitter of this type. */
  emits(particle: string): boolean {
    return [...this.start.emit, ...(this.#host?.emit ?? [])].some((emitter) => emitter.particle === particle);
  }

  onClick(particle: string, count: Term): Stream {
    return streamWhen(clickOf(this.host, this.pixel), particle, count);
  }

  /** Gives the number that clicks have added to the population, or taken from it. */
  clicksAdd(count: number, population: Term): Term {
    if (!count) return 0;
    const added = this.start.fresh(code`added`);
    const total = code`${added} + (${clickOf(this.start, this.pixel).isOn} ? ${count} : 0)`;
    const held = count > 0 ? total : code`max(${product(-1, population)}, ${total})`;
    return this.start.track(added, this.condition ? code`${this.condition} ? ${held} : 0` : held, 0);
  }

  /** Fills the view. A population that `lasts` is kept at its number, which follows the view's size. */
  fill(from: Settings, particle: string, count: Term, lasts: boolean, shape: Shape = { type: 'view' }): void {
    // The engines round up. The little that is taken off keeps a rounding error from adding a particle.
    const size = typeof count === 'number' ? Math.ceil(count - 1e-9) : formula(code`ceil(${count} - 0.01)`);
    if (size) this.emit(from, lasts ? { particle, keep: size, shape } : { particle, count: size, shape });
  }

  finish(from: Settings): Pick<Effect, 'params' | 'images' | 'start' | 'particles'> {
    const entries = [...this.#types];
    const particles = entries.map(([name, { type, condition }]): [string, ParticleType] => {
      const written = type.finish();
      if (condition) written.dieWhen = [written.dieWhen ?? [], `!(${condition})`].flat().join(' || ');
      if (!(type instanceof Dot && type.sight)) return [name, written];
      const felt = entries.flatMap(([other, each]) =>
        each.condition === condition && each.type instanceof Dot && each.type.sight
          ? [{ name: other, sight: each.type.sight }]
          : [],
      );
      if (felt.length > mostFelt) from.warn(`Particles feel only the first ${mostFelt} types.`);
      const radius = Math.max(...felt.map(({ sight }) => sight));
      return [
        name,
        { neighbors: { radius, of: felt.slice(0, mostFelt).map((other) => other.name) }, ...written },
      ];
    });
    return {
      params: this.params.declared,
      images: this.images,
      start: 'canvas',
      particles: Object.fromEntries([['canvas', this.start.finish()], ...particles]),
    };
  }

  /** The engine starts afresh with each change of theme or width, so what comes once comes again then. */
  #gated(emitter: Emitter, condition: Code): Emitter {
    const only = (value: NumberValue = 1) => ({ formula: code`${condition} ? ${termOf(value)} : 0` });
    if ('keep' in emitter) return { ...emitter, keep: only(emitter.keep) };
    if (!('count' in emitter)) return { ...emitter, rate: only(emitter.rate) };
    if (emitter.every) return { ...emitter, probability: only(emitter.probability) };
    const { particle, shape, count, delay = 0 } = emitter;
    const shown = this.host.fresh(code`shown`);
    this.host.track(shown, code`${condition} ? ${shown} + dt : 0`, 0);
    const wait = this.host.hold(code`wait`, termOf(delay));
    const isDue = code`${shown} > ${wait} && ${shown} - dt <= ${wait}`;
    return { particle, shape, rate: { formula: code`${isDue} ? ${termOf(count)} / dt : 0` } };
  }
}
