// Chooses the count. It climbs one at a time, so no frame is much slower than one that it has measured.

/** Milliseconds a frame, under which it climbs and over which it backs off. */
const usualPace = { quick: 20, slow: 28 };
// A count is at most 2.5 times the last, so a climb costs no more than a few frames of 0.2 s.
const bearable = { quick: 75, slow: 75 };

export class Governor {
  count;
  /** What the visitor asked for. @type {number | undefined} */
  chosen;
  /** The count that proved too much, and why. @type {{ count: number, cause: string } | undefined} */
  limit;
  /** The last frame time at this count. It takes two to decide, since one may hold a stall. */
  #last = NaN;

  #counts;
  #first;
  #smooth;

  /**
   * @param {number[]} counts In rising order. Those under `first` are only for a device that cannot carry that many.
   * @param {number} first
   */
  constructor(counts, first, smooth = usualPace) {
    this.#counts = counts;
    this.count = this.#first = first;
    this.#smooth = smooth;
  }

  /** @param {number} count */
  choose(count) {
    this.chosen = count;
    this.limit = undefined;
    this.#moveTo(Math.min(this.count, count));
  }

  /** Starts low again, and forgets what was too much. */
  reset() {
    this.limit = undefined;
    this.#moveTo(Math.min(this.count, this.#first));
  }

  /** Leaves the present count for good. @param {string} cause @param {number} [safe] A count to stay under. */
  backOff(cause, safe = Infinity) {
    this.limit = { count: this.count, cause };
    this.#moveTo(this.#counts.findLast((count) => count < Math.min(this.count, safe)) ?? this.#counts[0]);
  }

  /** @param {{ frame: number, live: number }} reading @param {boolean} isFull Whether all the particles are there. */
  read({ frame, live }, isFull) {
    const [best, worst] = [Math.min(frame, this.#last), Math.max(frame, this.#last)];
    this.#last = frame;
    const { slow } = this.#paceFor(this.count);
    if (best > slow) return this.backOff('frames were too slow', (live * slow) / best);

    const next = this.#counts[this.#counts.indexOf(this.count) + 1];
    const isWanted = next <= (this.chosen ?? Infinity) && next < (this.limit?.count ?? Infinity);
    if (isFull && isWanted && worst < this.#paceFor(next).quick) this.#moveTo(next);
  }

  /** @param {number} count */
  #paceFor(count) {
    return this.chosen || count <= this.#first ? bearable : this.#smooth;
  }

  /** @param {number} count */
  #moveTo(count) {
    this.count = count;
    this.#last = NaN;
  }
}
