// The pictures that formulas read. The engine keeps their pixels, since particles need them with no renderer.
import type { CompiledEffect } from '#engine';
import type { CheckedEffect, SpriteSource } from '../effect/index.js';
import { MAX_IMAGE_SIDE } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import { errorAt, PictureFault, rasterise, type Sheet } from '../sprites/index.js';
import { firstLevel, type Level, pixelsOfColors, premultiply } from '../sprites/mipmaps.js';
import type { Bridge } from './bridge.js';
import type { Images, WantedCopy } from './internals.js';
import { errorOf } from './status.js';

export const sheetOf = (picture: SpriteSource): Sheet => ({
  pictures: [picture],
  isPick: false,
  grid: [1, 1],
  isData: true,
});

/** An edited effect is compiled anew, and must find its pictures ready. */
const mostKept = 16;

export class ImageLoader {
  readonly #bridge: Bridge;
  /** By source. The longest unused comes first. */
  readonly #kept = new Map<string, Level | Promise<Level>>();

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  /** Gives an effect all but the host's textures. Those that are at hand are there before this returns. */
  async load(native: CompiledEffect, { images }: CheckedEffect): Promise<void> {
    const loads = Object.entries(images).map(async ([name, source], place) => {
      if ('texture' in source) return;
      if (!('colors' in source) && typeof OffscreenCanvas === 'undefined') {
        // A server can play an effect whose images are only for pixels.
        if (!native.isNeededByParticles(place)) return;
        const problem = 'There is no canvas to draw it on here, as in Node. Give it as { "colors": [...] }.';
        throw errorAt(`images.${name}`, new SparkfieldError('no-canvas', problem));
      }
      try {
        const pixels = 'colors' in source ? premultiply(pixelsOfColors(source.colors)) : this.#find(source);
        this.#give(native, place, pixels instanceof Promise ? await pixels : pixels);
      } catch (cause) {
        throw cause instanceof PictureFault ? errorAt(`images.${name}`, cause.error) : cause;
      }
    });
    await Promise.all(loads);
  }

  /** What an effect needs of the host's textures. */
  copiesFor(native: CompiledEffect, { images }: CheckedEffect, sheets: Images): WantedCopy[] {
    return Object.values(images).flatMap((source, place) => {
      if (!('texture' in source) || !native.isNeededByParticles(place)) return [];
      const key = JSON.stringify(sheetOf(source));
      const [number] = [...sheets].find(([, sheet]) => JSON.stringify(sheet) === key)!;
      return { number, take: (pixels) => this.#give(native, place, pixels) };
    });
  }

  #find(source: SpriteSource): Level | Promise<Level> {
    const key = JSON.stringify(source);
    const pixels = this.#kept.get(key) ?? this.#draw(key, source);
    this.#kept.delete(key);
    this.#kept.set(key, pixels);
    if (this.#kept.size > mostKept) this.#kept.delete(this.#kept.keys().next().value!);
    return pixels;
  }

  async #draw(key: string, source: SpriteSource): Promise<Level> {
    try {
      const { pixels, grid } = await rasterise(sheetOf(source));
      const level = firstLevel(premultiply(pixels), grid, MAX_IMAGE_SIDE);
      if (this.#kept.has(key)) this.#kept.set(key, level);
      return level;
    } catch (error) {
      this.#kept.delete(key); // The next effect to use it tries again.
      throw error;
    }
  }

  #give(native: CompiledEffect, place: number, { data, width, height }: Level): void {
    if (native.isDeleted()) return;
    const { engine } = this.#bridge;
    const address = native.replaceImage(place, width, height);
    if (!address) throw errorOf(engine, engine.Status.outOfMemory);
    engine.HEAPU8.set(data, address);
  }
}
