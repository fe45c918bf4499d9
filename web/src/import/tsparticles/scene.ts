// The particle types of a file, and the start type that sets them going.
import type { Burst, Emitter, ParticleType, Stream } from '../../effect/types.js';
import { type Code, code, formula, product, type Term } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { clickOf, type Dot } from './dot.js';

/** A type, and the share of some particles that are of it. */
export interface Part {
  particle: string;
  share: number;
  dot: Dot;
}

const mostEmitters = 16;
const atPointer = { type: 'sphere', offset: { formula: 'pointer' } } as const;

/** `count` particles for each `area` pixels of the view. */
export const perArea = (count: number, area: number, pixel: number) =>
  product(count / (area * pixel ** 2), code`viewSize.x * viewSize.y`);

/** A whole number that is that share of `count` on average. */
export function portion(count: Term, share: number): Term {
  const part = product(count, share);
  const isWhole = share === 1 || (typeof part === 'number' && Math.abs(part - Math.round(part)) < 1e-9);
  return isWhole ? part : code`floor(${part} + random(time))`;
}

export class Scene {
  readonly start = new Draft();
  /** Visible types, and the invisible ones that stand for emitters. */
  readonly dots = new Map<string, Dot>();
  readonly sources = new Map<string, Draft>();
  readonly #names = new Map<string, string>();

  /** Gives the type's name. Equal types are one, so that their particles link. */
  add(wanted: string, dot: Dot): string {
    const key = JSON.stringify(dot.finish());
    const name = this.#names.get(key) ?? this.#unused(wanted);
    if (!this.dots.has(name)) this.dots.set(name, dot);
    this.#names.set(key, name);
    return name;
  }

  addSource(source: Draft): string {
    const name = this.#unused('emitter');
    this.sources.set(name, source);
    return name;
  }

  emit(from: Settings, emitter: Emitter, type = this.start): void {
    if (type.emit.length < mostEmitters) type.emit.push(emitter);
    else
      from.warn(`Some of these particles are left out, since a type has at most ${mostEmitters} emitters.`);
  }

  /** A stream that runs for one step, at the pointer. */
  onClick(particle: string, count: Term): Stream {
    return {
      particle,
      rate: { formula: code`${clickOf(this.start)} ? ${count} / dt : 0` },
      shape: atPointer,
    };
  }

  whilePointing(particle: string, count: Term, every: number, condition: Code): Burst {
    return {
      particle,
      count: formula(count),
      every,
      probability: { formula: code`${condition} ? 1 : 0` },
      shape: atPointer,
    };
  }

  /** Gives the number that clicks have added to the population, or taken from it. */
  clicksAdd(count: number, population: Term): Term {
    if (!count) return 0;
    const added = code`added`;
    const total = code`${added} + (${clickOf(this.start)} ? ${count} : 0)`;
    return this.start.track(added, count > 0 ? total : code`max(${product(-1, population)}, ${total})`, 0);
  }

  /** Fills the view. A population that `lasts` is kept at its number, which follows the view's size. */
  fill(from: Settings, particle: string, count: Term, lasts: boolean): void {
    const shape = { type: 'view' } as const;
    const size =
      typeof count === 'number' ? Math.ceil(count - 1e-9) : formula(lasts ? count : code`ceil(${count})`);
    if (size) this.emit(from, lasts ? { particle, keep: size, shape } : { particle, count: size, shape });
  }

  finish(): { start: string; particles: Record<string, ParticleType> } {
    const types = [['canvas', this.start] as const, ...this.sources, ...this.dots];
    return {
      start: 'canvas',
      particles: Object.fromEntries(types.map(([name, type]) => [name, type.finish()])),
    };
  }

  #unused(wanted: string): string {
    let name = wanted;
    for (let n = 2; this.dots.has(name) || this.sources.has(name); n++) name = `${wanted}${n}`;
    return name;
  }
}
