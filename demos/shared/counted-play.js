// A scene for climb.js: one play of an effect that has a parameter `count`.

export class CountedPlay {
  #stage;
  #options;
  /** @type {import('sparkfield').Play | undefined} */
  #play;
  #count = 0;
  #fullAt = 0;

  /**
   * @param {import('sparkfield').Stage} stage
   * @param {{ effect: import('sparkfield').Effect, fillTime: number, step: number, restarts: boolean }} options
   *   `step` is the longest that it bears, and `restarts` says that it takes its count only at its start.
   */
  constructor(stage, options) {
    this.#stage = stage;
    this.#options = options;
  }

  get isFull() {
    return this.#stage.world.time >= this.#fullAt;
  }

  /** @param {number} count */
  show(count) {
    const { effect, fillTime, restarts } = this.#options;
    if (count === this.#count) return;
    // What is too much for the device must go at once.
    if (restarts || count < this.#count) this.#play?.clear();
    if (!this.#play || this.#play.done) this.#play = this.#stage.play(effect, { params: { count } });
    else this.#play.set({ count });
    this.#count = count;
    this.#fullAt = this.#stage.world.time + fillTime;
  }

  /** @param {number} seconds */
  skip(seconds) {
    const { step } = this.#options;
    for (let left = Math.round(seconds / step); left > 0; left--) this.#stage.world.step(step);
    this.#stage.render();
  }
}
