// Shows a three.js texture as a `Sprite` would.
import { SRGBColorSpace, type Texture, type WebGLRenderer } from 'three';
import type { TextureKind } from '../common/textures.js';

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

export const threeTextures: TextureKind<Texture, WebGLRenderer> = {
  noun: 'a two-dimensional Texture of colours',

  is: (value): value is Texture =>
    !!(value as Texture | undefined)?.isTexture && !notFlat.some((mark) => mark in (value as Texture)),

  upload(source, renderer) {
    const image = source.image as Partial<HTMLImageElement & HTMLVideoElement> | null;
    const width = image?.videoWidth || image?.naturalWidth || image?.width;
    const height = image?.videoHeight || image?.naturalHeight || image?.height;
    if (!width || !height) return undefined;
    renderer.initTexture(source);
    const texture = glObjectsOf(renderer, source).__webglTexture;
    const { offset, repeat } = source;
    return (
      texture && {
        ...{ texture, width, height, flipY: true, premultiplied: source.premultiplyAlpha },
        frame: [offset.x * width, (1 - offset.y - repeat.y) * height, repeat.x * width, repeat.y * height],
        // Only a video is left for the shader to decode.
        linear: !('isVideoTexture' in source && source.colorSpace === SRGBColorSpace),
        decodes: !('isVideoTexture' in source) && source.colorSpace === SRGBColorSpace,
        version: source.version,
      }
    );
  },
};
