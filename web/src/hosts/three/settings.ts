import type { ParticlesOptions, SceneSettings } from './types.js';

export const settingNames = ['fog', 'toneMapped', 'depthTexture', 'textures'] as const;

/** With a default for each that is left out. */
export function settingsOf(options: ParticlesOptions): SceneSettings {
  const { fog = false, toneMapped = false, depthTexture = false, textures = {} } = options;
  return { fog, toneMapped, depthTexture, textures };
}
