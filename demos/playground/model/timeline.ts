import type { Effect, Play, Vec3, World } from 'sparkfield';
import { same } from './json.js';

export const STEPS_A_SECOND = 60;

/** Bounds both the memory that snapshots take and the steps that a seek replays. */
const SNAPSHOTS = 16;

type Snapshot = ReturnType<World['snapshot']>;

export interface Pointing {
  place: Vec3;
  down: boolean;
}

/** One play of an effect that can be wound to any step, by restoring a snapshot and stepping on. */
export class Timeline {
  /** The step that the world is at. */
  step = 0;
  /** How many particles lived at each step reached so far. */
  population: number[] = [];
  /** Milliseconds for a step, smoothed. */
  stepTime = 0;

  /** Where the pointer was at each step, so that scrubbing and edits replay what the visitor did. */
  pointing: (Pointing | undefined)[] = [];

  readonly #world: World;
  readonly #empty: Snapshot;
  #snapshots: Snapshot[] = [];
  #spacing = 1;
  #play?: Play;
  #path?: (seconds: number) => [number, number, number];

  /** @param prepare Adds what the empty world is to have before an effect plays. */
  constructor(
    world: World,
    private readonly prepare?: (effect: Effect) => void,
  ) {
    this.#world = world;
    this.#empty = world.snapshot();
  }

  /** Where the play is. */
  get position(): Vec3 {
    return this.#path?.(this.step / STEPS_A_SECOND) ?? [0, 0, 0];
  }

  /** Starts over. The random numbers are the same each time, so an edit changes only what it edits. */
  start(effect: Effect, steps: number, path?: (seconds: number) => [number, number, number]): void {
    for (const snapshot of this.#snapshots.splice(0)) snapshot.dispose();
    this.#restore(this.#empty);
    this.prepare?.(effect);
    this.#spacing = Math.ceil(steps / SNAPSHOTS);
    this.#path = path;
    this.step = 0;
    this.population = [];
    this.#play = this.#world.play(effect, { position: path?.(0) });
    this.#record();
  }

  /** Notes the pointer for the next steps. If it is not as it was the last time round, what follows changes. */
  point(pointing: Pointing | undefined, steps: number): void {
    const ahead = Array.from({ length: steps }, (_, i) => this.step + i);
    if (ahead.every((step) => same(this.pointing[step], pointing))) return;
    for (const step of ahead) this.pointing[step] = pointing;
    for (const snapshot of this.#snapshots.splice(Math.floor(this.step / this.#spacing) + 1))
      snapshot.dispose();
    this.population.length = this.step + 1;
  }

  /** Winds toward `target` for about `budget` milliseconds at most. True once it is there. */
  seek(target: number, budget: number): boolean {
    const nearest = Math.min(Math.floor(target / this.#spacing), this.#snapshots.length - 1);
    if (target < this.step || nearest * this.#spacing > this.step + 1) {
      this.#restore(this.#snapshots[nearest]!);
      this.step = nearest * this.#spacing;
    }
    const deadline = performance.now() + budget;
    while (this.step < target) {
      if (this.#path && !this.#play?.done) this.#play?.moveTo(this.#path((this.step + 1) / STEPS_A_SECOND));
      this.#world.pointer = this.pointing[this.step]?.place;
      this.#world.pointerDown = !!this.pointing[this.step]?.down;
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

  /** The view stays what the camera shows now. */
  #restore(snapshot: Snapshot): void {
    const { view } = this.#world;
    this.#world.restore(snapshot);
    this.#world.view = view;
  }

  #record(): void {
    this.population[this.step] = this.#world.count;
    if (this.step === this.#snapshots.length * this.#spacing) this.#snapshots.push(this.#world.snapshot());
  }
}
