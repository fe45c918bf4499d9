// Hands the events that the engine has gathered to their listeners.
import { refuse } from '../check.js';
import type { Bridge } from './bridge.js';
import type { PlayRecord } from './play.js';
import type { ParticleEvent, ParticleEventType } from './types.js';
import { unknownName } from './wire.js';

export interface Listener {
  readonly type: number;
  readonly particle: number;
  readonly call: (event: ParticleEvent) => void;
  /** The world's time up to which it has heard of everything, before a rewind. */
  heardUntil: number;
}

/** In the order of Event::Type. */
const types = ['birth', 'death', 'collision'];
/** The numbers of an Event in native/world/events.hpp. */
const width = 14;

export class Events {
  readonly #bridge: Bridge;
  /** What is still to be delivered. A listener that steps the world adds to its end. */
  readonly #queue: [PlayRecord, Listener, ParticleEvent][] = [];
  #isUsed = false;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  listen(play: PlayRecord, type: ParticleEventType, particle: string, call: Listener['call']): () => void {
    const { particles } = play.effect;
    if (!types.includes(type)) refuse('event', '"birth", "death" or "collision"', type);
    if (!particles.includes(particle))
      throw unknownName('type', 'particle type', String(particle), particles);
    if (typeof call !== 'function') refuse('listener', 'a function', call);
    const listener = {
      type: types.indexOf(type),
      particle: particles.indexOf(particle),
      call,
      heardUntil: -1,
    };
    if (this.#bridge.isOpen) void this.#bridge.idle;
    (play.listeners ??= new Set()).add(listener);
    this.#isUsed = true;
    this.#tell(play, listener.particle);
    return () => {
      if (play.listeners!.delete(listener) && !this.#bridge.inSystem) this.#tell(play, listener.particle);
    };
  }

  /** After a `restore` from the time `left`. Listeners are no part of a snapshot. */
  rewind(plays: Iterable<PlayRecord>, left: number): void {
    for (const play of plays) {
      if (!play.listeners) continue;
      for (const listener of play.listeners) listener.heardUntil = Math.max(listener.heardUntil, left);
      play.effect.particles.forEach((_, particle) => this.#tell(play, particle));
    }
  }

  /**
   * Takes the events of the last call, while the plays that it finished are still listed. Gives whether the
   * caller is to `deliver` them.
   * @param isStep Whether time brought them about, so that they come again after a rewind.
   */
  take(plays: ReadonlyMap<number, PlayRecord>, isStep: boolean): boolean {
    const { engine, native } = this.#bridge;
    const all = this.#isUsed && engine.events(native);
    if (!all) return false;
    const wasIdle = !this.#queue.length;
    const starts = Array.from({ length: all.length / width }, (_, k) => k * width);
    for (const at of starts.sort((a, b) => all[a + 3]! - all[b + 3]!)) {
      const play = plays.get(all[at]!);
      const time = all[at + 3]!;
      const vector = (first: number): ParticleEvent['position'] => [
        all[at + first]!,
        all[at + first + 1]!,
        all[at + first + 2]!,
      ];
      for (const listener of play?.listeners ?? []) {
        if (listener.particle !== all[at + 1] || listener.type !== all[at + 2]) continue;
        if (isStep && all[at + 4]! <= listener.heardUntil) continue;
        this.#queue.push([
          play!,
          listener,
          { time, position: vector(5), velocity: vector(8), normal: vector(11) },
        ]);
      }
    }
    return wasIdle;
  }

  /** Gives the first thing that a listener threw. */
  deliver(): { error: unknown } | undefined {
    let thrown;
    for (const [play, listener, event] of this.#queue) {
      try {
        if (this.#bridge.isOpen && play.listeners!.has(listener)) listener.call.call(undefined, event);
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
    for (const listener of play.listeners!) if (listener.particle === particle) events |= 1 << listener.type;
    if (bridge.isOpen) bridge.check(bridge.engine.listen(bridge.idle, play.id, particle, events));
  }
}
