// A world as a mesh in a Babylon.js scene.
import { EngineStore } from '@babylonjs/core/Engines/engineStore.js';
import { checkObject, refuse } from '../../check.js';
import { HostAdapter, refuseRenderer } from '../common/adapter.js';
import { ParticlesMesh } from './particles.js';
import type { BabylonParticles, BabylonParticlesOptions } from './types.js';

export type { AddsColliders, AttachedColliderOptions, ObjectColliderOptions } from '../common/colliders.js';
export type {
  BabylonParticles,
  BabylonParticlesOptions,
  BabylonPlayLayers,
  BabylonPlayOptions,
} from './types.js';

/** Makes a world in a scene that an `Engine` or a `WebGPUEngine` draws. */
export async function createParticles(options: BabylonParticlesOptions = {}): Promise<BabylonParticles> {
  const { scene = EngineStore.LastCreatedScene, ...given } = checkObject(options, 'options');
  const { depthTexture = true, lights = 3, textures = {}, meshes = {} } = given;
  const settings = { depthTexture, lights, textures, meshes };
  if (!scene?.onBeforeCameraRenderObservable || scene.isDisposed)
    refuse('scene', 'a Scene that is not disposed of', scene);
  if ((scene.getEngine() as { webGLVersion?: number }).webGLVersion === 1)
    refuseRenderer('WebGL1', 'Leave out disableWebGL2Support, and use a browser that has WebGL2.');
  return HostAdapter.open(options, ['scene', ...Object.keys(settings)], (adapter) => {
    const particles = new ParticlesMesh(adapter, scene);
    try {
      return Object.assign(particles, settings);
    } catch (error) {
      particles.dispose();
      throw error;
    }
  });
}
