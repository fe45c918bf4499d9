// three.js's textures. One that a sprite names shows as it would on a `Sprite`.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, REVISION, RGBAIntegerFormat } from 'three';
import { SRGBColorSpace, type Texture, UnsignedIntType, type WebGLRenderer } from 'three';
import { texelsInRow } from '../../scene/scene-table.js';
import { texelsOf } from '../common/texels.js';
import type { TextureKit } from '../../scene/texture-kit.js';

/** three.js has no public way to the GL objects behind its own. */
export function glObjectsOf(renderer: WebGLRenderer, object: object) {
  return renderer.properties.get(object) as {
    __webglTexture?: WebGLTexture;
    __webglFramebuffer?: WebGLFramebuffer;
  };
}

const notFlat = [
  'isCubeTexture',
  'isData3DTexture',
  'isDataArrayTexture',
  'isCompressedArrayTexture',
  'isDepthTexture',
];

export const threeTextures: TextureKit<Texture, Texture> = {
  noun: 'a two-dimensional Texture of colours',

  is: (value): value is Texture =>
    !!(value as Texture | undefined)?.isTexture && !notFlat.some((mark) => mark in (value as Texture)),

  describe(texture) {
    const image = texture.image as Partial<HTMLImageElement & HTMLVideoElement> | null;
    const width = image?.videoWidth || image?.naturalWidth || image?.width;
    const height = image?.videoHeight || image?.naturalHeight || image?.height;
    if (!width || !height) return undefined;
    const { offset, repeat } = texture;
    return {
      ...{
        texture,
        atlas: texture.source,
        width,
        height,
        flipY: true,
        premultiplied: texture.premultiplyAlpha,
      },
      frame: [offset.x * width, (1 - offset.y - repeat.y) * height, repeat.x * width, repeat.y * height],
      // Only a video is left for the shader to decode.
      linear: !('isVideoTexture' in texture && texture.colorSpace === SRGBColorSpace),
      decodes: !('isVideoTexture' in texture) && texture.colorSpace === SRGBColorSpace,
      version: texture.version,
    };
  },

  read({ texture, ...host }) {
    const image = texture.image as { data?: unknown };
    return texelsOf(image.data ?? image, { texture, ...host }, texture.flipY);
  },

  fromLevels(levels) {
    const mipmaps = levels.map(({ data, ...size }) => ({ data: new Uint8Array(data.buffer), ...size }));
    const { data, width, height } = mipmaps[0]!;
    return Object.assign(new DataTexture(data, width, height), {
      ...(levels.length > 1 ? { mipmaps } : { generateMipmaps: true }),
      minFilter: LinearMipmapLinearFilter,
      magFilter: LinearFilter,
      needsUpdate: true,
    });
  },

  forWords(rows, words) {
    const texture = new DataTexture(null, texelsInRow, rows, RGBAIntegerFormat, UnsignedIntType);
    // three.js uploads it later, when the engine's memory may have moved.
    if (words) Object.defineProperty(texture.image, 'data', { get: words });
    texture.source.dataReady = !!words;
    // Older releases cannot work the format out.
    return Object.assign(texture, {
      needsUpdate: true,
      ...(Number(REVISION) < 180 && { internalFormat: 'RGBA32UI' }),
    });
  },

  update: (texture) => void (texture.needsUpdate = true),

  free: (texture) => texture.dispose(),
};
