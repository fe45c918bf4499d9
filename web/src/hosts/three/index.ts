// A world as an object in a three.js scene.
import { HostAdapter } from '../common/adapter.js';
import { ParticlesMesh } from './mesh.js';
import { settingNames, settingsOf } from './settings.js';
import type { Particles, ParticlesOptions } from './types.js';

export type { Particles, ParticlesOptions, ParticlesPlayOptions } from './types.js';

/** Makes a world to add to a scene that a `WebGLRenderer` draws. */
export async function createParticles(options: ParticlesOptions = {}): Promise<Particles> {
  return HostAdapter.open(options, settingNames, (adapter) =>
    Object.assign(new ParticlesMesh(adapter), settingsOf(options)),
  );
}
