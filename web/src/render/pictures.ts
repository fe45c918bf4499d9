// The pictures of one world's sprites. They are kept, so that any context can be given them at any time.
import type { CheckedEffect, SpriteSource } from '../effect/index.js';
import type { SparkfieldError } from '../errors.js';
import type { Images } from '../world/internals.js';
import { spritesOf } from '../world/wire-look.js';
import { errorAt, type Picture, PictureFault, rasterise, type Sheet } from '../sprites/index.js';

/** For pictures that were loaded ahead, and whose effects are no longer compiled. */
const mostSpareBytes = 2 ** 27;
/** What even the smallest canvas is taken to cost. */
const leastBytes = 2 ** 14;

interface Entry {
  /** The world's number for it, while any compiled effect uses it. */
  number: number;
  effects: number;
  /** Someone asked for it by `load`, so it outlives its effects. */
  wanted?: boolean;
  loading?: Promise<void> | undefined;
  picture?: Picture;
}

const keyOf = (source: unknown) => JSON.stringify(source);

const bytesOf = ({ picture }: Entry) => Math.max(leastBytes, picture?.pixels.data.length ?? 0);

/** The field that holds a picture of a sheet, for an error. */
function pathOf(effect: CheckedEffect, { isData }: Sheet, picture: SpriteSource): string {
  const fields = isData
    ? Object.entries(effect.images).map(([name, sprite]) => ({ path: `images.${name}`, sprite }))
    : Object.entries(effect.particles).flatMap(([name, { look }]) =>
        spritesOf(look).map(([field, sprite]) => ({ path: `particles.${name}.look.${field}`, sprite })),
      );
  return fields.find(({ sprite }) => keyOf(sprite) === keyOf(picture))!.path;
}

export class Pictures {
  /** Those in a host's own textures, with the field of each picture. They need no loading. */
  readonly hosted = new Map<number, { sheet: Sheet; paths: string[] }>();
  /** Those that have loaded and that a compiled effect uses, by the world's number for them. */
  readonly ready = new Map<number, Picture>();
  /** By source. Of the spare ones, the longest unused comes first. */
  readonly #entries = new Map<string, Entry>();

  readonly #report: (error: Error) => void;

  constructor(report: (error: Error) => void) {
    this.#report = report;
  }

  /** Reports what is wrong with a host's texture, and stops asking for it. */
  refuse(number: number, field: string, error: SparkfieldError): void {
    this.hosted.delete(number);
    this.#report(errorAt(field, error));
  }

  /** A picture that is at hand is `ready` before this returns. */
  async prepare(effect: CheckedEffect, images: Images): Promise<void> {
    const loads = [...images].map(async ([number, source]) => {
      const entry = this.#entries.get(keyOf(source)) ?? { number, effects: 0 };
      this.#entries.set(keyOf(source), entry);
      entry.number = number;
      entry.effects++;
      if ('texture' in source.pictures[0]!) {
        const paths = source.pictures.map((picture) => pathOf(effect, source, picture));
        return void this.hosted.set(number, { sheet: source, paths });
      }
      if (entry.picture) return void this.ready.set(number, entry.picture);
      try {
        await (entry.loading ??= this.#load(entry, source));
      } catch (cause) {
        entry.loading = undefined; // The next effect to use it tries again.
        throw cause instanceof PictureFault
          ? errorAt(pathOf(effect, source, cause.picture), cause.error)
          : cause;
      }
    });
    await Promise.all(loads);
  }

  release(images: Images, loaded: boolean): void {
    for (const [number, source] of images) {
      const key = keyOf(source);
      const entry = this.#entries.get(key)!;
      entry.wanted ||= loaded;
      if (--entry.effects) continue;
      this.ready.delete(number);
      this.hosted.delete(number);
      this.#entries.delete(key);
      if (entry.wanted) this.#entries.set(key, entry);
    }
    if (images.size) this.#trimSpares();
  }

  dispose(): void {
    this.#entries.clear();
  }

  async #load(entry: Entry, source: Sheet): Promise<void> {
    entry.picture = await rasterise(source);
    if (entry.effects) this.ready.set(entry.number, entry.picture);
    else this.#trimSpares();
  }

  #trimSpares(): void {
    const spares = [...this.#entries].filter(([, entry]) => !entry.effects);
    let bytes = spares.reduce((sum, [, entry]) => sum + bytesOf(entry), 0);
    for (const [key, entry] of spares) {
      if (bytes <= mostSpareBytes) break;
      bytes -= bytesOf(entry);
      this.#entries.delete(key);
    }
  }
}
