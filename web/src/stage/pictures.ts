// The pictures of one world's sprites. They are kept, so that any context can be given them at any time.
import type { CheckedEffect, SpriteSource } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';
import { type Picture, rasterise } from './sprites.js';

type Sources = ReadonlyMap<number, SpriteSource>;

interface Entry {
  effects: number;
  loading?: Promise<void>;
}

/** The field that names `source`, for an error. */
function pathOf(effect: CheckedEffect, source: SpriteSource): string {
  const [name] = Object.entries(effect.particles).find(
    ([, type]) => JSON.stringify(type.look?.sprite) === JSON.stringify(source),
  )!;
  return `particles.${name}.look.sprite`;
}

export class Pictures {
  /** Those that have loaded, by the world's number for them. */
  readonly ready = new Map<number, Picture>();
  readonly #entries = new Map<number, Entry>();

  async prepare(effect: CheckedEffect, sources: Sources): Promise<void> {
    const loads = [...sources].map(async ([number, source]) => {
      const entry = this.#entries.get(number) ?? { effects: 0 };
      this.#entries.set(number, entry);
      entry.effects++;
      try {
        await (entry.loading ??= rasterise(source).then((picture) => {
          if (this.#entries.get(number) === entry) this.ready.set(number, picture);
        }));
      } catch (cause) {
        entry.loading = undefined; // The next effect to use it tries again.
        if (!(cause instanceof SparkfieldError)) throw cause;
        const path = pathOf(effect, source);
        throw new SparkfieldError(cause.code, `${path}: ${cause.message}`, { path, cause: cause.cause });
      }
    });
    await Promise.all(loads);
  }

  release(sources: Sources): void {
    for (const number of sources.keys()) {
      const entry = this.#entries.get(number);
      if (!entry || --entry.effects) continue;
      this.#entries.delete(number);
      this.ready.delete(number);
    }
  }
}
