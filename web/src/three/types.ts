import type { Object3D } from 'three';
import type { GuestOptions } from '../guest/options.js';
import type { KindStats } from '../render/simulate.js';
import type { EffectInput } from '../world/effect-input.js';
import type { Play, PlayOptions, World } from '../world/index.js';

export type ParticlesOptions = GuestOptions;

export interface ParticlesPlayOptions extends PlayOptions {
  /** The play follows this object. `position`, `rotation`, `quaternion`, `up` and `scale` are then in its space. */
  parent?: Object3D | undefined;
}

/** A world that three.js draws with the scene's transparent objects, in the object's own space. */
export interface Particles extends Object3D, Disposable {
  readonly world: World;
  /** Which particle types run where, and why. */
  readonly kinds: KindStats[];
  /** As `world.play`, and it can attach the play to an object. */
  play<Version extends number = 1>(effect: EffectInput<Version>, options?: ParticlesPlayOptions): Play;
  /** Moves time on by so many seconds. Nothing else does. */
  update(seconds: number): void;
  /** Leaves the scene, and frees the world and its GL objects. A second call does nothing. */
  dispose(): void;
}
