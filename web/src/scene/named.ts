// The host's own textures and meshes, by the names that effects use.
import { checkObject, refuse } from '../check.js';
import { nearest } from '../effect/nearest.js';
import type { TextureSprite } from '../effect/types.js';
import { SparkfieldError } from '../errors.js';
import type { HostTexture, TextureLookup } from '../render/texture-lookup.js';
import type { Scenery } from '../render/scenery.js';

export type Named<Item> = Readonly<Record<string, Item>>;

/** What a host's textures or meshes are like. */
export interface ItemKind<Item> {
  /** For messages. */
  readonly noun: string;
  is(value: unknown): value is Item;
  /** One that the host itself knows by that name. */
  find?(name: string): unknown;
}

export class NamedItems<Item> {
  #given: Named<Item> = {};
  readonly #missed = new Set<string>();

  constructor(
    private readonly option: 'textures' | 'meshes',
    private readonly kind: ItemKind<Item>,
    private readonly report: (error: Error) => void,
  ) {}

  get given(): Named<Item> {
    return this.#given;
  }

  set given(items: Named<Item>) {
    for (const [name, item] of Object.entries(checkObject(items, this.option))) {
      if (!this.kind.is(item)) refuse(`${this.option}.${name}`, this.kind.noun, item);
    }
    this.#given = Object.freeze({ ...items });
  }

  /** One that is missing is reported once, and shows as soon as it is there. */
  find(name: string, path: string): Item | undefined {
    const item = Object.hasOwn(this.#given, name) ? this.#given[name] : this.kind.find?.(name);
    if (this.kind.is(item)) return item;
    if (this.#missed.has(name)) return undefined;
    this.#missed.add(name);
    const meant = nearest(name, Object.keys(this.#given));
    const cure = meant
      ? `Did you mean ${JSON.stringify(meant)}?`
      : `Add it to the option \`${this.option}\`.`;
    const noun = this.option === 'meshes' ? 'mesh' : 'texture';
    const message = `${path}: there is no ${noun} named ${JSON.stringify(name)}. ${cure}`;
    this.report(new SparkfieldError('invalid-effect', message, { path }));
    return undefined;
  }
}

export interface TextureKind<Given, Texture> extends ItemKind<Given> {
  /** Undefined while it has no pixels. */
  describe(given: Given): HostTexture<Texture> | undefined;
}

export class NamedTextures<Given, Texture> extends NamedItems<Given> {
  readonly #described = new Map<string, HostTexture<Texture> | undefined>();
  readonly #lookUp: TextureLookup<Texture> = (name) => this.#described.get(name);

  constructor(
    private readonly textureKind: TextureKind<Given, Texture>,
    private readonly scenery: Scenery,
  ) {
    super('textures', textureKind, scenery.report);
  }

  /** Looks at those in use, as they are now. */
  describe(): TextureLookup<Texture> {
    if (this.#described.size) this.#described.clear();
    for (const { sheet, paths } of this.scenery.pictures.hosted.values()) {
      (sheet.pictures as TextureSprite[]).forEach(({ texture: name }, i) => {
        const given = this.find(name, `${paths[i]}.texture`);
        if (given) this.#described.set(name, this.textureKind.describe(given));
      });
    }
    return this.#lookUp;
  }
}
