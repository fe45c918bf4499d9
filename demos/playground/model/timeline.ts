import type { Effect, Play, World } from 'sparkfield';

export const STEPS_A_SECOND = 60;

/** Bounds both the memory that snapshots take and the steps that a seek replays. */
const SNAPSHOTS = 16;

type Snapshot = ReturnType<World['snapshot']>;

/** One play of an effect that can be wound to any step, by restoring a snapshot and stepping on. */
export class Timeline {
  /** The step that the world is at. */
  step = 0;
  /** How many particles lived at each step reached so far. */
  population: number[] = [];
  /** Milliseconds for a step, smoothed. */
  stepTime = 0;

  readonly #world: World;
  readonly #empty: Snapshot;
  #snapshots: Snapshot[] = [];
  #spacing = 1;
  #play?: Play;
  #path?: (seconds: number) => [number, number, number];

  constructor(world: World) {
    this.#world = world;
    this.#empty = world.snapshot();
  }

  /** Starts over. The random numbers are the same each time, so an edit changes only what it edits. */
  start(effect: Effect, steps: number, path?: (seconds: number) => [number, number, number]): void {
    for (const snapshot of this.#snapshots.splice(0)) snapshot.dispose();
    this.#world.restore(this.#empty);
    this.#spacing = Math.ceil(steps / SNAPSHOTS);
    this.#path = path;
    this.step = 0;
    this.population = [];
    this.#play = this.#world.play(effect, { position: path?.(0) });
    this.#record();
  }

  /** Winds toward `target` for about `budget` milliseconds at most. True once it is there. */
  seek(target: number, budget: number): boolean {
    const nearest = Math.min(Math.floor(target / this.#spacing), this.#snapshots.length - 1);
    if (target < this.step || nearest * this.#spacing > this.step + 1) {
      this.#world.restore(this.#snapshots[nearest]!);
      this.step = nearest * this.#spacing;
    }
    const deadline = performance.now() + budget;
    while (this.step < target) {
      if (this.#path && !this.#play?.done) this.#play?.moveTo(this.#path((this.step + 1) / STEPS_A_SECOND));
      const before = performance.now();
      this.#world.step(1 / STEPS_A_SECOND);
      const after = performance.now();
      this.stepTime += (after - before - this.stepTime) / 16;
      this.step++;
      this.#record();
      if (after > deadline) break;
    }
    return this.step === target;
  }

  #record(): void {
    this.population[this.step] = this.#world.count;
    if (this.step === this.#snapshots.length * this.#spacing) this.#snapshots.push(this.#world.snapshot());
  }
}
