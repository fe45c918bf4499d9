import type { DepthTexture, Layers, Mesh, Object3D, Texture } from 'three';
import type { KindStats, SimulateOptions } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World, WorldOptions } from '../../world/index.js';
import type { AddsColliders } from '../common/colliders.js';

/** How particles belong to the scene. Each is an option, and a property that can change at any time. */
export interface SceneSettings {
  /** Whether the scene's fog applies. Default true. */
  fog: boolean;
  /** Whether the renderer's tone mapping applies as they are drawn. Default true. */
  toneMapped: boolean;
  /** What `soft` particles fade against. `true` is the depth of what is being drawn to. Default true. */
  depthTexture: DepthTexture | boolean;
  /** For `{ texture }` sprites, by name. A texture's `offset` and `repeat` choose a frame of it. */
  textures: Readonly<Record<string, Texture>>;
  /** For `{ host }` meshes, by name. Each is drawn with its own geometry and material. */
  meshes: Readonly<Record<string, Mesh>>;
  /** How many point lights follow the particles that have a `pointLight`, from 0 to 32. Default 3. */
  lights: number;
}

type Optional<T> = { [Name in keyof T]?: T[Name] | undefined };

export interface ParticlesOptions extends WorldOptions, SimulateOptions, Optional<SceneSettings> {
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: ((error: Error) => void) | undefined;
}

/** What a play has of its own. For each that is left out, it has that of the particles' object. */
export interface PlayLayers {
  /** A `Layers`, or the numbers of some layers. */
  layers?: Layers | readonly number[] | undefined;
  renderOrder?: number | undefined;
}

export interface ParticlesPlayOptions extends Omit<PlayOptions, 'mesh'>, PlayLayers {
  /** The play follows this object. `position`, `rotation`, `quaternion`, `up` and `scale` are then in its space. */
  parent?: Object3D | undefined;
  /** What its `mesh` shapes emit from, as it is posed in each frame. With no `parent`, the play stands where this does. */
  mesh?: Object3D | PlayOptions['mesh'];
}

/** A world that three.js draws with the scene's transparent objects, in the object's own space. */
export interface Particles extends Object3D, SceneSettings, AddsColliders<Object3D>, Disposable {
  readonly world: World;
  /** Which particle types run where, and why. */
  readonly kinds: KindStats[];
  /** As `world.play`, and it can attach the play to an object. */
  play<Version extends number = 1>(effect: EffectInput<Version>, options?: ParticlesPlayOptions): Play;
  /** Changes the layers and the render order of a play. */
  setLayers(play: Play, options: PlayLayers): void;
  /** Moves time on by so many seconds. Nothing else does. */
  update(seconds: number): void;
  /** Leaves the scene, and frees the world and its GPU objects. A second call does nothing. */
  dispose(): void;
}
