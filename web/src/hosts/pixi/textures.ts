// Pixi's textures. One that a sprite names shows as it would on a `Sprite`.
import { BufferImageSource, Cache, CompressedSource, groupD8, Texture, type TextureSource } from 'pixi.js';
import { texelsInRow } from '../common/scene-table.js';
import { texelsOf } from '../common/texels.js';
import type { TextureKit } from '../common/texture-kit.js';

const asStored = { alphaMode: 'premultiplied-alpha' } as const;

/** Early releases of Pixi 8 upload raw numbers rightly only as the levels of a `CompressedSource`. */
export function rawSource(levels: (ArrayBufferView | null)[], options: Partial<TextureSource['options']>): TextureSource {
  return new CompressedSource({ ...options, ...asStored, resource: levels as Uint8Array[] });
}

/** `isOnWebGpu` is asked when a texture is made. */
export const pixiTextures = (isOnWebGpu: () => boolean): TextureKit<Texture, TextureSource> => ({
  noun: 'a Texture',

  is: (value): value is Texture => value instanceof Texture,

  find: (name) => Cache.has(name) && Cache.get<unknown>(name),

  describe({ source, frame, rotate, trim, orig, destroyed }) {
    if (destroyed || source.destroyed) return undefined;
    const { resolution, pixelWidth: width, pixelHeight: height } = source;
    const inPixels = (...lengths: number[]) => lengths.map((length) => length * resolution) as [number, number, number, number];
    return {
      ...{ texture: source, width, height },
      frame: inPixels(frame.x, frame.y, frame.width, frame.height),
      trimmed: trim ? inPixels(trim.x, trim.y, orig.width - trim.right, orig.height - trim.bottom) : undefined,
      rotated: rotate === groupD8.S,
      premultiplied: source.alphaMode !== 'no-premultiply-alpha',
    };
  },

  read: (host) => texelsOf(host.texture.resource, host, false),

  fromLevels(levels) {
    const { width, height } = levels[0]!;
    const pixels = levels.map(({ data }) => new Uint8Array(data.buffer));
    return rawSource(pixels, { width, height, format: 'rgba8unorm', autoGenerateMipmaps: levels.length === 1 });
  },

  forWords(rows, words) {
    const options = { width: texelsInRow, height: rows, format: 'rgba32uint', scaleMode: 'nearest' } as const;
    if (!words) return Object.assign(rawSource([null], options), { autoGarbageCollect: false });
    const source = isOnWebGpu() ? new BufferImageSource({ ...options, ...asStored, resource: words() }) : rawSource([null], options);
    // Pixi uploads it later, when the engine's memory may have moved.
    const get = source instanceof BufferImageSource ? words : () => [words()];
    return Object.defineProperty(source, 'resource', { get, set() {} });
  },

  update: (source) => source.update(),

  free: (source) => source.destroy(),
});
