// A snapshot is a copy of the C++ state, with the handles of its plays and the objects that the world's getters gave.
import type { Snapshot as NativeSnapshot } from '#engine';
import { refuse } from '../check.js';
import { disposeSymbol } from '../dispose.js';

import type { Bridge } from './bridge.js';
import type { PlayRecord } from './play.js';
import type { Snapshot, Vec3, WorldView } from './types.js';

export interface Settings {
  readonly wind: Vec3;
  readonly timeScale: number;
  readonly density: number;
  readonly view: Required<WorldView>;
  readonly pointer: Vec3 | undefined;
  readonly pointerDown: boolean;
}

interface Saved {
  readonly native: NativeSnapshot;
  readonly settings: Settings;

  readonly plays: readonly PlayRecord[];
}

export class Snapshots {
  readonly #bridge: Bridge;
  readonly #saved = new Set<Saved>();
  readonly #byHandle = new WeakMap<Snapshot, Saved>();
  readonly #forgotten = new FinalizationRegistry<Saved>((saved) => this.#free(saved));

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  take(time: number, settings: Settings, plays: Iterable<PlayRecord>): Snapshot {
    const bridge = this.#bridge;
    const saved: Saved = {
      native: bridge.unwrap(bridge.idle.snapshot()),
      settings,

      plays: [...plays],
    };
    for (const play of saved.plays) play.effect.users++;
    const dispose = () => this.#free(saved);
    const handle = { time, dispose, [disposeSymbol]: dispose } as unknown as Snapshot;
    this.#saved.add(saved);
    this.#byHandle.set(handle, saved);
    this.#forgotten.register(handle, saved);
    return handle;
  }

  restore(snapshot: Snapshot): Saved {
    const native = this.#bridge.idle;
    const saved = this.#byHandle.get(snapshot);
    if (!saved || !this.#saved.has(saved))
      refuse('snapshot', 'a snapshot of this world that is not disposed', snapshot);
    this.#bridge.check(native.restore(saved.native));
    return saved;
  }

  dispose(): void {
    for (const saved of this.#saved) this.#free(saved);
  }

  #free(saved: Saved): void {
    if (!this.#saved.delete(saved)) return;
    saved.native.delete();
    for (const play of saved.plays) play.effect.users--;
  }
}
