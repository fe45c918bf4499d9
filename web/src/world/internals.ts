// What a stage or an adapter needs of a world, and users do not see.
import type { CompiledEffect, Load, Snapshot as NativeSnapshot, Status, World as NativeWorld } from '#engine';
import type { CheckedEffect } from '../effect/index.js';
import type { Level } from '../sprites/mipmaps.js';
import type { Sheet } from '../sprites/index.js';
import type { AddedCollider, Colliders } from './colliders.js';
import type { EffectInput } from './effect-input.js';
import type { Matrix, Whereabouts } from './parents.js';
import type { Theme } from './theme.js';
import type { Params, Play, PlayOptions, Vec3, World } from './types.js';

/** Sheets by the number that the renderer knows them by. */
export type Images = ReadonlyMap<number, Sheet>;

/** An image of an effect that is a host's texture, and whose pixels its particles need. */
export interface WantedCopy {
  /** Of its sheet. */
  readonly number: number;
  take(pixels: Level): void;
}

export interface HostedEffect {
  readonly native: CompiledEffect;
  readonly images: Images;
  readonly copies: readonly WantedCopy[];
  /** Someone asked for it by `load`, so it must find its pictures ready whenever it plays. */
  loaded: boolean;
}

/** Whatever draws a world. */
export interface Host {
  /** An effect was compiled. Resolves once its sprites have loaded. */
  prepare(effect: HostedEffect, checked: CheckedEffect): Promise<void>;
  /** Resolves once the shaders that were asked for so far are linked. */
  linked(): Promise<void>;
  /** Its materials are new. */
  relink(effect: CompiledEffect): void;
  /** That effect is about to be freed. */
  release(effect: HostedEffect): void;
  /** The world is gone. */
  dispose(): void;
  /** Gets the failures that no caller awaits. */
  readonly report: (error: Error) => void;
  /** The picture may have changed. */
  wake(): void;
}

/** A GPU that cannot be read at once. */
export interface Downloader {
  /** Asks for its particles as they are now. What it gives completes a snapshot that is taken now. Undefined if it has none. */
  download(): Promise<(snapshot: NativeSnapshot) => void> | undefined;
}

export interface Internals {
  readonly native: NativeWorld;
  readonly theme: Theme;
  host?: Host | undefined;
  /** Active while its stage respects a preference for reduced motion. */
  reducedMotion?: {
    readonly active: boolean;
    /** A play was moved or given parameters, which shows only once time passes. */
    steered(play: Play, params?: Params): void;
  };
  /** Follows a move of the origin, which has replaced these. */
  shifted?: (origin: Vec3, before: Pick<World, 'view' | 'pointer' | 'viewer'>) => void;

  downloader?: Downloader | undefined;
  /** Makes a call that may end plays or raise events, unless the world is gone. */
  call(work: (native: NativeWorld) => Status): void;
  /** How many there have been. */
  restores: number;
  /** Those that have not finished. */
  plays(): Play[];
  /** Whether any system of the user's is added. */
  hasSystems(): boolean;
  /** Moves time on as a prewarm does, with no events. */
  runSilently(seconds: number): void;
  /** The options place the play in the space of a parent, which it can then `follow`. */
  playAttached(effect: EffectInput, options: PlayOptions, parent: Matrix): Play;
  /** Moves attached plays with their parents. One for which `locate` gives nothing stays. */
  follow<Parent>(
    followers: readonly { readonly play: Play; readonly leader: Parent }[],
    locate: (play: Play, parent: Parent) => Whereabouts | undefined,
  ): void;
  readonly colliders: Colliders;
  /** Likewise for colliders. It takes those that are removed out of the map. */
  followColliders<Parent>(
    parents: Map<AddedCollider, Parent>,
    locate: (collider: AddedCollider, parent: Parent) => Whereabouts | undefined,
    load?: Load,
  ): void;
}

export const internals = new WeakMap<World, Internals>();

export function internalsOf(world: World): Internals {
  return internals.get(world)!;
}

/** Gives a function that says whether the world was restored since it was last called. */
export function watchRestores(world: World): () => boolean {
  let seen = internalsOf(world).restores;
  return () => seen !== (seen = internalsOf(world).restores);
}
