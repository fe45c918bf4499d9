// Tells the developer, once for each world, that births are being dropped.
import type { Status } from '#engine';
import type { Bridge } from './bridge.js';

export class OverflowWarning {
  /** Those that were dropped for lack of memory, of which an error has told. */
  #explained = 0;
  #hasWarned = false;

  constructor(
    private readonly bridge: Bridge,
    private readonly capacity: number,
  ) {}

  /** Follows each call that can give birth. */
  check(status: Status): void {
    if (this.#hasWarned) return;
    const dropped = this.bridge.native.dropped();
    if (status === this.bridge.engine.Status.outOfMemory) this.#explained = dropped;
    if (dropped <= this.#explained) return;
    this.#hasWarned = true;
    console.warn(
      `Sparkfield: births were dropped, because the world is full at ${this.capacity} particles. Raise its "capacity" option, or emit fewer. world.stats.dropped counts them.`,
    );
  }
}
