// Gives up sharpness, and then some ambient particles, while frames come late. It takes both back when it can.

/** A median over at least this long, and this many frames, overlooks a stall. */
const [windowMilliseconds, windowFrames] = [500, 8];
/** A frame that takes longer has missed its turn on a 60 Hz screen, and on one that low-power mode holds to 30. */
const [late, lateInLowPower] = [22, 42];
const ratioStep = 0.75;
const densities = [1, 0.85, 0.7, 0.5];
/** Frames must be on time this long before a step back up. The wait doubles whenever that step proves too much. */
const [shortestWait, longestWait] = [2000, 64000];

export class Adaptation {
  /** Multiplies the screen's pixel ratio. */
  sharpness = 1;
  ambientDensity = 1;

  #level = 0;
  readonly #delays: number[] = [];
  #elapsed = 0;
  #onTime = 0;
  #wait = shortestWait;
  /** The last step was up, and has not yet lasted. */
  #isTrying = false;
  /** The median when it last had everything. */
  #atBest = 0;
  #isLowPower = false;

  /**
   * Follows each frame, and says whether anything has changed.
   * @param delay How long the browser took to come back, which is all that shows of a busy GPU.
   * @param ratio The pixel ratio that it may lower.
   * @param period What a cap on the rate allows a frame.
   */
  passed(delay: number, ratio: number, period: number): boolean {
    const delays = this.#delays;
    delays.push(delay);
    if ((this.#elapsed += delay) < windowMilliseconds || delays.length < windowFrames) return false;
    const median = delays.sort((a, b) => a - b)[delays.length >> 1]!;
    const ratioSteps = Math.max(0, Math.ceil(Math.log(ratio) / -Math.log(ratioStep) - 1e-6));
    const lowest = ratioSteps + densities.length - 1;
    if (!this.#level) this.#atBest = median;
    this.#isLowPower &&= median > late;
    const isLate = median > Math.max(this.#isLowPower ? lateInLowPower : late, 1.2 * period);
    const level = isLate ? this.#lower(median, lowest) : this.#raise();
    delays.length = this.#elapsed = 0;

    if (level === this.#level) return false;
    this.#level = level;
    this.sharpness = ratioStep ** Math.min(level, ratioSteps);
    this.ambientDensity = densities[Math.max(0, level - ratioSteps)]!;
    return true;
  }

  #lower(median: number, lowest: number): number {
    if (this.#isTrying) this.#wait = Math.min(2 * this.#wait, longestWait);
    this.#isTrying = false;
    this.#onTime = 0;
    if (this.#level < lowest) return this.#level + 1;
    // Nothing has helped, so it is the screen that is slow.
    this.#isLowPower = median < lateInLowPower && median > 0.9 * this.#atBest;
    return this.#isLowPower ? 0 : lowest;
  }

  #raise(): number {
    if ((this.#onTime += this.#elapsed) < this.#wait) return this.#level;
    if (this.#isTrying) this.#wait = shortestWait;
    this.#onTime = 0;
    this.#isTrying = this.#level > 0;
    return Math.max(0, this.#level - 1);
  }
}
