import { Cache, groupD8, Texture, type WebGLRenderer } from 'pixi.js';
import type { TextureKind } from '../common/textures.js';

export const pixiTextures: TextureKind<Texture, WebGLRenderer> = {
  noun: 'a Texture',

  is: (value): value is Texture => value instanceof Texture,

  find: (name) => Cache.has(name) && Cache.get<unknown>(name),

  upload(given, renderer) {
    const { source, frame, rotate } = given;
    if (given.destroyed || source.destroyed) return undefined;
    renderer.texture.bind(given, 0); // This also keeps Pixi from collecting it as unused.
    const { resolution, pixelWidth: width, pixelHeight: height } = source;
    return {
      ...{ texture: renderer.texture.getGlSource(source).texture, width, height },
      frame: [
        frame.x * resolution,
        frame.y * resolution,
        frame.width * resolution,
        frame.height * resolution,
      ],
      rotated: rotate === groupD8.S,
      premultiplied: source.alphaMode !== 'no-premultiply-alpha',
    };
  },
};
