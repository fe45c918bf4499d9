import type { ParticlesOptions, SceneSettings } from './types.js';

export const settingNames = ['fog', 'toneMapped', 'depthTexture', 'lights', 'textures', 'meshes'] as const;

/** With a default for each that is left out. */
export function settingsOf(options: ParticlesOptions): SceneSettings {
  const {
    fog = true,
    toneMapped = true,
    depthTexture = true,
    lights = 3,
    textures = {},
    meshes = {},
  } = options;
  return { fog, toneMapped, depthTexture, lights, textures, meshes };
}
