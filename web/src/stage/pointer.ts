// Keeps `world.pointer` under a mouse, a pen or a finger. It only listens, so it blocks nothing.
import type { World } from '../world/index.js';
import { watchRestores } from '../world/internals.js';
import { listenAround } from './frames.js';
import type { ScreenPlace } from './locate.js';
import { type Cleanups, runCleanups } from './mount.js';
import { withinWorld } from './view.js';

/** The point of the world that shows at a place, unless that is off the canvas. */
type Find = (place: ScreenPlace) => readonly number[] | undefined;

export class PointerWatch {
  readonly #listeners: Cleanups = [];
  #place: ScreenPlace | undefined;
  #down = false;
  /** A press since the last frame. A tap can be over before a frame sees it. */
  #press: ScreenPlace | undefined;
  /** What the world was last told. Only a change is passed on, so a page can set its own meanwhile. */
  #told: string | undefined = '';
  /** The pointers that came from here. A snapshot may bring back any of them. */
  readonly #own = new WeakSet<object>();
  readonly #wasRestored: () => boolean;

  constructor(
    private readonly world: World,
    private readonly page: Document,
    private readonly find: Find,
    /** The pointer may have moved through the world. */
    private readonly stir = () => {},
  ) {
    this.#wasRestored = watchRestores(world);
  }

  /** Starts or stops listening. */
  want(wanted: boolean): void {
    if (wanted === this.#listeners.length > 0) return;
    if (!wanted) {
      this.stop();
      return this.update();
    }
    const listeners = this.#listeners;
    listenAround(
      listeners,
      this.page,
      ['pointerdown', 'pointermove', 'pointerup', 'pointerout'],
      this.#onPointer,
    );
    // Once a finger scrolls the page, only these tell where it is and when it lifts.
    listenAround(listeners, this.page, ['touchmove', 'touchend', 'touchcancel'], this.#onTouch);
    listenAround(listeners, this.page, ['scroll'], () => this.#place && this.stir());
  }

  stop(): void {
    runCleanups(this.#listeners);
    this.#place = this.#press = undefined;
  }

  /** Runs every frame, because scrolling and the camera move the pointer through the world too. */
  update(): void {
    const place = this.#place ?? this.#press;
    const point = place && this.find(place);
    const down = this.#down || !!this.#press;
    this.#press = undefined;
    const { pointer } = this.world;
    if (this.#wasRestored() && (!pointer || this.#own.has(pointer))) this.#told = undefined;
    if (this.#told === (this.#told = point ? [point, down].join() : '')) return;
    this.world.pointer = point && withinWorld(point);
    if (this.world.pointer) this.#own.add(this.world.pointer);
    this.world.pointerDown = !!point && down;
  }

  readonly #onPointer = (event: PointerEvent) => {
    const { type } = event;
    const isFinger = event.pointerType === 'touch';
    if (!event.isPrimary || (type === 'pointerout' && (isFinger || event.relatedTarget))) return;
    this.#place = type === 'pointerout' || (isFinger && type === 'pointerup') ? undefined : event;
    this.#down = event.buttons > 0;
    if (type === 'pointerdown') this.#press = event;
    this.stir();
  };

  readonly #onTouch = (event: TouchEvent) => {
    if (!event.touches.length) this.#place = undefined;
    else if (event.type === 'touchmove' && event.touches.length === 1) this.#place = event;
    this.stir();
  };
}
