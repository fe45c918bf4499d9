import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { KindStats, SimulateOptions } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World, WorldOptions } from '../../world/index.js';
import type { AddsColliders } from '../common/colliders.js';

/** How particles belong to the scene. Each is an option, and a property that can change at any time. */
export interface BabylonSettings {
  /** Whether `soft` particles fade against the scene's depth, which takes a pass of its own. Default true. */
  depthTexture: boolean;
  /** How many point lights follow the particles that have a `pointLight`, from 0 to 32. Default 3. */
  lights: number;
  /** For `{ texture }` sprites, by name. A texture's offsets and scales choose a frame of it. */
  textures: Readonly<Record<string, BaseTexture>>;
  /** For `{ host }` meshes, by name. Each is drawn with its own geometry and material. */
  meshes: Readonly<Record<string, Mesh>>;
}

type Optional<T> = { [Name in keyof T]?: T[Name] | undefined };

export interface BabylonParticlesOptions extends WorldOptions, SimulateOptions, Optional<BabylonSettings> {
  /** Default: the scene that was made last, as for a mesh. */
  scene?: Scene | undefined;
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: ((error: Error) => void) | undefined;
}

/** What a play has of its own. For each that is left out, it has that of the particles' mesh. */
export interface BabylonPlayLayers {
  layerMask?: number | undefined;
  renderingGroupId?: number | undefined;
}

export interface BabylonPlayOptions extends Omit<PlayOptions, 'mesh'>, BabylonPlayLayers {
  /** The play follows this node, and stops when it is disposed of. It is placed in that node's space. */
  parent?: TransformNode | undefined;
  /** What its `mesh` shapes emit from, as it is posed in each frame. With no `parent`, the play stands where this does. */
  mesh?: TransformNode | PlayOptions['mesh'];
}

/** A world that Babylon.js draws with the scene's meshes, in this mesh's own space. `dispose()` frees it. */
export interface BabylonParticles extends Mesh, BabylonSettings, AddsColliders<TransformNode> {
  readonly world: World;
  /** Which particle types run where, and why. */
  readonly kinds: KindStats[];
  /** As `world.play`, and it can attach the play to a node. */
  play<Version extends number = 1>(effect: EffectInput<Version>, options?: BabylonPlayOptions): Play;
  /** Changes the layer mask and the rendering group of a play. */
  setLayers(play: Play, options: BabylonPlayLayers): void;
  /** Moves time on by so many seconds. Nothing else does. */
  update(seconds: number): void;
}
