// A world as a container on a Pixi 8 stage.
import { checkNumber, checkObject } from '../../check.js';
import { HostAdapter } from '../common/adapter.js';
import { ParticlesContainer } from './container.js';
import type { PixiParticles, PixiParticlesOptions } from './types.js';

export type { AddsColliders, AttachedColliderOptions, ObjectColliderOptions } from '../common/colliders.js';
export type { PixiParticles, PixiParticlesOptions, PixiPlayOptions } from './types.js';

/** Makes a world to add to a stage that Pixi draws, with WebGL2 or WebGPU. */
export async function createParticles(options: PixiParticlesOptions = {}): Promise<PixiParticles> {
  const { pixelsPerUnit = 50, textures = {} } = checkObject(options, 'options');
  checkNumber(pixelsPerUnit, 'pixelsPerUnit', 0.001, 1e6);
  return HostAdapter.open(options, ['pixelsPerUnit', 'textures'], (adapter) =>
    Object.assign(new ParticlesContainer(adapter, pixelsPerUnit), { textures }),
  );
}
