// A snapshot is a copy of the C++ state, with the handles of its plays and colliders, and the objects that the world's getters gave.
import type { Snapshot as NativeSnapshot } from '#engine';
import { refuse } from '../check.js';
import { disposeSymbol } from '../dispose.js';

import type { Bridge } from './bridge.js';
import type { AddedCollider } from './colliders.js';
import type { Lod } from './lod.js';
import type { PlayRecord } from './play.js';
import type { Bounds, Snapshot, Vec3 } from './types.js';

export interface Settings {
  readonly wind: Vec3;
  readonly timeScale: number;
  readonly density: number;
  readonly view: Bounds;
  readonly pointer: Vec3 | undefined;
  readonly pointerDown: boolean;
  readonly lod: Lod | false;
  readonly viewer: Vec3 | undefined;
}

interface Saved {
  readonly native: NativeSnapshot;
  readonly settings: Settings;
  readonly plays: readonly PlayRecord[];
  readonly colliders: readonly AddedCollider[];
  /** For each play, what brings its parameters back. */
  readonly params: readonly (() => void)[];
}

export class Snapshots {
  readonly #bridge: Bridge;
  readonly #saved = new Set<Saved>();
  readonly #byHandle = new WeakMap<Snapshot, Saved>();
  readonly #forgotten = new FinalizationRegistry<Saved>((saved) => this.#free(saved));

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  take(time: number, settings: Settings, plays: Iterable<PlayRecord>, colliders: AddedCollider[]): Snapshot {
    const bridge = this.#bridge;
    const records = [...plays];
    const saved: Saved = {
      native: bridge.unwrap(bridge.idle.snapshot()),
      settings,
      plays: records,
      params: records.map(({ params }) => params.save()),
      colliders,
    };
    for (const play of saved.plays) play.effect.users++;
    const dispose = () => this.#free(saved);
    const handle = { time, dispose, [disposeSymbol]: dispose } as unknown as Snapshot;
    this.#saved.add(saved);
    this.#byHandle.set(handle, saved);
    this.#forgotten.register(handle, saved);
    return handle;
  }

  /** Gives it the particles that were on a GPU when it was taken. */
  async complete(snapshot: Snapshot, download: Promise<(native: NativeSnapshot) => void>): Promise<void> {
    try {
      (await download)(this.#byHandle.get(snapshot)!.native);
    } catch (error) {
      snapshot.dispose();
      throw error;
    }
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
