// Keeps `world.pointer` under a mouse, a pen or a finger.
import type { World } from '../world/index.js';
import { watchRestores } from '../world/internals.js';
import type { ScreenPlace } from './locate.js';
import { PointerTracker } from './pointer-tracker.js';
import { withinWorld } from './view.js';

/** The point of the world that shows at a place, unless that is off the canvas. */
type Find = (place: ScreenPlace) => readonly number[] | undefined;

export class PointerWatch {
  readonly #tracker: PointerTracker;
  /** What the world was last told. Only a change is passed on, so a page can set its own meanwhile. */
  #told: string | undefined = '';
  /** The pointers that came from here. A snapshot may bring back any of them. */
  readonly #own = new WeakSet<object>();
  readonly #wasRestored: () => boolean;

  constructor(
    private readonly world: World,
    page: Document,
    private readonly find: Find,
    /** The pointer may have moved through the world. */
    stir?: () => void,
  ) {
    this.#tracker = new PointerTracker(page, stir);
    this.#wasRestored = watchRestores(world);
  }

  /** Starts or stops listening. */
  want(wanted: boolean): void {
    if (wanted) return this.#tracker.start();
    if (!this.#tracker.isListening) return;
    this.stop();
    this.update();
  }

  stop(): void {
    this.#tracker.stop();
  }

  /** Runs every frame, because scrolling and the camera move the pointer through the world too. */
  update(): void {
    const [place, down] = this.#tracker.take();
    const point = place && this.find(place);
    const { pointer } = this.world;
    if (this.#wasRestored() && (!pointer || this.#own.has(pointer))) this.#told = undefined;
    if (this.#told === (this.#told = point ? [point, down].join() : '')) return;
    this.world.pointer = point && withinWorld(point);
    if (this.world.pointer) this.#own.add(this.world.pointer);
    this.world.pointerDown = !!point && down;
  }
}
