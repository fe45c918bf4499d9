// Babylon.js's textures. One that a sprite names shows as it would on a plane.
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Texture } from '@babylonjs/core/Materials/Textures/texture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { unreadable } from '../../render/hosted-sheets.js';
import { texelsInRow } from '../../scene/scene-table.js';
import type { TextureKit } from '../../scene/texture-kit.js';

/** One that was made with no type has -1. */
export const holdsBytes = (texture: BaseTexture) =>
  texture.textureType <= Constants.TEXTURETYPE_UNSIGNED_BYTE;

export const babylonTextures = (scene: Scene): TextureKit<BaseTexture, BaseTexture> => ({
  noun: 'a two-dimensional Texture',

  is: (value): value is BaseTexture =>
    value instanceof BaseTexture && !value.isCube && !value.is3D && !value.is2DArray,

  describe(texture) {
    const { width, height } = texture.getSize();
    const atlas = texture.getInternalTexture();
    if (!texture.isReady() || !atlas || !width) return undefined;
    const {
      uOffset = 0,
      vOffset = 0,
      uScale = 1,
      vScale = 1,
    } = texture as Partial<Pick<Texture, 'uOffset' | 'vOffset' | 'uScale' | 'vScale'>>;
    return {
      ...{
        texture,
        atlas,
        width,
        height,
        flipY: true,
        linear: !texture.gammaSpace,
        decodes: atlas._useSRGBBuffer,
      },
      frame: [uOffset * width, (1 - vOffset - vScale) * height, uScale * width, vScale * height],
    };
  },

  async read({ texture }) {
    const bytes = holdsBytes(texture) ? await texture.readPixels() : undefined;
    if (!bytes) throw unreadable();
    return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.byteLength / 4);
  },

  fromLevels(levels) {
    const { data, width, height } = levels[0]!;
    const texture = RawTexture.CreateRGBATexture(
      new Uint8Array(data.buffer),
      width,
      height,
      scene,
      true,
      false,
      Constants.TEXTURE_TRILINEAR_SAMPLINGMODE,
    );
    texture.anisotropicFilteringLevel = 1;
    if (levels.length === 1) return texture;
    // Its own levels are made first, and ours replace them.
    const engine = scene.getEngine() as ThinEngine;
    engine.flushFramebuffer();
    levels.forEach(({ data, width, height }, level) =>
      engine.updateTextureData(
        texture.getInternalTexture()!,
        new Uint8Array(data.buffer),
        0,
        0,
        width,
        height,
        0,
        level,
      ),
    );
    return texture;
  },

  forWords(rows, words) {
    const { TEXTUREFORMAT_RGBA_INTEGER: format, TEXTURE_NEAREST_SAMPLINGMODE: nearest } = Constants;
    return new RawTexture(
      words?.() ?? null,
      texelsInRow,
      rows,
      format,
      scene,
      false,
      false,
      nearest,
      Constants.TEXTURETYPE_UNSIGNED_INTEGER,
    );
  },

  update: (texture, words) => (texture as RawTexture).update(words()),

  free: (texture) => texture.dispose(),
});
