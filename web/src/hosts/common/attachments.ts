// Plays that follow objects of the host's scene.
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World } from '../../world/index.js';
import { internalsOf } from '../../world/internals.js';
import { Leaders } from '../../world/leaders.js';
import type { Matrix } from '../../world/parents.js';
import { PlayHandle } from '../../world/play.js';

/** Tells where the host's objects are, in the particles' own space. */
export interface Locator<Parent> {
  /** Precedes each round of `locate`. With `current`, the host has just brought its own matrices up to date. */
  begin(current: boolean): void;
  /** Good until the next call. Undefined for an object that was destroyed. */
  locate(parent: Parent, current: boolean): Matrix | undefined;
  /** Whether the host would draw a child of it. */
  isShown(parent: Parent): boolean;
}

export class Attachments<Parent> {
  readonly #parents: Leaders<Parent>;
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
    const play = internalsOf(this.world).playAttached(effect, options, this.locator.locate(parent, false)!);
    this.#parents.add(play, parent);
    return play;
  }

  /** Runs before the steps, so that births lie along the way, and before drawing, in case a parent moved since. */
  follow(current: boolean): void {
    const followers = this.#parents.followers();
    if (!followers.length) return;
    this.locator.begin((this.#current = current));
    internalsOf(this.world).follow(followers, this.#locate);
    if (current)
      for (const { play, leader } of followers)
        PlayHandle.hold(play, this.locator.isShown(leader) ? undefined : 'unseen');
    if (!this.#orphans.length) return;
    const orphans = new Set(this.#orphans.splice(0));
    this.#parents.release(orphans);
    for (const play of orphans) play.stop();
  }

  readonly #locate = (play: Play, parent: Parent) => {
    const matrix = this.locator.locate(parent, this.#current);
    if (!matrix) this.#orphans.push(play);
    return matrix;
  };
}
