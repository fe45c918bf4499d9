// Plays an effect out of sight, and gives its frames one by one.
import type { Effect } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';
import { createPen, type Pen } from '../sprites/pen.js';
import { createStage, type Stage } from '../stage/index.js';
import { warmUp } from '../stage/motion-preference.js';
import { type Cleanups, runCleanups } from '../stage/mount.js';
import type { Play } from '../world/index.js';
import { type Settings, tooLarge } from './options.js';

/** In seconds. */
const [usualDuration, longestMeasured, longestBlend] = [4, 60, 1.5];

/** Lets the page paint, and hear a click on its cancel button. A timer would be slowed in a hidden tab. */
async function yieldToPage(signal: AbortSignal | undefined): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  signal?.throwIfAborted();
}

export class Capture {
  readonly #cleanups: Cleanups = [];
  #stage!: Stage;
  #play!: Play;

  private constructor(
    private readonly effect: Effect,
    private readonly settings: Settings,
  ) {}

  /** All that it made is freed when `work` has settled. */
  static async run<Result>(
    effect: Effect,
    settings: Settings,
    work: (capture: Capture) => Promise<Result>,
  ): Promise<Result> {
    const capture = new Capture(effect, settings);
    try {
      [capture.#stage, capture.#play] = await capture.#open();
      const result = await work(capture);
      settings.signal?.throwIfAborted();
      settings.onProgress?.(1);
      return result;
    } finally {
      runCleanups(capture.#cleanups);
    }
  }

  /** In seconds. That of an effect that ends by itself is found by playing it through. */
  async duration(): Promise<number> {
    const { duration, signal } = this.settings;
    if (duration || this.#play.endless) return duration ?? usualDuration;
    const { world } = this.#stage;
    const start = world.snapshot();
    for (let steps = 1; !this.#play.done && world.time - start.time < longestMeasured; steps++) {
      world.advance(1 / 60);
      if (steps % 30 === 0) await yieldToPage(signal);
    }
    const seconds = world.time - start.time;
    world.restore(start);
    start.dispose();
    return Math.max(seconds, 1 / 60);
  }

  /** The same pen each time, with the picture `seconds` further on. */
  async *frames(count: number, seconds: number): AsyncGenerator<[pen: Pen, index: number]> {
    const { width, height, loop, signal, onProgress } = this.settings;
    const pen = createPen(width, height);
    const blended = loop ? Math.floor(Math.min(longestBlend / seconds, count / 3)) : 0;
    // What comes just before the first frame fades in over the last ones. A twin with the same seed plays that again.
    const leadIn = this.#play.endless ? blended : 0;
    const twin = leadIn ? (await this.#open())[0] : undefined;
    for (let index = -leadIn; index < count; index++) {
      await yieldToPage(signal);
      onProgress?.((index + leadIn) / (count + leadIn));
      const share = Math.max(0, index + blended + 1 - count) / (blended + 1);
      pen.clearRect(0, 0, width, height);
      this.#draw(pen, this.#stage, seconds, 1 - share);
      if (twin && share) this.#draw(pen, twin, seconds, share);
      if (index >= 0) yield [pen, index];
    }
  }

  #draw(pen: Pen, stage: Stage, seconds: number, share: number): void {
    const { frames } = stage.stats;
    stage.advance(seconds);
    if (stage.stats.frames === frames)
      throw new SparkfieldError('no-webgl2', 'The WebGL context was lost. Try again, or at a smaller size.');
    Object.assign(pen, { globalCompositeOperation: 'lighter', globalAlpha: share }).drawImage(
      stage.canvas,
      0,
      0,
    );
  }

  async #open(): Promise<[Stage, Play]> {
    const {
      width,
      height,
      params,
      prewarm,
      signal,
      seed = 1,
      pixelRatio = 1,
      background,
      bloom,
      camera,
      capacity,
    } = this.settings;
    signal?.throwIfAborted();
    const canvas = new OffscreenCanvas(width, height);
    const stage = await createStage(canvas, {
      clock: 'manual',
      seed,
      pixelRatio,
      background,
      bloom,
      camera,
      capacity,
    });
    this.#cleanups.push(() => stage.dispose());
    if (canvas.width !== width || canvas.height !== height)
      throw tooLarge(
        width,
        height,
        `this device draws, which is ${canvas.width} by ${canvas.height} at that shape`,
      );
    await stage.world.load(this.effect, params);
    const play = stage.play(this.effect, { params, prewarm });
    if (prewarm === undefined && play.endless) play.seek(warmUp);
    return [stage, play];
  }
}
