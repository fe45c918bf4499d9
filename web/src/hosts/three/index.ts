// A world as an object in a three.js scene.
import { HostAdapter } from '../common/adapter.js';
import { SceneWorld } from '../common/scene-world.js';
import { ParticlesObject } from './particles.js';
import { settingNames, settingsOf } from './settings.js';
import { threeTextures } from './textures.js';
import type { Particles, ParticlesOptions } from './types.js';

export type { AddsColliders, AttachedColliderOptions, ObjectColliderOptions } from '../common/colliders.js';
export type { Particles, ParticlesOptions, ParticlesPlayOptions, PlayLayers } from './types.js';

/** Makes a world to add to a scene that a `WebGLRenderer` or a `WebGPURenderer` draws. */
export async function createParticles(options: ParticlesOptions = {}): Promise<Particles> {
  return HostAdapter.open(options, settingNames, (adapter) =>
    Object.assign(new ParticlesObject(new SceneWorld(adapter, threeTextures)), settingsOf(options)),
  );
}
