// Pixi's textures. One that a sprite names shows as it would on a `Sprite`.
import { Cache, groupD8, Texture, type TextureSource } from 'pixi.js';
import { texelsInRow } from '../../scene/scene-table.js';
import { texelsOf } from '../common/texels.js';
import type { TextureKit } from '../../scene/texture-kit.js';
import { RawSource } from './raw-source.js';

export const pixiTextures: TextureKit<Texture, TextureSource> = {
  noun: 'a Texture',

  is: (value): value is Texture => value instanceof Texture,

  find: (name) => Cache.has(name) && Cache.get<unknown>(name),

  describe({ source, frame, rotate, trim, orig, destroyed }) {
    if (destroyed || source.destroyed) return undefined;
    const { resolution, pixelWidth: width, pixelHeight: height } = source;
    const inPixels = (...lengths: number[]) =>
      lengths.map((length) => length * resolution) as [number, number, number, number];
    return {
      ...{ texture: source, width, height },
      frame: inPixels(frame.x, frame.y, frame.width, frame.height),
      trimmed: trim
        ? inPixels(trim.x, trim.y, orig.width - trim.right, orig.height - trim.bottom)
        : undefined,
      rotated: rotate === groupD8.S,
      premultiplied: source.alphaMode !== 'no-premultiply-alpha',
    };
  },

  read: (host) => texelsOf(host.texture.resource, host, false),

  fromLevels(levels) {
    const { width, height } = levels[0]!;
    const pixels = levels.map(({ data }) => new Uint8Array(data.buffer));
    const mipmaps = levels.length > 1 ? { mipLevelCount: levels.length } : { autoGenerateMipmaps: true };
    return new RawSource({ width, height, format: 'rgba8unorm', ...mipmaps }, () => pixels);
  },

  forWords: (rows, words) =>
    new RawSource({ width: texelsInRow, height: rows, format: 'rgba32uint', scaleMode: 'nearest' }, () => [
      words?.() ?? null,
    ]),

  update: (source) => source.update(),

  free: (source) => source.destroy(),
};
