// Hands the events that the engine has gathered to their listeners.
import { refuse } from '../check.js';
import type { CheckedType } from '../effect/checked.js';
import type { Bridge } from './bridge.js';
import type { Colliders } from './colliders.js';
import type { PlayRecord } from './play.js';
import type { ParticleEvent, ParticleEventType } from './types.js';
import { unknownName } from './wire.js';

export interface Listener {
  readonly call: (event: ParticleEvent) => void;
}

/** Those of one play, by `keyOf`. */
export type Listeners = Map<number, Set<Listener>>;

/** In the order of Event::Type. */
const types = ['birth', 'death', 'collision'];
/** The numbers of an Event in native/runtime/event_queue.hpp. */
const width = 15;

const keyOf = (particle: number, type: number) => particle * types.length + type;

/** From `at` on, each is its size and then so many numbers. */
function variablesOf(type: CheckedType, values: Float32Array, at: number): ParticleEvent['variables'] {
  const variables: ParticleEvent['variables'] = {};
  for (const name of Object.keys(type.variables)) {
    const size = values[at++]!;
    variables[name] = size === 1 ? values[at]! : [...values.subarray(at, at + size)];
    at += size;
  }
  return variables;
}

export class Events {
  readonly #bridge: Bridge;
  /** What is still to be delivered. A listener that steps the world adds to its end. */
  readonly #queue: [Set<Listener>, Listener, ParticleEvent][] = [];
  readonly #colliders: Colliders;
  #isUsed = false;

  constructor(bridge: Bridge, colliders: Colliders) {
    this.#bridge = bridge;
    this.#colliders = colliders;
  }

  listen(play: PlayRecord, type: ParticleEventType, particle: string, call: Listener['call']): () => void {
    const { particles } = play.effect;
    if (!types.includes(type)) refuse('event', '"birth", "death" or "collision"', type);
    if (!particles.includes(particle))
      throw unknownName('type', 'particle type', String(particle), particles);
    if (typeof call !== 'function') refuse('listener', 'a function', call);
    if (this.#bridge.isOpen) void this.#bridge.idle;
    const index = particles.indexOf(particle);
    const key = keyOf(index, types.indexOf(type));
    const listeners = play.listeners?.get(key) ?? new Set();
    const listener = { call };
    (play.listeners ??= new Map()).set(key, listeners.add(listener));
    this.#isUsed = true;
    this.#tell(play, index);
    return () => {
      if (listeners.delete(listener) && !this.#bridge.inSystem) this.#tell(play, index);
    };
  }

  /** After a `restore`, since listeners are no part of a snapshot. */
  listenAgain(play: PlayRecord): void {
    if (play.listeners) play.effect.particles.forEach((_, particle) => this.#tell(play, particle));
  }

  /**
   * Takes the events of the last call, while the plays that it finished are still listed. Gives whether the
   * caller is to `deliver` them.
   */
  take(plays: ReadonlyMap<number, PlayRecord>): boolean {
    const all = this.#isUsed && this.#bridge.native.events();
    if (!all) return false;
    const wasIdle = !this.#queue.length;
    const vector = (first: number): ParticleEvent['position'] => [
      all[first]!,
      all[first + 1]!,
      all[first + 2]!,
    ];
    const values = this.#bridge.native.eventValues();
    const starts = Array.from({ length: all.length / width }, (_, k) => k * width);
    for (const at of starts.sort((a, b) => all[a + 3]! - all[b + 3]!)) {
      const play = plays.get(all[at]!);
      const listeners = play?.listeners?.get(keyOf(all[at + 1]!, all[at + 2]!));
      for (const listener of listeners ?? []) {
        const { checked, particles } = play!.effect;
        const event = {
          time: all[at + 3]!,
          position: vector(at + 4),
          velocity: vector(at + 7),
          normal: vector(at + 10),
          collider: this.#colliders.find(all[at + 13]!),
          variables: variablesOf(checked.particles[particles[all[at + 1]!]!]!, values, all[at + 14]!),
        };
        this.#queue.push([listeners!, listener, event]);
      }
    }
    return wasIdle;
  }

  /** Gives the first thing that a listener threw. */
  deliver(): { error: unknown } | undefined {
    let thrown;
    for (const [listeners, listener, event] of this.#queue) {
      try {
        if (this.#bridge.isOpen && listeners.has(listener)) listener.call.call(undefined, event);
      } catch (error) {
        thrown ??= { error };
      }
    }
    this.#queue.length = 0;
    return thrown;
  }

  #tell(play: PlayRecord, particle: number): void {
    const bridge = this.#bridge;
    let events = 0;
    for (let type = 0; type < types.length; type++)
      if (play.listeners!.get(keyOf(particle, type))?.size) events |= 1 << type;
    if (bridge.isOpen) bridge.check(bridge.engine.listen(bridge.idle, play.id, particle, events));
  }
}
