// A world that draws into any WebGL2 context.
import { checkObject } from '../../check.js';
import { HostAdapter } from '../common/adapter.js';
import { ContextParticles } from './particles.js';
import type { WebglParticles, WebglParticlesOptions } from './types.js';

export type { WebglDraw, WebglParticles, WebglParticlesOptions, WebglTexture } from './types.js';

/** Makes a world that you update and draw in a loop of your own. */
export async function createParticles(options: WebglParticlesOptions = {}): Promise<WebglParticles> {
  const { textures = {} } = checkObject(options, 'options');
  return HostAdapter.open(options, ['textures'], (adapter) =>
    Object.assign(new ContextParticles(adapter), { textures }),
  );
}
