// Keeps plays under the pointer, or on an element or some text.
import type { Play, World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import { Leaders } from '../world/leaders.js';
import { PlayHandle } from '../world/play.js';
import { listenAround } from './frames.js';
import { hasPlace } from './geometry.js';
import { isElement, type ScreenPlace } from './locate.js';
import { type Cleanups, runCleanups } from './mount.js';
import { mapperFor, measureOn } from './on.js';

type ToWorld = (place: ScreenPlace) => [number, number, number];

/** `page` is the stage's. */
interface On {
  readonly on: Element | Range;
  readonly page: Document;
}

type Leader = Element | On | { readonly pointerIn: Document };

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
  /** The last target of each that is on something, and the restores until then. */
  readonly #targets = new WeakMap<Play, string>();
  readonly #pointerListeners: Cleanups = [];
  readonly #scrollListeners: Cleanups = [];
  #pointer: PointerEvent | undefined;
  #unfinished = 0;

  constructor(
    private readonly world: World,
    private readonly owner: Owner,
  ) {
    this.#leaders = new Leaders(world);
  }

  /** Whether any is on a leader, which can move with no event to tell of it. */
  get isFollowing(): boolean {
    for (const { play } of this.#leaders.followers()) if (PlayHandle.holdOf(play) !== 'stilled') return true;
    return false;
  }

  measure(on: Element | Range, page: Document, scale: number, toWorld = this.owner.measure()) {
    return measureOn(on, mapperFor(on, page, toWorld), scale);
  }

  add(play: Play, leader: 'pointer' | Element | On, page: Document, isPlaced: boolean): void {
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
    if (typeof leader === 'object' && !isElement(leader)) this.#keepOn(play, leader);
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
    if (isElement(leader)) return hasPlace(leader) ? this.#take(play, toWorld(leader)) : undefined;
    if ('on' in leader) return this.#keepOn(play, leader, toWorld);
    this.#listen(leader.pointerIn); // A restore may have brought the play back after the listening stopped.
    if (!this.#holdBack(play) && this.#pointer) this.#take(play, toWorld(this.#pointer));
  }

  /** It is out of sight while what it is on is. */
  #keepOn(play: Play, { on, page }: On, toWorld?: ToWorld): void {
    const found = this.measure(on, page, play.scale, toWorld);
    PlayHandle.hold(play, found ? undefined : 'unseen');
    if (!found) return void this.#arrived.delete(play);
    this.#take(play, found.position);
    const key = JSON.stringify([found.target, internalsOf(this.world).restores], (_, value: unknown) =>
      typeof value === 'number' ? Math.fround(value) : value,
    );
    if (key !== this.#targets.get(play)) play.setTarget(found.target);
    this.#targets.set(play, key);
  }

  #take(play: Play, position: ReturnType<ToWorld>): void {
    if (!this.#arrived.has(play)) play.teleport(position);
    else if (position.some((at, i) => Math.fround(at) !== Math.fround(play.position[i]!)))
      play.moveTo(position);
    this.#arrived.add(play);
  }
}
