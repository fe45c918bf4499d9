// What `prefers-reduced-motion` does to the plays of a world.
import type { Effect } from '../effect/index.js';
import type { Params, Play, PlayOptions, World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import { lull, warmUp, watchMotionPreference } from './motion-preference.js';
import type { Cleanups } from './mount.js';

/** What a play's still shows. */
interface Still {
  readonly params: Params;
  readonly key: string;
}

const stillOf = (play: Play, params: Params): Still => ({
  params,
  key: JSON.stringify([play.position, play.quaternion, play.scale, params]),
});

export class ReducedMotion {
  readonly #plays = new Set<Play>();
  readonly #world: World;
  readonly #wake: () => void;
  #stills = new WeakMap<Play, Still>();
  /** Those whose still no longer shows what was asked for. */
  readonly #outdated = new Set<Play>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Whether `retake` has work to do now. */
  isDue = false;
  active = false;

  constructor(world: World, wake: () => void) {
    this.#world = world;
    this.#wake = wake;
  }

  watch(cleanups: Cleanups): void {
    this.active = watchMotionPreference(cleanups, (isStill) => {
      this.active = isStill;
      this.#stills = new WeakMap();
      this.#outdated.clear();
      this.#wake();
    });
    cleanups.push(() => clearTimeout(this.#timer));
  }

  play(effect: Effect, options: PlayOptions): Play {
    let play = this.#world.play(effect, options);
    if (this.active && play.endless && (options.prewarm ?? 0) < warmUp) {
      const cold = play; // Only a play can tell whether its effect is endless.
      play = this.#world.play(effect, { ...options, prewarm: warmUp });
      cold.clear();
    }
    if (this.active) this.#stills.set(play, stillOf(play, { ...options.params }));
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

  steered(play: Play, params?: Params): void {
    if (!this.active || !play.endless) return;
    const before = this.#stills.get(play);
    const still = stillOf(play, { ...before?.params, ...params });
    if (still.key === before?.key) return;
    this.#stills.set(play, still);
    this.#outdated.add(play);
    this.isDue ||= this.#timer === undefined;
    this.#awaitLull();
  }

  /** Runs the plays that have changed on, unseen, to a new still. The others stay as they are. */
  retake(): void {
    if (!this.isDue) return;
    this.isDue = false;
    if (!this.#outdated.size) return;
    const internals = internalsOf(this.#world);
    const others = internals.plays().filter((play) => !this.#outdated.has(play) && !play.paused);
    this.#outdated.clear();
    for (const play of others) play.paused = true;
    try {
      internals.runSilently(warmUp);
    } finally {
      for (const play of others) play.paused = false;
    }
    this.#awaitLull(); // The time that this took was no lull.
  }

  #awaitLull(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.isDue = this.#outdated.size > 0;
      if (this.isDue) this.#wake();
    }, lull);
  }
}
