// Plays that follow objects of the host's scene.
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World } from '../../world/index.js';
import { type Axes, axesOf, carry, Placement } from './placement.js';

/** Tells where the host's objects are, in the particles' own space. */
export interface Locator<Parent> {
  /** Precedes each round of `locate`. With `current`, the host has just brought its own matrices up to date. */
  begin(current: boolean): void;
  /** A column-major 4 x 4 matrix, good until the next call. Undefined for an object that was destroyed. */
  locate(parent: Parent, current: boolean): ArrayLike<number> | undefined;
}

interface Attachment<Parent> {
  readonly play: Play;
  readonly parent: Parent;
  /** In the parent's space. */
  readonly offset: Axes;
  readonly placement: Placement;
}

export class Attachments<Parent> {
  readonly #all: Attachment<Parent>[] = [];
  readonly #world: World;
  readonly #locator: Locator<Parent>;

  constructor(world: World, locator: Locator<Parent>) {
    this.#world = world;
    this.#locator = locator;
  }

  /** The options that place a play do so in its parent's space. */
  play(effect: EffectInput, parent: Parent, options: PlayOptions): Play {
    const offset = axesOf(options);
    const placement = new Placement();
    this.#locator.begin(false);
    placement.update(carry(this.#locator.locate(parent, false)!, offset));
    const { position, quaternion, scale } = placement;
    const placed = { ...options, position, quaternion, scale, rotation: undefined, up: undefined };
    const play = this.#world.play(effect, placed);
    this.#all.push({ play, parent, offset, placement });
    return play;
  }

  /** Runs before the steps, so that births lie along the way, and before drawing, in case a parent moved since. */
  follow(current: boolean): void {
    const all = this.#all;
    if (!all.length) return;
    this.#locator.begin(current);
    let kept = 0;
    for (const attachment of all) if (this.#move(attachment, current)) all[kept++] = attachment;
    all.length = kept;
  }

  /** False once there is nothing left to follow. */
  #move({ play, parent, offset, placement }: Attachment<Parent>, current: boolean): boolean {
    if (play.done) return false;
    const matrix = this.#locator.locate(parent, current);
    if (!matrix) {
      play.stop();
      return false;
    }
    if (placement.update(carry(matrix, offset))) placement.applyTo(play);
    return true;
  }
}
