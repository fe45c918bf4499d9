import type { TexelReader } from '../render/texture-lookup.js';
import type { Level } from '../sprites/mipmaps.js';
import type { TextureKind } from './named.js';

/** How a host makes and reads its textures. */
export interface TextureKit<Given, Texture> extends TextureKind<Given, Texture> {
  readonly read: TexelReader<Texture>;
  /** Smooth and clamped, and read as it is stored. Given one level, the host makes the others. */
  fromLevels(levels: Level[]): Texture;
  /** Of `texelsInRow` by so many texels, each of four whole numbers. With no `words`, a GPU fills it. */
  forWords(rows: number, words?: () => Uint32Array<ArrayBuffer>): Texture;
  /** Its words have changed. */
  update(texture: Texture, words: () => Uint32Array<ArrayBuffer>): void;
  free(texture: Texture): void;
}
