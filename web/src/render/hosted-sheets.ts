// Finds the sprites and images that name a host's textures, as frames of those.
import { MAX_IMAGE_SIDE } from '../effect/limits.js';
import type { TextureSprite } from '../effect/types.js';
import { SparkfieldError } from '../errors.js';
import { checkRect } from '../sprites/atlas.js';
import type { Sheet } from '../sprites/index.js';
import { firstLevel, type Level, premultiply } from '../sprites/mipmaps.js';
import { heading, sidesOf } from '../sprites/sheet.js';
import type { WantedCopy } from '../world/internals.js';
import type { Scenery } from './scenery.js';
import type { HostTexture, TexelReader, TextureLookup } from './texture-lookup.js';

export const unreadable = () =>
  new SparkfieldError(
    'invalid-effect',
    'Only a formula for each pixel can read a compressed or floating-point texture, or one that is only on the GPU. Use a picture of bytes.',
    { path: 'texture' },
  );

function frameOf(host: HostTexture<unknown>, { rect }: TextureSprite, grid: Sheet['grid']): number[] {
  const [frameX, frameY, ...sides] = host.frame ?? [0, 0, host.width, host.height];
  const [keptWidth, keptHeight] = host.rotated ? [sides[1], sides[0]] : sides;
  const [left, top, right, bottom] = host.trimmed ?? [0, 0, 0, 0];
  const [wholeWidth, wholeHeight] = [left + keptWidth + right, top + keptHeight + bottom];
  if (rect) checkRect(rect, wholeWidth, wholeHeight);
  const [x, y, width, height] = rect ?? [0, 0, wholeWidth, wholeHeight];
  const pixels = host.rotated
    ? [frameX + keptHeight + top - y, frameY + x - left, 0, width, -height, 0]
    : [frameX + x - left, frameY + y - top, width, 0, 0, height];
  const edges = pixels.map((n, i) => (i % 2 ? (host.flipY ? -n : n) / host.height : n / host.width));
  if (host.flipY) edges[1]!++;
  const margins = [left - x, top - y, x + width - left - keptWidth, y + height - top - keptHeight];
  const shares = margins.map((margin, i) => Math.max(0, margin) / (i % 2 ? height : width));
  return [...edges, ...sidesOf(width, height, grid), 0, ...shares];
}

function pixelsOf(texels: Uint32Array, host: HostTexture<unknown>, frame: number[]): Level {
  const [x = 0, y = 0, rightX = 0, rightY = 0, downX = 0, downY = 0] = frame.map(
    (share, i) => share * (i % 2 ? host.height : host.width),
  );
  const [left = 0, top = 0, right = 0, bottom = 0] = frame.slice(-4);
  const width = Math.max(1, Math.round(Math.hypot(rightX, rightY)));
  const height = Math.max(1, Math.round(Math.hypot(downX, downY)));
  const pixels = new Uint32Array(width * height).map((_, i) => {
    const across = ((i % width) + 0.5) / width;
    const down = (Math.floor(i / width) + 0.5) / height;
    if (across < left || across > 1 - right || down < top || down > 1 - bottom) return 0;
    const row = Math.floor(y + across * rightY + down * downY);
    return texels[row * host.width + Math.floor(x + across * rightX + down * downX)] ?? 0;
  });
  const picture = { data: new Uint8ClampedArray(pixels.buffer), width, height };
  return firstLevel(host.premultiplied ? picture : premultiply(picture), [1, 1], MAX_IMAGE_SIDE);
}

export class HostedSheets<Texture> {
  /** Those that the host has, by the world's number for them. */
  readonly found = new Map<number, { texture: Texture; sheet: number[] }>();
  /** What each was last copied from. */
  readonly #copied = new WeakMap<WantedCopy, HostTexture<Texture>>();

  constructor(
    private readonly scenery: Scenery,
    private readonly read: TexelReader<Texture>,
  ) {}

  /** Asks the host again for every texture, since it may replace or move any of them. */
  update(lookUp: TextureLookup<Texture>): void {
    if (this.found.size) this.found.clear();
    for (const [number, { sheet, paths }] of this.scenery.pictures.hosted) {
      const sprites = sheet.pictures as TextureSprite[];
      const hosts = sprites.map((sprite) => lookUp(sprite.texture));
      const [first] = hosts;
      if (!first || hosts.includes(undefined)) continue;
      let at = 0;
      const refuse = (error: unknown) => {
        if (!(error instanceof SparkfieldError)) throw error;
        this.scenery.pictures.refuse(number, paths[at]!, error);
      };
      try {
        const frames = sprites.map((sprite, i) => {
          const host = hosts[(at = i)]!;
          if ((host.atlas ?? host.texture) === (first.atlas ?? first.texture))
            return frameOf(host, sprite, sheet.grid);
          const problem = 'The textures of a pick must be frames of one atlas.';
          throw new SparkfieldError('invalid-effect', problem, { path: 'texture' });
        });
        const [straight, decoded] = [!first.premultiplied, sheet.isData ? first.decodes : first.linear];
        const numbers = [...heading({ ...first, grid: sheet.grid, straight, decoded }), ...frames.flat()];
        this.found.set(number, { texture: first.texture, sheet: numbers });
        for (const copy of this.scenery.copies)
          if (copy.number === number) this.#copy(copy, first, frames[0]!)?.catch(refuse);
      } catch (error) {
        refuse(error);
      }
    }
  }

  #copy(copy: WantedCopy, host: HostTexture<Texture>, frame: number[]): Promise<void> | void {
    const last = this.#copied.get(copy);
    if (last?.texture === host.texture && last.version === host.version) return;
    this.#copied.set(copy, host);
    const take = (texels: Uint32Array) => copy.take(pixelsOf(texels, host, frame));
    const texels = this.read(host);
    return texels instanceof Promise ? texels.then(take) : take(texels);
  }
}
