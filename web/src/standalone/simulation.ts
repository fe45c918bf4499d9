// The order of a step, as in native/runtime/step.cpp. All that a particle does is in the compiled programs.
import type { Origin, Source, Variant } from './compiled.js';
import type { Inputs } from './inputs.js';
import { Pool } from './pool.js';

/** Of one play, as of a world by default. Births beyond it are dropped. */
const capacity = 65535;
const stepsASecond = 60;

export class Simulation {
  readonly pools: readonly Pool[];
  /** Where the play is to be at the end of the next `advance`. */
  readonly target = new Float64Array(3);
  isStopped = false;

  readonly #variant: Variant;
  readonly #inputs: Inputs;
  /** For the births of this step. Those that die in it give none back, which bounds a chain reaction. */
  #room = capacity;
  #refills = 0;

  constructor(variant: Variant, inputs: Inputs) {
    this.#variant = variant;
    this.#inputs = inputs;
    this.pools = variant.kinds.map((kind) => new Pool(kind, inputs));
  }

  get count(): number {
    return this.pools.reduce((sum, pool) => sum + pool.count, 0);
  }

  /** @param prewarm Seconds for which it has already been playing. */
  start(prewarm: number): void {
    const inputs = this.#inputs;
    inputs.began = -prewarm;
    inputs.origin.set(this.target);
    this.#settle();
    this.#spawn(this.#variant.root, 1);
    this.#keepPopulations(true);
    if (prewarm) this.advance(prewarm);
  }

  /** In equal steps that end with the frame, so that the picture is that of the last. A frame may be a little late. */
  advance(seconds: number): void {
    const { origin } = this.#inputs;
    const steps = Math.max(1, Math.ceil(seconds * stepsASecond - 0.2));
    for (let left = steps; left; left--) {
      this.target.forEach((to, axis) => (origin[axis]! += (to - origin[axis]!) / left));
      this.#step(seconds / steps);
    }
  }

  /** Takes the play to its target with no path there. */
  teleport(): void {
    const { origin, oldOrigin, jump } = this.#inputs;
    origin.set(this.target);
    origin.forEach((to, axis) => (jump[axis] = to - oldOrigin[axis]!));
  }

  /** Populations follow a change of size at once. */
  setView(center: readonly number[], size: readonly number[]): void {
    const { viewCenter, viewSize, oldViewSize } = this.#inputs;
    oldViewSize.set(viewSize);
    viewCenter.set(center);
    viewSize.set(size);
    for (const pool of this.pools) if (pool.kind.refit) pool.run(pool.kind.refit);
    this.#keepPopulations(true);
  }

  stop(): void {
    this.isStopped = true;
    for (const pool of this.pools) if (pool.kind.isEndless) pool.sweep(pool.count);
  }

  #step(dt: number): void {
    const inputs = this.#inputs;
    inputs.step = inputs.dt = dt;
    inputs.oldTime = inputs.time;
    inputs.time += dt;
    inputs.isNewborn = false;
    this.#room = capacity - this.count;
    const { neighbors } = this.#variant;
    neighbors?.run(neighbors, this.pools, inputs);
    for (const pool of this.pools) {
      pool.run(pool.kind.step);
      pool.served = 0;
    }
    this.#serveEmitters();
    this.#keepPopulations(false);
    this.#settle();
  }

  #settle(): void {
    const { origin, oldOrigin, jump, params, oldParams } = this.#inputs;
    oldOrigin.set(origin);
    jump.fill(0);
    Object.assign(oldParams, params);
  }

  /** The newborn may emit too, so this goes on until all have. The dead are kept so long, for their last bursts. */
  #serveEmitters(): void {
    for (let pool; (pool = this.pools.find(({ served, count }) => served < count));) {
      const { served, count, kind } = pool;
      pool.served = count;
      for (const source of kind.sources) {
        for (
          let at = served * kind.words;
          source.turns !== undefined && at < count * kind.words;
          at += kind.words
        ) {
          for (let turn = 0; turn < pool.records[at + source.turns]!; turn++)
            this.#spawn(source, this.#countOf(source, pool, at, turn), pool, at);
        }
      }
    }
    for (const pool of this.pools) pool.sweep();
  }

  /** Asks for what each population lacks, and ends what it has too much of. */
  #keepPopulations(hasHeadStart: boolean): void {
    const root = this.pools[this.#variant.root.target]!;
    this.#inputs.headStart = +hasHeadStart;
    for (const source of root.kind.sources) {
      if (source.turns !== undefined || !root.count) continue;
      const pool = this.pools[source.target]!;
      const lack = this.#countOf(source, root, 0, this.#refills) - pool.count;
      if (lack < 0) pool.sweep(-lack);
      if (!(lack > 0)) continue;
      this.#refills++;
      this.#spawn(source, lack, root);
      this.#serveEmitters();
    }
  }

  #countOf(source: Source, emitters: Pool, at: number, turn: number): number {
    const inputs = this.#inputs;
    inputs.turn = turn;
    source.count(inputs, emitters.records, at);
    return inputs.count;
  }

  /** Each of the newborn then takes the part of the step that it has lived. A start particle takes none. */
  #spawn(source: Origin, wanted: number, emitters?: Pool, at?: number): void {
    const inputs = this.#inputs;
    const pool = this.pools[source.target]!;
    const { step, firstStep = step, words, dt, isEndless } = pool.kind;
    const count = Math.min(wanted, this.#room);
    if (!(count >= 1) || (isEndless && this.isStopped)) return;
    this.#room -= count;
    inputs.source = source;
    inputs.count = count;
    const first = pool.append(count);
    pool.run(source.birth, first, count, emitters?.records, at);
    inputs.isNewborn = true;
    const dtOf = (born: number) => pool.records[born * words + dt]!;
    for (let from = first, to = first + 1; emitters && from < pool.count; from = to++) {
      inputs.dt = dtOf(from);
      while (to < pool.count && dtOf(to) === inputs.dt) to++;
      pool.run(firstStep, from, to - from);
    }
  }
}
