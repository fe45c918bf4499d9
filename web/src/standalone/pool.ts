import type { Kind, Program } from './compiled.js';
import type { Inputs } from './inputs.js';

/** The particles of one kind, as records in the order of their birth. */
export class Pool {
  records = new Float64Array();
  count = 0;
  /** How many of the first have made their requests in this step. */
  served = 0;

  constructor(
    readonly kind: Kind,
    private readonly inputs: Inputs,
  ) {}

  /** By default, over them all. */
  run(program: Program, first = 0, count = this.count, other?: Float64Array | Float32Array, at = 0): void {
    const { words } = this.kind;
    if (count) program(this.inputs, this.records, first * words, count, words, other, at);
  }

  /** Adds records that are yet to be filled, and gives the first. */
  append(count: number): number {
    const needed = (this.count += count) * this.kind.words;
    if (needed > this.records.length) {
      const larger = new Float64Array(2 * needed);
      larger.set(this.records);
      this.records = larger;
    }
    return this.count - count;
  }

  /** Closes ranks over the dead, and over so many of the oldest. */
  sweep(oldest = 0): void {
    const { records } = this;
    const { words, dead } = this.kind;
    const end = this.count * words;
    let kept = 0;
    for (let from = oldest * words, to = from; from < end; from = to += words) {
      while (to < end && !records[to + dead]) to += words;
      if (kept < from) records.copyWithin(kept, from, to);
      kept += to - from;
    }
    this.served = this.count = kept / words;
  }
}
