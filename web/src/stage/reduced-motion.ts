// What `prefers-reduced-motion` does: an endless effect becomes one still picture, and any other ends.
import type { Effect } from '../effect/index.js';
import type { Play, PlayOptions, World } from '../world/index.js';
import { type Cleanups, listen } from './mount.js';

/** Seconds that an endless effect runs, unseen, before its still is taken. */
const warmUp = 4;

export class ReducedMotion {
  readonly #plays = new Set<Play>();
  readonly #world: World;
  /** As of the last `change` event. Reading the query itself can make Chromium skip that event. */
  active = false;

  constructor(world: World) {
    this.#world = world;
  }

  watch(cleanups: Cleanups, changed: () => void): void {
    const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');
    if (!query) return;
    this.active = query.matches;
    listen(cleanups, query, 'change', () => {
      this.active = query.matches;
      changed();
    });
  }

  play(effect: Effect, options: PlayOptions): Play {
    let play = this.#world.play(effect, options);
    if (this.active && play.endless && (options.prewarm ?? 0) < warmUp) {
      const cold = play; // Only a play can tell whether its effect is endless.
      play = this.#world.play(effect, { ...options, prewarm: warmUp });
      cold.clear();
    }
    this.#plays.add(play);
    void play.finished.then(() => this.#plays.delete(play));
    this.settle();
    return play;
  }

  /** Ends the plays that are waiting for time to pass. */
  settle(): void {
    if (!this.active) return;
    for (const play of this.#plays) {
      if (!play.endless && this.#plays.delete(play)) play.clear();
    }
  }
}
