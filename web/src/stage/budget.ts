// Thins births while frames take too long.

/** A frame that comes this late is on time for a 60 Hz screen, whatever the budget. */
const onTime = 20;
/** Low-power modes show 30 frames a second. Anything slower is lateness. */
const slowestPeriod = 34;
/** How many frames in a row show that the screen is quicker than was thought, and slower. */
const [quickRun, slowRun] = [5, 45];

export class Budget {
  /** The screen's time for a frame, which no browser tells. */
  #period = slowestPeriod;
  #quick = { frames: 0, longest: 0 };
  #slow = { frames: 0, density: 1 };

  constructor(private readonly milliseconds: number) {}

  /**
   * The share of births for the next frame: down quickly while over budget, and slowly back.
   * @param delay How long the browser took to come back, which is all that shows of a busy GPU.
   */
  nextDensity(density: number, work: number, delay: number): number {
    this.#noticeQuickerScreen(delay);
    const busy = work > this.milliseconds;
    const late = delay > Math.max(1.1 * this.milliseconds, 1.2 * this.#period, onTime);

    const slow = this.#slow;
    if (busy || !late || delay > 1.2 * slowestPeriod) slow.frames = 0;
    else if (!slow.frames++) slow.density = density;
    // Thinning has not helped, so it is the screen that has slowed down.
    if (slow.frames === slowRun) {
      this.#period = slowestPeriod;
      return slow.density;
    }
    return busy || late ? Math.max(0.1, density * 0.97) : Math.min(1, density + 0.003);
  }

  #noticeQuickerScreen(delay: number): void {
    const quick = this.#quick;
    if (delay > 0.8 * this.#period) quick.frames = 0;
    else quick.longest = quick.frames++ ? Math.max(quick.longest, delay) : delay;
    if (quick.frames < quickRun) return;
    this.#period = quick.longest;
    quick.frames = 0;
  }
}
