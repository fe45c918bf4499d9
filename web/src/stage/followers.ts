// Keeps plays under the pointer or on an element.
import type { Play } from '../world/index.js';
import { extentOf } from './geometry.js';
import type { ScreenPlace } from './locate.js';
import { type Cleanups, listen, runCleanups } from './mount.js';

type ToWorld = (place: ScreenPlace) => [number, number, number];

const outermost = (page: Document): Document => {
  const frame = page.defaultView?.frameElement;
  return frame ? outermost(frame.ownerDocument) : page;
};

/** Its window and those of its frames. Pointer events stay in the frame that they happen in. */
function windowsIn(page: Document | null): Window[] {
  if (!page?.defaultView) return [];
  const frames = [...page.querySelectorAll('iframe')];
  return [page.defaultView, ...frames.flatMap((frame) => windowsIn(frame.contentDocument))];
}

export const windowsAround = (page: Document) =>
  new Set([...windowsIn(outermost(page)), page.defaultView ?? window]);

export class Followers {
  readonly #leaders = new Map<Play, 'pointer' | Element>();
  /** Those that have met the pointer, and so have a place to draw a line from. */
  readonly #arrived = new WeakSet<Play>();
  readonly #listeners: Cleanups = [];
  #pointer: PointerEvent | undefined;

  constructor(private readonly measure: () => ToWorld) {}

  add(play: Play, leader: 'pointer' | Element, page: Document): void {
    this.#leaders.set(play, leader);
    void play.finished.then(() => {
      this.#leaders.delete(play);
      if (!this.#leaders.size) this.stopListening();
    });
    if (leader !== 'pointer' || this.#listeners.length) return;
    for (const view of windowsAround(page)) {
      for (const type of ['pointermove', 'pointerdown']) listen(this.#listeners, view, type, this.#onPointer);
    }
  }

  /** Runs every frame, because scrolling and the camera move places too. */
  update(): void {
    if (!this.#leaders.size) return;
    const toWorld = this.measure();
    this.#leaders.forEach((leader, play) => this.#move(play, leader, toWorld));
  }

  stopListening(): void {
    runCleanups(this.#listeners);
    this.#pointer = undefined;
  }

  readonly #onPointer = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    this.#pointer = event;
    // A finger that lands did not travel from where the last one left.
    if (event.type === 'pointerdown' && event.pointerType === 'touch') {
      this.#leaders.forEach((leader, play) => leader === 'pointer' && this.#arrived.delete(play));
    }
  };

  #move(play: Play, leader: 'pointer' | Element, toWorld: ToWorld): void {
    // An element that is hidden or removed has no place, and would read as the viewport's corner.
    const place = leader === 'pointer' ? this.#pointer : extentOf(leader).getClientRects().length && leader;
    if (!place || play.done) return;
    const position = toWorld(place);
    if (!this.#arrived.has(play)) play.teleport(position);
    else if (position.some((at, i) => Math.fround(at) !== Math.fround(play.position[i]!)))
      play.moveTo(position);
    this.#arrived.add(play);
  }
}
