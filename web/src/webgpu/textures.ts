// Textures of a device, as a scene's looks and instances need them.
import { texelsInRow } from '../scene/scene-table.js';
import type { TextureKit } from '../scene/texture-kit.js';
import { unreadable } from '../render/hosted-sheets.js';
import type { ScreenPasses } from './screen-passes.js';

/** With the view that bind groups take, since a new one would call for a new group. */
export interface Texture {
  readonly texture: GPUTexture;
  readonly view: GPUTextureView;
}

export function createTexture(
  device: GPUDevice,
  format: GPUTextureFormat,
  size: number[],
  mipLevelCount = 1,
): Texture {
  const { TEXTURE_BINDING, RENDER_ATTACHMENT, COPY_SRC, COPY_DST } = GPUTextureUsage;
  const usage = TEXTURE_BINDING | RENDER_ATTACHMENT | (format.startsWith('depth') ? 0 : COPY_SRC | COPY_DST);
  const texture = device.createTexture({ format, size, mipLevelCount, usage });
  return { texture, view: texture.createView() };
}

export function textureKit(device: GPUDevice, passes: ScreenPasses): TextureKit<string, Texture> {
  const update = ({ texture }: Texture, words: () => Uint32Array<ArrayBuffer>) =>
    device.queue.writeTexture({ texture }, words(), { bytesPerRow: 16 * texelsInRow }, [
      texelsInRow,
      texture.height,
    ]);
  return {
    // A stage is lent none, so each name stands for one that never has pixels.
    noun: 'a name',
    is: (given) => typeof given === 'string',
    find: (name) => name,
    describe: () => undefined,
    read: () => Promise.reject(unreadable()),

    fromLevels(levels) {
      const { width, height } = levels[0]!;
      const count = levels.length > 1 ? levels.length : 32 - Math.clz32(Math.max(width, height));
      const made = createTexture(device, 'rgba8unorm', [width, height], count);
      const { texture } = made;
      levels.forEach(({ data, width, height }, mipLevel) =>
        device.queue.writeTexture(
          { texture, mipLevel },
          data as Uint8ClampedArray<ArrayBuffer>,
          { bytesPerRow: 4 * width },
          [width, height],
        ),
      );
      const level = (baseMipLevel: number) => ({
        texture,
        view: texture.createView({ baseMipLevel, mipLevelCount: 1 }),
      });
      const encoder = device.createCommandEncoder();
      for (let k = levels.length; k < count; k++)
        passes.run(encoder, 'copy', level(k), { first: level(k - 1) });
      device.queue.submit([encoder.finish()]);
      return made;
    },
    forWords(rows, words) {
      const made = createTexture(device, 'rgba32uint', [texelsInRow, rows]);
      if (words) update(made, words);
      return made;
    },
    update,
    free: ({ texture }) => texture.destroy(),
  };
}
