// The line to one C++ world. It answers with rows of doubles in the heap: see native/bindings/reply.hpp.
import type { World as NativeWorld } from '#engine';
import { checkAlive } from '../check.js';
import type { Engine } from '../engine/load.js';
import { SparkfieldError, type SparkfieldErrorCode } from '../errors.js';

/** In the order of `Command` in native/bindings/world.cpp. */
export const Command = {
  step: 0,
  advance: 1,
  clear: 2,
  emit: 3,
  stop: 4,
  clearPlay: 5,
  moveTo: 6,
  teleport: 7,
  rotate: 8,
  scale: 9,
  wind: 10,
  timeScale: 11,
  density: 12,
} as const;

/** By `Status` in native/effect/error.hpp, less one. */
const failures: [SparkfieldErrorCode, string][] = [
  ['invalid-effect', 'The effect is not valid.'],
  ['invalid-argument', 'The engine refused an argument.'],
  [
    'limit-exceeded',
    'A world holds at most 65535 plays of an effect, 1024 effects and 64 components of your own.',
  ],
  [
    'out-of-memory',
    'WebAssembly memory has run out. Lower the capacity, or dispose of worlds and snapshots.',
  ],
  [
    'reentrant-call',
    'A world cannot be changed or read from inside one of its systems. Do it after the step.',
  ],
];

export function failure(status: number): SparkfieldError {
  return new SparkfieldError(...failures[status - 1]!);
}

export const outOfMemory = 4;
const reentrantCall = 5;

export class Link {
  #native: NativeWorld | undefined;
  #reply = 0;
  /** Counts the calls that outdate the views handed out before them. */
  epoch = 0;
  inSystem = false;
  /** The first thing that a system threw during the call in progress. */
  thrown: { error: unknown } | undefined;
  readonly engine: Engine;

  constructor(engine: Engine, native: NativeWorld) {
    this.engine = engine;
    this.#native = native;
  }

  get isOpen(): boolean {
    return !!this.#native;
  }

  /** For calls that a system may make too. */
  get native(): NativeWorld {
    checkAlive(this.#native, 'world');
    return this.#native;
  }

  /** For all other calls. */
  get idle(): NativeWorld {
    if (this.inSystem) throw failure(reentrantCall);
    return this.native;
  }

  /** Makes a reply the one that `at` reads, and gives its status. */
  receive(reply: number): number {
    this.#reply = reply + 2;
    return this.at(-2);
  }

  /** Likewise, but throws for any status but success. */
  expect(reply: number): this {
    const status = this.receive(reply);
    if (status) throw failure(status);
    return this;
  }

  /** After a call that ran systems, and once its results are taken in: throws what went wrong in it. */
  report(status: number): void {
    const thrown = this.thrown;
    this.thrown = undefined;
    if (thrown) throw thrown.error;
    if (status) throw failure(status);
  }

  get length(): number {
    return this.at(-1);
  }

  at(index: number): number {
    return this.engine.HEAPF64[this.#reply + index]!;
  }

  /** The reply's entries, which the next call would overwrite. */
  copy(): Float64Array {
    return this.engine.HEAPF64.slice(this.#reply, this.#reply + this.length);
  }

  textAt(index: number): string {
    return this.text(this.at(index));
  }

  text(address: number): string {
    const bytes = this.engine.HEAPU8;
    return new TextDecoder().decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  floats(address: number, length: number): Float32Array {
    return new Float32Array(this.engine.HEAPU8.buffer, address, length);
  }

  close(): void {
    this.idle.delete();
    this.#native = undefined;
    this.epoch++;
  }
}
