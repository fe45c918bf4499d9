// What a play was last told. The engine is its one home, so a restore cannot leave it stale.
import type { Bridge } from './bridge.js';
import type { Turn } from './turns.js';
import type { Vec3 } from './types.js';

/** The numbers of a PlaySettings in native/runtime/plays/play.hpp. */
const width = 13;
const places = { isQuaternion: 7, scale: 8, timeScale: 9, paused: 10, hidden: 11, stopped: 12 };

export class PlaySettings {
  /** A play that has finished has left the engine, and keeps its last settings here. */
  #last: Float64Array | undefined;

  constructor(
    private readonly bridge: Bridge,
    private readonly id: number,
  ) {}

  get position(): Vec3 {
    return [this.#at(0), this.#at(1), this.#at(2)];
  }

  get turn(): Turn {
    const turn = [this.#at(3), this.#at(4), this.#at(5)] as const;
    return this.number('isQuaternion') ? [...turn, this.#at(6)] : turn;
  }

  /** A flag is 0 or 1. */
  number(name: keyof typeof places): number {
    return this.#at(places[name]);
  }

  /** Copies them out of the engine: by default the play's own, or else row `k` of a list at an address. */
  keep(address = this.#address(), k = 0): void {
    const first = address / 8 + k * width;
    this.#last = this.bridge.engine.HEAPF64.slice(first, first + width);
  }

  /** The play is back in the engine. */
  revive(): void {
    this.#last = undefined;
  }

  #address(): number {
    return this.bridge.engine.settings(this.bridge.native, this.id);
  }

  #at(place: number): number {
    return this.#last ? this.#last[place]! : this.bridge.engine.HEAPF64[this.#address() / 8 + place]!;
  }
}
