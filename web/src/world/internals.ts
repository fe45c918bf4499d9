// What a stage or an adapter needs of a world, and users do not see.
import type { World as NativeWorld } from '#engine';
import type { CheckedEffect, SpriteSource } from '../effect/index.js';
import type { World } from './types.js';

/** Sprites by the number that the renderer knows them by. */
export type Images = ReadonlyMap<number, SpriteSource>;

/** Whatever draws a world. */
export interface Host {
  /** An effect was compiled. With `loading`, the caller reports a failure; otherwise the host does. */
  prepare(effect: CheckedEffect, images: Images, loading?: boolean): Promise<void>;
  /** That effect was freed. If it was `loaded`, it must still find its pictures ready when it next plays. */
  release(images: Images, loaded: boolean): void;
  /** The world is gone. */
  dispose(): void;
  /** The picture may have changed. */
  wake(): void;
}

export interface Internals {
  readonly native: NativeWorld;
  host?: Host | undefined;
}

export const internals = new WeakMap<World, Internals>();

export function internalsOf(world: World): Internals {
  return internals.get(world)!;
}
