import type { Container, PointData, Texture } from 'pixi.js';
import type { KindStats, SimulateOptions } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, Vec3, World, WorldOptions } from '../../world/index.js';
import type { AddsColliders } from '../common/colliders.js';

export interface PixiParticlesOptions extends WorldOptions, SimulateOptions {
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: ((error: Error) => void) | undefined;
  /** The container's pixels to one unit of an effect. Default 50. */
  pixelsPerUnit?: number | undefined;
  /** For `{ texture }` sprites, by name. Any other name is looked up among the loaded `Assets`. */
  textures?: Readonly<Record<string, Texture>> | undefined;
}

export interface PixiPlayOptions extends PlayOptions {
  /** Where the effect stands, in pixels with y down: the container's, or its parent's. In place of `position`. */
  at?: PointData | undefined;
  /** The play follows this object, and stops when it is destroyed. It is placed in that object's space. */
  parent?: Container | undefined;
}

/** A world that Pixi draws in its place among the other children. `destroy()` frees it. */
export interface PixiParticles extends Container, AddsColliders<Container> {
  /** Its lengths are in units, with y up, as every effect's are. */
  readonly world: World;
  /** Which particle types run where, and why. */
  readonly kinds: KindStats[];
  readonly pixelsPerUnit: number;
  /** As the option. */
  textures: Readonly<Record<string, Texture>>;
  /** As `world.play`, and it takes a place in pixels or an object to follow. */
  play<Version extends number = 1>(effect: EffectInput<Version>, options?: PixiPlayOptions): Play;
  /** Moves time on by so many seconds. Nothing else does. */
  update(seconds: number): void;
  /** The point of the world at a place in the container's pixels. */
  toWorld(at: PointData): [number, number, number];
  /** The place in the container's pixels of a point of the world. */
  toPixels(position: Vec3): PointData;
}
