// Keeps a world's colliders on elements of the page.
import { checkChoice, checkNoOptions, checkObject, refuse } from '../check.js';
import type { AddedCollider } from '../world/colliders.js';
import type { World } from '../world/index.js';
import { internalsOf, watchRestores } from '../world/internals.js';
import { listenAround } from './frames.js';
import { isElement, type Point } from './locate.js';
import { type Cleanups, runCleanups } from './mount.js';
import { mapperFor } from './on.js';
import type { Vector } from './rig.js';
import { type ColliderShape, type Silhouette, silhouetteOf } from './silhouette.js';

export interface ElementColliderOptions {
  /** By default, an element that paints a box is that box, and any other is its letters. */
  shape?: ColliderShape | undefined;
}

export interface ElementCollider {
  remove(): void;
}

interface Followed extends ElementColliderOptions {
  readonly element: Element;
  solid?: { readonly collider: AddedCollider; readonly key: string; matrix: number[] } | undefined;
}

/** In CSS pixels: how deep a solid is, and how near to it and how slow what lies on it. */
const [depth, pileHeight, restingSpeed] = [4000, 40, 25];

/** From pixels, counted from the middle of the top with y up, to the world. What lies there stays put as it grows. */
function spaceOf({ x, y, width }: DOMRect, toWorld: (point: Point) => Vector): number[] {
  const top = { x: x + width / 2, y };
  const origin = toWorld(top);
  const axis = (right: number, down: number) =>
    toWorld({ x: top.x + right, y: top.y + down }).map((at, k) => (at - origin[k]!) / 100);
  const [u, v] = [axis(100, 0), axis(0, -100)];
  const w = u.map(
    (_, k) => (u[(k + 1) % 3]! * v[(k + 2) % 3]! - u[(k + 2) % 3]! * v[(k + 1) % 3]!) / Math.hypot(...u),
  );
  return [...u, 0, ...v, 0, ...w, 0, ...origin, 1].map(Math.fround);
}

export class ElementColliders {
  readonly #followed = new Set<Followed>();
  readonly #made = new WeakSet<AddedCollider>();
  readonly #listeners: Cleanups = [];
  readonly #wasRestored: () => boolean;

  constructor(
    private readonly world: World,
    private readonly page: Document | undefined,
    private readonly owner: { measure(): (point: Point) => Vector; stir(): void },
  ) {
    this.#wasRestored = watchRestores(world);
  }

  /** An element can move with no event to tell of it. */
  get isFollowing(): boolean {
    return this.#followed.size > 0;
  }

  add(element: Element, options: ElementColliderOptions): ElementCollider {
    if (!this.page || !isElement(element))
      refuse('element', 'an element, on a stage that is in a page', element);
    const { shape } = checkObject(options, 'options', ['shape']);
    if (shape !== undefined) checkChoice(shape, 'shape', ['box', 'text']);
    const followed: Followed = { element, shape };
    this.#followed.add(followed);
    if (!this.#listeners.length)
      listenAround(this.#listeners, this.page, ['scroll'], () => this.owner.stir());
    this.update();
    return {
      remove: (extra?: unknown) => {
        checkNoOptions(extra, 'remove');
        followed.solid?.collider.remove();
        if (this.#followed.delete(followed) && !this.#followed.size) this.stop();
      },
    };
  }

  /** Runs in each frame, and before a prewarm. */
  update(): void {
    if (this.#wasRestored()) this.#startOver();
    if (!this.#followed.size) return;
    const toWorld = this.owner.measure();
    const moves = new Map<AddedCollider, number[]>();
    const reshaped: [Followed, Silhouette, number[]][] = [];
    for (const followed of this.#followed) {
      const { element, shape, solid } = followed;
      const found = silhouetteOf(element, shape);
      const matrix = found && spaceOf(found.rect, mapperFor(element, this.page!, toWorld));
      if (!matrix?.every(Number.isFinite)) {
        solid?.collider.remove();
        followed.solid = undefined;
        continue;
      }
      if (solid?.matrix.some((entry, k) => entry !== matrix[k]))
        moves.set(solid.collider, (solid.matrix = matrix));
      if (solid?.key !== found!.key) reshaped.push([followed, found!, matrix]);
    }
    if (moves.size) this.#jump(moves);
    for (const change of reshaped) this.#reshape(...change);
  }

  stop(): void {
    runCleanups(this.#listeners);
  }

  /** A page scrolls faster than anything flies, so a solid that glided would fling what it met. */
  #jump(moves: Map<AddedCollider, number[]>): void {
    const pixel = Math.hypot(...[...moves.values()][0]!.slice(0, 3));
    const load = { reach: pileHeight * pixel, speed: restingSpeed * pixel };
    internalsOf(this.world).followColliders(moves, (_, matrix) => ({ matrix, jumps: true }), load);
  }

  #reshape(followed: Followed, silhouette: Silhouette, matrix: number[]): void {
    const { width, height } = silhouette.rect;
    followed.solid?.collider.remove();
    const collider = internalsOf(this.world).colliders.add(
      {
        type: 'mask',
        image: silhouette.draw(),
        center: [0, -height / 2, 0],
        size: [width, height, depth],
        object: followed.element,
      },
      matrix,
    );
    this.#made.add(collider);
    followed.solid = { collider, key: silhouette.key, matrix };
  }

  /** A snapshot has the solids of its own time, and the page has not gone back with it. */
  #startOver(): void {
    const { all } = internalsOf(this.world).colliders;
    const kept = [...this.#followed].map(({ solid }) => solid?.collider);
    for (const collider of all) if (this.#made.has(collider) && !kept.includes(collider)) collider.remove();
    for (const followed of this.#followed) {
      if (followed.solid && all.includes(followed.solid.collider)) followed.solid.matrix = [NaN];
      else followed.solid = undefined;
    }
  }
}
