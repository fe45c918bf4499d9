// When a stage draws.

/** The milliseconds that the first frame after a rest covers. With none, a new play would show nothing in it. */
const firstFrame = 1000 / 60;

/** Calls `frame` once for each frame that the browser shows, for as long as `wanted` holds. */
export class Loop {
  maxFps = Infinity;
  #request = 0;
  /** When the last frame ran, and when the next may. Both are unknown after a rest. */
  #last: number | undefined;
  #due = 0;
  #justDrew = false;
  #delay = 0;

  /**
   * @param frame Gets the milliseconds since the last frame, and how long the browser took to come
   * back after that frame. The two differ only under a cap.
   */
  constructor(
    private readonly wanted: () => boolean,
    private readonly frame: (elapsed: number, delay: number) => void,
  ) {}

  /** Starts or stops, as `wanted` now says. */
  update(): void {
    if (this.wanted()) {
      this.#request ||= requestAnimationFrame(this.#tick);
    } else {
      if (this.#request) cancelAnimationFrame(this.#request);
      this.#request = 0;
      this.#last = undefined;
    }
  }

  readonly #tick = (now: number) => {
    this.#request = 0;
    const resumed = this.#last === undefined;
    const elapsed = this.#last === undefined ? firstFrame : Math.max(0, now - this.#last);
    if (this.#justDrew) this.#delay = elapsed;
    // The slack keeps a cap of 30 from slipping to every third frame of a 60 Hz screen.
    this.#justDrew = resumed || now > this.#due - 2;
    if (this.#justDrew) {
      const period = 1000 / this.maxFps;
      this.#due = (resumed || now - this.#due > period ? now : this.#due) + period;
      this.#last = now;
      this.frame(elapsed, this.#delay);
    }
    this.update();
  };
}
