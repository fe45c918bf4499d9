// What a file's objects refer to by `uuid`: geometries, materials, textures, images, and each other.
import type { Effect } from '../../effect/types.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';

type Shelf = 'geometries' | 'materials' | 'textures' | 'images' | 'nodes';

/** An effect has room for this many images that formulas read. */
const mostImages = 8;

export class Assets {
  /** Those of the effect. */
  readonly images: NonNullable<Effect['images']> = {};
  readonly #byId = new Map<string, Settings>();

  constructor(
    file: Settings,
    readonly pictures: Pictures,
  ) {
    for (const shelf of ['geometries', 'materials', 'textures', 'images'] as const) {
      const setting = file.at(shelf);
      // babylon.quarks keeps them by name, and three.js in a list.
      const entries = Array.isArray(setting.raw)
        ? setting.items()
        : setting.keys.map((key) => setting.at(key));
      for (const entry of entries) this.add(shelf, entry);
      setting.ignore();
    }
  }

  get hasRoomForImage(): boolean {
    return Object.keys(this.images).length < mostImages;
  }

  add(shelf: Shelf, entry: Settings): void {
    this.#byId.set(`${shelf} ${entry.at('uuid').text().slice(0, 100)}`, entry);
  }

  find(shelf: Shelf, reference: Settings): Settings | undefined {
    return reference.given ? this.#byId.get(`${shelf} ${reference.text().slice(0, 100)}`) : undefined;
  }
}
