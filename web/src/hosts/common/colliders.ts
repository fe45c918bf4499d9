// Colliders that are made from objects of the host's scene, or follow them.
import { checkObject, refuse } from '../../check.js';
import type { AddedCollider, ColliderChanges, ColliderOptions, World } from '../../world/index.js';
import { internalsOf, watchRestores } from '../../world/internals.js';
import { Anchor, type Locator } from './attachments.js';

export interface AttachedColliderOptions<Parent> extends ColliderOptions {
  /** The collider follows this object, and is placed and scaled in its space. */
  parent?: Parent | undefined;
}

export interface ObjectColliderOptions
  extends Pick<ColliderChanges, 'layers'>, Pick<ColliderOptions, 'object'> {}

/** What a host's particles have, to put its objects in their way. */
export interface AddsColliders<Parent> {
  /** As `world.addCollider`, and the collider can follow a `parent`. */
  addCollider(options: AttachedColliderOptions<Parent>): AddedCollider;
  /** Makes a collider of an object and its descendants, as they are now. It then follows that object. */
  addCollider(object: Parent, options?: ObjectColliderOptions): AddedCollider;
}

/** What a host's objects are like. */
export interface ObjectKind<Parent> {
  /** For messages. */
  readonly noun: string;
  is(value: unknown): value is Parent;
  /** A collider of its shape, in its own space. */
  solidOf(object: Parent): ColliderOptions;
}

export class HostColliders<Parent> {
  /** It is no part of a snapshot, so a collider that a restore brings back finds its parent here again. */
  readonly #anchors = new WeakMap<AddedCollider, Anchor<Parent>>();
  readonly #following = new Map<AddedCollider, Anchor<Parent>>();
  readonly #wasRestored: () => boolean;

  constructor(
    private readonly world: World,
    private readonly locator: Locator<Parent>,
    private readonly kind: ObjectKind<Parent>,
  ) {
    this.#wasRestored = watchRestores(world);
  }

  add(given: Parent | AttachedColliderOptions<Parent>, options?: ObjectColliderOptions): AddedCollider {
    if (this.kind.is(given)) {
      const more = checkObject(options ?? {}, 'options', ['layers', 'object']);
      return this.#attach(given, { ...this.kind.solidOf(given), ...more });
    }
    const { parent, ...solid } = checkObject(given, 'collider');
    if (options !== undefined) refuse('options', `none, or else ${this.kind.noun} before them`, options);
    if (parent === undefined) return this.world.addCollider(solid);
    return this.kind.is(parent) ? this.#attach(parent, solid) : refuse('parent', this.kind.noun, parent);
  }

  /** Runs before the steps. */
  follow(): void {
    const internals = internalsOf(this.world);
    for (const collider of this.#wasRestored() ? internals.colliders.all : []) {
      const anchor = this.#anchors.get(collider);
      if (anchor) this.#following.set(collider, anchor);
    }
    if (!this.#following.size) return;
    this.locator.begin(false);
    internals.followColliders(this.#following, this.#locate);
  }

  #attach(parent: Parent, solid: ColliderOptions): AddedCollider {
    this.locator.begin(false);
    const anchor = new Anchor(parent, this.locator);
    const collider = internalsOf(this.world).colliders.add(
      { ...solid, object: solid.object ?? parent },
      anchor.matrix,
    );
    this.#anchors.set(collider, anchor);
    this.#following.set(collider, anchor);
    return collider;
  }

  readonly #locate = (collider: AddedCollider, anchor: Anchor<Parent>) =>
    anchor.find(false) ?? void collider.remove();
}
