// A world as an object in a three.js scene.
import { Guest } from '../guest/index.js';
import { ParticlesMesh } from './mesh.js';
import type { Particles, ParticlesOptions } from './types.js';

export type { Particles, ParticlesOptions, ParticlesPlayOptions } from './types.js';

/** Makes a world to add to a scene that a `WebGLRenderer` draws. */
export async function createParticles(options: ParticlesOptions = {}): Promise<Particles> {
  return new ParticlesMesh(await Guest.open(options, []));
}
