// A world as an object in a three.js scene.
import { Guest } from '../guest/index.js';
import { ParticlesMesh } from './mesh.js';
import { settingNames, settingsOf } from './settings.js';
import type { Particles, ParticlesOptions } from './types.js';

export type { Particles, ParticlesOptions, ParticlesPlayOptions } from './types.js';

/** Makes a world to add to a scene that a `WebGLRenderer` draws. */
export async function createParticles(options: ParticlesOptions = {}): Promise<Particles> {
  return Guest.open(options, settingNames, (guest) =>
    Object.assign(new ParticlesMesh(guest), settingsOf(options)),
  );
}
