// The plays of one world that have not finished.
import type { Bridge } from './bridge.js';
import type { PlayRecord } from './play.js';

export class Plays {
  readonly byId = new Map<number, PlayRecord>();

  constructor(private readonly bridge: Bridge) {}

  /** For a new play, and for one that a restore brings back. */
  begin(play: PlayRecord): void {
    if (play.isPlaying) return;
    this.byId.set(play.id, play);
    play.isPlaying = true;
    play.settings.revive();
    play.effect.users++;
  }

  /** Takes in those that the engine's last call finished. */
  takeFinished(): void {
    const { native } = this.bridge;
    const ids = native.finished();
    if (!ids) return;
    const lastSettings = native.lastSettings();
    for (let k = 0; k < ids.length; k++) {
      const play = this.byId.get(Number(ids[k]));
      // One that ran out of memory at its start has no record.
      if (!play) continue;
      play.settings.keep(lastSettings, k);
      this.#finish(play);
    }
  }

  /** Before the world goes. */
  finishAll(): void {
    for (const play of this.byId.values()) {
      play.settings.keep();
      this.#finish(play);
    }
  }

  #finish(play: PlayRecord): void {
    this.byId.delete(play.id);
    play.isPlaying = false;
    play.effect.users--;
    play.params.release();
    play.settle?.();
  }
}
