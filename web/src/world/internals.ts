// What a stage or an adapter needs of a world, and users do not see.
import type { CompiledEffect, Renderer, World as NativeWorld } from '#engine';
import type { CheckedEffect, SpriteSource } from '../effect/index.js';
import type { World } from './types.js';

/** What becomes one texture: a picture and the cells that a flipbook cuts it into, or those of a pick. */
export interface Sheet {
  readonly pictures: readonly SpriteSource[];
  readonly isPick: boolean;
  readonly grid: readonly [columns: number, rows: number];
}

/** Sheets by the number that the renderer knows them by. */
export type Images = ReadonlyMap<number, Sheet>;

export interface HostedEffect {
  readonly native: CompiledEffect;
  readonly images: Images;
  /** Someone asked for it by `load`, so it must find its pictures ready whenever it plays. */
  loaded: boolean;
}

/** Whatever draws a world. */
export interface Host {
  /** An effect was compiled. If it is being loaded, the caller reports a failure; otherwise the host does. */
  prepare(effect: HostedEffect, checked: CheckedEffect): Promise<void>;
  /** Resolves once the shaders that were asked for so far are linked. */
  linked(): Promise<void>;
  /** That effect is about to be freed. */
  release(effect: HostedEffect): void;
  /** The world is gone. */
  dispose(): void;
  /** The picture may have changed. */
  wake(): void;
}

export interface Internals {
  readonly native: NativeWorld;
  host?: Host | undefined;
  /** Active while its stage respects a preference for reduced motion. */
  reducedMotion?: { readonly active: boolean };
  /** Gives the world a renderer's GPU, or takes it away. */
  useGpu(renderer: Renderer, uses: boolean): void;
}

export const internals = new WeakMap<World, Internals>();

export function internalsOf(world: World): Internals {
  return internals.get(world)!;
}
