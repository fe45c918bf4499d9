// The line to one C++ world. It knows when a call is allowed, and what a call outdates.
import type { Status, World as NativeWorld } from '#engine';
import { checkAlive } from '../check.js';
import type { Engine } from '../engine/load.js';
import { checkStatus, failure } from './status.js';

export class Bridge {
  #native: NativeWorld | undefined;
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
    if (this.inSystem) throw failure('reentrantCall');
    return this.native;
  }

  /** For those of them that change the world, or the buffer that it packs into. */
  change(): NativeWorld {
    const native = this.idle;
    this.epoch++;
    return native;
  }

  check(status: Status): void {
    checkStatus(this.engine, status);
  }

  unwrap<T>({ status, value }: { status: Status; value: T | null }): T {
    this.check(status);
    return value!;
  }

  /** After a call that ran systems, and once its results are taken in: throws what went wrong in it. */
  report(status: Status): void {
    const thrown = this.thrown;
    this.thrown = undefined;
    if (thrown) throw thrown.error;
    this.check(status);
  }

  floats(address: number, length: number): Float32Array {
    return new Float32Array(this.engine.HEAPU8.buffer, address, length);
  }

  close(): void {
    this.change().delete();
    this.#native = undefined;
  }
}
