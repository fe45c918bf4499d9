// What a play was last told. The engine is its one home, so a restore cannot leave it stale.
import type { Bridge } from './bridge.js';
import type { Turn } from './turns.js';
import type { Vec3 } from './types.js';

/** The numbers of a PlaySettings in native/runtime/plays/play.hpp. */
const width = 21;
const places = {
  isQuaternion: 7,
  scale: 8,
  timeScale: 9,
  paused: 10,
  hidden: 11,
  stopped: 12,
  opacity: 15,
  fadeRate: 17,
  near: 18,
  far: 19,
  asleep: 20,
};

export class PlaySettings {
  /** A play that has finished has left the engine, and keeps its last settings here. */
  #last: number[] | undefined;

  /** What the getters last gave. They give the same array while the numbers are the same. */
  #position: readonly number[] = [];
  #turn: readonly number[] = [];

  constructor(
    private readonly bridge: Bridge,
    private readonly id: number,
  ) {}

  get position(): Vec3 {
    return (this.#position = this.#numbers(this.#position, 0, 3) as Vec3);
  }

  get turn(): Turn {
    return (this.#turn = this.#numbers(this.#turn, 3, this.number('isQuaternion') ? 4 : 3) as Turn);
  }

  /** A flag is 0 or 1. */
  number(name: keyof typeof places): number {
    return this.#at(places[name]);
  }

  /** Copies them out of the engine: by default the play's own, or else row `k` of a list at an address. */
  keep(address = this.#address(), k = 0): void {
    const first = address / 8 + k * width;
    const heap = this.bridge.engine.HEAPF64;
    // A typed array takes many times longer to make.
    this.#last = new Array<number>(width);
    for (let place = 0; place < width; place++) this.#last[place] = heap[first + place]!;
  }

  /** The play is back in the engine. */
  revive(): void {
    this.#last = undefined;
  }

  #address(): number {
    return this.bridge.engine.settings(this.bridge.native, this.id);
  }

  #numbers(known: readonly number[], first: number, count: number): readonly number[] {
    const numbers = this.#last ?? this.bridge.engine.HEAPF64;
    const start = (this.#last ? 0 : this.#address() / 8) + first;
    let isSame = known.length === count;
    for (let k = 0; k < count; k++) isSame &&= Object.is(known[k], numbers[start + k]);
    return isSame ? known : [...numbers.slice(start, start + count)];
  }

  #at(place: number): number {
    return this.#last ? this.#last[place]! : this.bridge.engine.HEAPF64[this.#address() / 8 + place]!;
  }
}
