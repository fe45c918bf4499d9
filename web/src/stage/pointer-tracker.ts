// Where a mouse, a pen or a finger is. It only listens, so it blocks nothing.
import { listenAround } from './frames.js';
import type { ScreenPlace } from './locate.js';
import { type Cleanups, runCleanups } from './mount.js';

export class PointerTracker {
  readonly #listeners: Cleanups = [];
  #place: ScreenPlace | undefined;
  #down = false;
  /** A press since the last frame. A tap can be over before a frame sees it. */
  #press: ScreenPlace | undefined;

  constructor(
    private readonly page: Document,
    /** The pointer may have moved over the page's content. */
    private readonly stir = () => {},
  ) {}

  get isListening(): boolean {
    return this.#listeners.length > 0;
  }

  start(): void {
    if (this.isListening) return;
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

  /** Once a frame. With no pointer on the page there is no place. */
  take(): [place: ScreenPlace | undefined, isDown: boolean] {
    const press = this.#press;
    this.#press = undefined;
    return [this.#place ?? press, this.#down || !!press];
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
