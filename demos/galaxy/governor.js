// Chooses the count. It climbs one at a time, so no frame is much slower than one that it has measured.
import { counts } from './galaxy.js';

export const firstCount = 100_000;

/** Milliseconds a frame, under which it climbs and over which it backs off. */
const smooth = { quick: 20, slow: 28 };
// A count is at most 2.5 times the last, so a climb costs no more than a few frames of 0.2 s.
const bearable = { quick: 75, slow: 75 };

const below = (/** @type {number} */ limit) => counts.findLast((count) => count < limit) ?? counts[0];

export class Governor {
  count = firstCount;
  /** What the visitor asked for. @type {number | undefined} */
  chosen;
  /** The count that proved too much, and why. @type {{ count: number, cause: string } | undefined} */
  limit;
  /** The last frame time at this count. It takes two to decide, since one may hold a stall. */
  #last = NaN;

  /** @param {number} count */
  choose(count) {
    this.chosen = count;
    this.limit = undefined;
    this.#moveTo(Math.min(this.count, count));
  }

  /** Starts low again, and forgets what was too much. */
  reset() {
    this.limit = undefined;
    this.#moveTo(Math.min(this.count, firstCount));
  }

  /** Leaves the present count for good. @param {string} cause @param {number} [safe] A count to stay under. */
  backOff(cause, safe = Infinity) {
    this.limit = { count: this.count, cause };
    this.#moveTo(below(Math.min(this.count, safe)));
  }

  /** @param {{ frame: number, live: number }} reading @param {boolean} isFull Whether all the stars are there. */
  read({ frame, live }, isFull) {
    const [best, worst] = [Math.min(frame, this.#last), Math.max(frame, this.#last)];
    this.#last = frame;
    const { slow } = this.#paceFor(this.count);
    if (best > slow) return this.backOff('frames were too slow', (live * slow) / best);

    const next = counts[counts.indexOf(this.count) + 1];
    const isWanted = next <= (this.chosen ?? Infinity) && next < (this.limit?.count ?? Infinity);
    if (isFull && isWanted && worst < this.#paceFor(next).quick) this.#moveTo(next);
  }

  /** @param {number} count */
  #paceFor(count) {
    return this.chosen || count <= firstCount ? bearable : smooth;
  }

  /** @param {number} count */
  #moveTo(count) {
    this.count = count;
    this.#last = NaN;
  }
}
