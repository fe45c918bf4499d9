// Keeps plays under the pointer or on an element.
import type { Play, World } from '../world/index.js';
import { Leaders } from '../world/leaders.js';
import { PlayHandle } from '../world/play.js';
import { listenAround } from './frames.js';
import { hasPlace } from './geometry.js';
import type { ScreenPlace } from './locate.js';
import { type Cleanups, runCleanups } from './mount.js';

type ToWorld = (place: ScreenPlace) => [number, number, number];

type Leader = Element | { readonly pointerIn: Document };

/** What followers need of their stage. */
interface Owner {
  measure(): ToWorld;
  /** Whether the visitor wants no motion. */
  isStill(): boolean;
  /** A leader may have moved. */
  stir(): void;
}

export class Followers {
  readonly #leaders: Leaders<Leader>;
  /** Those that have met the pointer, and so have a place to draw a line from. */
  readonly #arrived = new WeakSet<Play>();
  /** Those that have nowhere to be until there is a pointer. */
  readonly #unplaced = new WeakSet<Play>();
  readonly #pointerListeners: Cleanups = [];
  readonly #scrollListeners: Cleanups = [];
  #pointer: PointerEvent | undefined;
  #unfinished = 0;

  constructor(
    world: World,
    private readonly owner: Owner,
  ) {
    this.#leaders = new Leaders(world);
  }

  /** Whether any is on a leader, which can move with no event to tell of it. */
  get isFollowing(): boolean {
    for (const { play } of this.#leaders.followers()) if (!PlayHandle.holdOf(play)) return true;
    return false;
  }

  add(play: Play, leader: 'pointer' | Element, page: Document, isPlaced: boolean): void {
    this.#leaders.add(play, leader === 'pointer' ? { pointerIn: page } : leader);
    if (leader === 'pointer') {
      this.#listen(page);
      // One that ends by itself does not wait, or on a page with no pointer it would never finish.
      if (!isPlaced && play.endless) this.#unplaced.add(play);
      this.#holdBack(play);
    } else if (!this.#scrollListeners.length) {
      // A still has no frames in which to notice.
      listenAround(this.#scrollListeners, page, ['scroll'], () => this.owner.stir());
    }
    this.#unfinished++;
    void play.finished.then(() => --this.#unfinished || this.stopListening());
  }

  /** Runs every frame, because scrolling and the camera move places too. */
  update(): void {
    const followers = this.#leaders.followers();
    if (!followers.length) return this.stopListening();
    const toWorld = this.owner.measure();
    for (const { play, leader } of followers) this.#move(play, leader, toWorld);
  }

  stopListening(): void {
    runCleanups(this.#pointerListeners);
    runCleanups(this.#scrollListeners);
    this.#pointer = undefined;
  }

  #listen(page: Document): void {
    if (!this.#pointerListeners.length)
      listenAround(this.#pointerListeners, page, ['pointermove', 'pointerdown'], this.#onPointer);
  }

  readonly #onPointer = (event: PointerEvent) => {
    if (!event.isPrimary) return;
    this.#pointer = event;
    // A finger that lands did not travel from where the last one left.
    if (event.type === 'pointerdown' && event.pointerType === 'touch') {
      for (const { play, leader } of this.#leaders.followers())
        if ('pointerIn' in leader) this.#arrived.delete(play);
    }
    if (!this.owner.isStill()) this.owner.stir();
  };

  /** Keeps a play out of sight while it has no pointer to follow. Says whether it does. */
  #holdBack(play: Play): boolean {
    // The page may also have moved it by itself.
    if (this.#pointer || play.position.some(Boolean)) this.#unplaced.delete(play);
    const isHeld = this.owner.isStill() || this.#unplaced.has(play);
    PlayHandle.hold(play, isHeld ? 'stilled' : undefined);
    if (!isHeld) return false;
    this.#arrived.delete(play);
    if (!play.endless) play.clear(); // It was stopped, and has nothing in sight to play out.
    return true;
  }

  #move(play: Play, leader: Leader, toWorld: ToWorld): void {
    if ('pointerIn' in leader) {
      this.#listen(leader.pointerIn); // A restore may have brought the play back after the listening stopped.
      if (this.#holdBack(play)) return;
    }
    const place = 'pointerIn' in leader ? this.#pointer : hasPlace(leader) && leader;
    if (!place) return;
    const position = toWorld(place);
    if (!this.#arrived.has(play)) play.teleport(position);
    else if (position.some((at, i) => Math.fround(at) !== Math.fround(play.position[i]!)))
      play.moveTo(position);
    this.#arrived.add(play);
  }
}
