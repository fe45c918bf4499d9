// Plays that follow objects of the host's scene.
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World } from '../../world/index.js';
import { internalsOf } from '../../world/internals.js';
import { Leaders } from '../../world/leaders.js';
import type { Matrix, Whereabouts } from '../../world/parents.js';
import { PlayHandle } from '../../world/play.js';

/** Tells where the host's objects are, in the particles' own space. */
export interface Locator<Parent> {
  /** Precedes each round of `locate`. With `current`, the host has just brought its own matrices up to date. */
  begin(current: boolean): void;
  /** Good until the next call. Undefined for an object that was destroyed. */
  locate(parent: Parent, current: boolean): Matrix | undefined;
  /** The top of the tree in which the host would draw a child of it. Undefined while it is hidden. */
  shownIn(parent: Parent): object | undefined;
}

/** A parent, as the last round found it. */
export class Anchor<Parent> implements Whereabouts {
  matrix: Matrix;
  jumps = false;
  shownIn: object | undefined;

  /** It follows a `begin` of the locator. */
  constructor(
    readonly parent: Parent,
    private readonly locator: Locator<Parent>,
  ) {
    this.matrix = locator.locate(parent, false)!;
    this.shownIn = locator.shownIn(parent);
  }

  /** A parent that is hidden, shown, added or removed has been taken from a pool or put back, and so jumps. */
  find(current: boolean): this | undefined {
    const matrix = this.locator.locate(this.parent, current);
    if (!matrix) return undefined;
    const shownIn = this.locator.shownIn(this.parent);
    this.matrix = matrix;
    this.jumps = shownIn !== this.shownIn;
    this.shownIn = shownIn;
    return this;
  }
}

export class Attachments<Parent> {
  readonly #parents: Leaders<Anchor<Parent>>;
  /** Those whose parents were found destroyed in this round. */
  readonly #orphans: Play[] = [];
  #current = false;

  constructor(
    private readonly world: World,
    private readonly locator: Locator<Parent>,
  ) {
    this.#parents = new Leaders(world);
  }

  /** The options that place a play do so in its parent's space. */
  play(effect: EffectInput, parent: Parent, options: PlayOptions): Play {
    this.locator.begin(false);
    const anchor = new Anchor(parent, this.locator);
    const play = internalsOf(this.world).playAttached(effect, options, anchor.matrix);
    this.#parents.add(play, anchor);
    return play;
  }

  /** Runs before the steps, so that births lie along the way, and before drawing, in case a parent moved since. */
  follow(current: boolean): void {
    const followers = this.#parents.followers();
    if (!followers.length) return;
    this.locator.begin((this.#current = current));
    internalsOf(this.world).follow(followers, this.#locate);
    if (current)
      for (const { play, leader } of followers) PlayHandle.hold(play, leader.shownIn ? undefined : 'unseen');
    if (!this.#orphans.length) return;
    const orphans = new Set(this.#orphans.splice(0));
    this.#parents.release(orphans);
    for (const play of orphans) play.stop();
  }

  readonly #locate = (play: Play, anchor: Anchor<Parent>) => {
    const found = anchor.find(this.#current);
    if (!found) this.#orphans.push(play);
    // What is born on a hidden parent's way would show as a streak afterwards.
    anchor.jumps ||= !anchor.shownIn;
    return found;
  };
}
