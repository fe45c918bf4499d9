// Keeps plays under the pointer or on an element.
import type { Play, World } from '../world/index.js';
import { Leaders } from '../world/leaders.js';
import { extentOf } from './geometry.js';
import type { ScreenPlace } from './locate.js';
import { type Cleanups, listen, runCleanups } from './mount.js';

type ToWorld = (place: ScreenPlace) => [number, number, number];

type Leader = Element | { readonly pointerIn: Document };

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
  readonly #leaders: Leaders<Leader>;
  /** Those that have met the pointer, and so have a place to draw a line from. */
  readonly #arrived = new WeakSet<Play>();
  readonly #listeners: Cleanups = [];
  #pointer: PointerEvent | undefined;
  #unfinished = 0;

  constructor(
    world: World,
    private readonly measure: () => ToWorld,
  ) {
    this.#leaders = new Leaders(world);
  }

  add(play: Play, leader: 'pointer' | Element, page: Document): void {
    this.#leaders.add(play, leader === 'pointer' ? { pointerIn: page } : leader);
    if (leader === 'pointer') this.#listen(page);
    this.#unfinished++;
    void play.finished.then(() => --this.#unfinished || this.stopListening());
  }

  /** Runs every frame, because scrolling and the camera move places too. */
  update(): void {
    const followers = this.#leaders.followers();
    if (!followers.length) return this.stopListening();
    const toWorld = this.measure();
    for (const { play, leader } of followers) this.#move(play, leader, toWorld);
  }

  stopListening(): void {
    runCleanups(this.#listeners);
    this.#pointer = undefined;
  }

  #listen(page: Document): void {
    if (this.#listeners.length) return;
    for (const view of windowsAround(page)) {
      for (const type of ['pointermove', 'pointerdown']) listen(this.#listeners, view, type, this.#onPointer);
    }
  }

  readonly #onPointer = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    this.#pointer = event;
    // A finger that lands did not travel from where the last one left.
    if (event.type === 'pointerdown' && event.pointerType === 'touch') {
      for (const { play, leader } of this.#leaders.followers())
        if ('pointerIn' in leader) this.#arrived.delete(play);
    }
  };

  #move(play: Play, leader: Leader, toWorld: ToWorld): void {
    // A restore may have brought the play back after the listening stopped.
    if ('pointerIn' in leader) this.#listen(leader.pointerIn);
    // An element that is hidden or removed has no place, and would read as the viewport's corner.
    const place = 'pointerIn' in leader ? this.#pointer : extentOf(leader).getClientRects().length && leader;
    if (!place) return;
    const position = toWorld(place);
    if (!this.#arrived.has(play)) play.teleport(position);
    else if (position.some((at, i) => Math.fround(at) !== Math.fround(play.position[i]!)))
      play.moveTo(position);
    this.#arrived.add(play);
  }
}
