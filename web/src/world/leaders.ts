// What plays follow. It is no part of a snapshot, so a play that a restore brings back finds its leader here again.
import { internalsOf, watchRestores } from './internals.js';
import type { Play, World } from './types.js';

export interface Follower<Leader> {
  readonly play: Play;
  readonly leader: Leader;
}

export class Leaders<Leader> {
  readonly #byPlay = new WeakMap<Play, Follower<Leader>>();
  readonly #wasRestored: () => boolean;
  #followers: Follower<Leader>[] = [];

  constructor(private readonly world: World) {
    this.#wasRestored = watchRestores(world);
  }

  add(play: Play, leader: Leader): void {
    const follower = { play, leader };
    this.#byPlay.set(play, follower);
    this.#followers.push(follower);
  }

  /** They follow nothing more, unless there is a restore. */
  release(plays: ReadonlySet<Play>): void {
    this.#followers = this.#followers.filter(({ play }) => !plays.has(play));
  }

  /** Those that are playing. Good until the next call. */
  followers(): readonly Follower<Leader>[] {
    if (this.#wasRestored())
      this.#followers = internalsOf(this.world)
        .plays()
        .flatMap((play) => this.#byPlay.get(play) ?? []);
    const all = this.#followers;
    let kept = 0;
    for (const follower of all) if (!follower.play.done) all[kept++] = follower;
    all.length = kept;
    return all;
  }
}
