// The textures that looks read, as a host's own: pictures, images, and those that it was given by name.
import type { CompiledEffect } from '#engine';
import type { Engine } from '../engine/load.js';
import { HostedSheets } from '../render/hosted-sheets.js';
import type { Scenery } from '../render/scenery.js';
import type { Picture } from '../sprites/index.js';
import { firstLevel, type Level, nextLevel, premultiply } from '../sprites/mipmaps.js';
import { frameSize, heading, headingSize, sheetOfPicture } from '../sprites/sheet.js';
import type { Draw } from './draw.js';
import { NamedTextures } from './named.js';
import type { TextureKit } from './texture-kit.js';

interface Found<Texture> {
  readonly texture: Texture;
  readonly sheet: number[];
  readonly version?: number;
}

/** As large as any device with WebGL2 that is still in use takes. */
const longestSide = 4096;

/** Hosts want every level, though a flipbook's last few, in which a cell is under a pixel, are never read. */
function levelsOf({ pixels, grid }: Picture): Level[] {
  let level = firstLevel(premultiply(pixels), grid, longestSide);
  const levels = [level];
  while (grid[0] * grid[1] > 1 && level.width * level.height > 1) {
    const [width, height] = [Math.max(1, level.width >> 1), Math.max(1, level.height >> 1)];
    level = nextLevel(level, grid) ?? { width, height, data: new Uint8ClampedArray(4 * width * height) };
    levels.push(level);
  }
  return levels;
}

export class LookTextures<Given, Texture> {
  readonly named: NamedTextures<Given, Texture>;
  readonly #hosted: HostedSheets<Texture>;
  readonly #pictures = new Map<number, Found<Texture>>();
  readonly #bitmaps = new Map<CompiledEffect, (Found<Texture> | undefined)[]>();

  constructor(
    private readonly engine: Engine,
    private readonly scenery: Scenery,
    private readonly kit: TextureKit<Given, Texture>,
  ) {
    this.named = new NamedTextures(kit, scenery);
    this.#hosted = new HostedSheets(scenery, kit.read);
  }

  /** Once for each picture that the host draws. */
  update(): void {
    this.#hosted.update(this.named.describe());
    this.#pictures.forEach(this.#dropUnusedPicture);
    this.#bitmaps.forEach(this.#dropUnusedBitmaps);
  }

  /** Gives a draw those that it reads. False while any is missing. */
  bind({ material, textures, uniforms }: Draw<Texture>): boolean {
    let at = 4 * material.facts.sheets;
    for (let unit = 0; unit < textures.length; unit++) {
      const { source, number, pictures } = material.textures[unit]!;
      if (source !== 'picture' && source !== 'bitmap') continue;
      const found =
        source === 'bitmap'
          ? this.#bitmap(material.effect, number)
          : (this.#hosted.found.get(number) ?? this.#picture(number));
      if (!found) return false;
      textures[unit] = found.texture;
      for (let k = 0; k < headingSize + frameSize * pictures; k++) uniforms[at++] = found.sheet[k] ?? 0;
    }
    return true;
  }

  dispose(): void {
    for (const found of [...this.#pictures.values(), ...[...this.#bitmaps.values()].flat()])
      this.#free(found);
    this.#pictures.clear();
    this.#bitmaps.clear();
  }

  #picture(number: number): Found<Texture> | undefined {
    const picture = this.scenery.pictures.ready.get(number);
    if (picture && !this.#pictures.has(number)) {
      const levels = levelsOf(picture);
      const sheet = sheetOfPicture(picture, levels[0]!.width, levels[0]!.height);
      this.#pictures.set(number, { texture: this.kit.fromLevels(levels), sheet });
    }
    return this.#pictures.get(number);
  }

  /** As `Bitmap` in native/compiled/bitmap.hpp. */
  #bitmap(effect: CompiledEffect, image: number): Found<Texture> | undefined {
    const { engine } = this;
    if (!this.#bitmaps.has(effect)) this.#bitmaps.set(effect, []);
    const known = this.#bitmaps.get(effect)!;
    const version = engine.bitmapVersion(effect, image);
    if (!version || known[image]?.version === version) return known[image];
    this.#free(known[image]);
    const address = engine.bitmapAddress(effect, image);
    const [width = 1, height = 1] = engine.HEAPU16.subarray(address / 2, address / 2 + 2);
    const data = new Uint8ClampedArray(engine.HEAPU8.subarray(address + 4, address + 4 + 4 * width * height));
    const sheet = [...heading({ width, height, grid: [1, 1] }), 0, 0, 1, 0, 0, 1];
    return (known[image] = { texture: this.kit.fromLevels([{ data, width, height }]), sheet, version });
  }

  #free(found: Found<Texture> | undefined): void {
    if (found) this.kit.free(found.texture);
  }

  readonly #dropUnusedPicture = (found: Found<Texture>, number: number) => {
    if (!this.scenery.pictures.ready.has(number) && this.#pictures.delete(number)) this.#free(found);
  };

  readonly #dropUnusedBitmaps = (all: (Found<Texture> | undefined)[], effect: CompiledEffect) => {
    if (!this.scenery.effects.has(effect) && this.#bitmaps.delete(effect))
      for (const found of all) this.#free(found);
  };
}
