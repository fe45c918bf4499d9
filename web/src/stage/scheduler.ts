// Decides whether a stage needs another frame, and whether time moves in it.
import type { World } from '../world/index.js';
import { Loop } from './pacing.js';
import { ReducedMotion } from './reduced-motion.js';
import { Rest } from './rest.js';

/** What a scheduler needs of its stage. */
interface Owner {
  /** Whether it is live, on its own clock, and in sight. */
  canDraw(): boolean;
  /** Whether its last picture had any particles. */
  showsParticles(): boolean;
  /** The length of a CSS pixel in the world. */
  pixel(): number;
  /** As a `Loop` calls it. */
  frame(elapsed: number, delay: number): void;
  /** Follows each frame, even one that failed. */
  afterFrame(): void;
  failed(error: Error): void;
}

export class Scheduler {
  readonly loop: Loop;
  readonly rest: Rest;
  readonly reducedMotion: ReducedMotion;
  /** The picture does not show the world as it is. */
  isStale = true;
  #isPaused = false;
  #isInFrame = false;

  constructor(
    private readonly world: World,
    private readonly owner: Owner,
  ) {
    this.loop = new Loop(
      () => this.#wantsFrame,
      (elapsed, delay) => this.#frame(elapsed, delay),
    );
    this.rest = new Rest(world, () => owner.pixel());
    this.reducedMotion = new ReducedMotion(world, this.wake);
  }

  get isInFrame(): boolean {
    return this.#isInFrame;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  set isPaused(isPaused: boolean) {
    this.#isPaused = isPaused;
    this.loop.update();
  }

  get isMoving(): boolean {
    if (this.#isPaused) return false;
    // The picture is up to a step behind the world, so particles show for a moment after their play has ended.
    if (!this.world.playing) return this.owner.showsParticles();
    return !this.reducedMotion.active && !this.rest.isReached;
  }

  /** For what changes the picture. What the stage's own frame changes is no reason to leave a rest. */
  readonly wake = () => {
    this.isStale = true;
    if (!this.#isInFrame) this.rest.disturb();
    this.loop.update();
  };

  /** For what only a step takes in. */
  readonly stir = () => {
    this.rest.disturb();
    if (!this.#isPaused && this.world.playing) this.wake();
  };

  /** For work that has no caller to throw to. It would fail again every frame, so the stage pauses. */
  guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#isPaused = true;
      this.isStale = false;
      this.owner.failed(error as Error);
    }
  }

  get #wantsFrame(): boolean {
    return (
      this.owner.canDraw() && (this.isStale || this.isMoving || (this.reducedMotion.isDue && !this.#isPaused))
    );
  }

  #frame(elapsed: number, delay: number): void {
    this.#isInFrame = true;
    this.guarded(() => this.owner.frame(elapsed, delay));
    this.#isInFrame = false;
    this.owner.afterFrame();
  }
}
