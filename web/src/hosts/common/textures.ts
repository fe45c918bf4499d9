// The host's textures, by the names that `{ texture }` sprites use.
import { checkObject, refuse } from '../../check.js';
import { nearest } from '../../effect/nearest.js';
import type { TextureSprite } from '../../effect/types.js';
import { SparkfieldError } from '../../errors.js';
import type { HostTexture, TextureLookup } from '../../render/draw-request.js';
import type { Pictures } from '../../render/pictures.js';

/** Textures by name. */
export type Named<Texture> = Readonly<Record<string, Texture>>;

/** What a host's textures are like. */
export interface TextureKind<Texture, Renderer> {
  /** For messages. */
  readonly noun: string;
  is(value: unknown): value is Texture;
  /** One that the host itself knows by that name. */
  find?(name: string): unknown;
  /** Has the host upload it. Undefined while it has no pixels. */
  upload(texture: Texture, renderer: Renderer): HostTexture | undefined;
}

export class NamedTextures<Texture, Renderer> {
  #given: Named<Texture> = {};
  readonly #uploaded = new Map<string, HostTexture | undefined>();
  readonly #missed = new Set<string>();
  readonly #lookUp: TextureLookup = (name) => this.#uploaded.get(name);

  constructor(
    private readonly kind: TextureKind<Texture, Renderer>,
    private readonly pictures: Pictures,
    private readonly report: (error: Error) => void,
  ) {}

  get given(): Named<Texture> {
    return this.#given;
  }

  set given(textures: Named<Texture>) {
    for (const [name, texture] of Object.entries(checkObject(textures, 'textures'))) {
      if (!this.kind.is(texture)) refuse(`textures.${name}`, this.kind.noun, texture);
    }
    this.#given = Object.freeze({ ...textures });
  }

  /** Uploads those in use. That changes the host's GL state, so it comes before the context is borrowed. */
  upload(renderer: Renderer): TextureLookup {
    this.#uploaded.clear();
    for (const { sheet, paths } of this.pictures.hosted.values()) {
      (sheet.pictures as TextureSprite[]).forEach(({ texture: name }, i) => {
        const texture = Object.hasOwn(this.#given, name) ? this.#given[name] : this.kind.find?.(name);
        if (this.kind.is(texture)) this.#uploaded.set(name, this.kind.upload(texture, renderer));
        else this.#miss(name, `${paths[i]}.texture`);
      });
    }
    return this.#lookUp;
  }

  /** Told once. The sprite shows as soon as the texture is there. */
  #miss(name: string, path: string): void {
    if (this.#missed.has(name)) return;
    this.#missed.add(name);
    const meant = nearest(name, Object.keys(this.#given));
    const cure = meant ? `Did you mean ${JSON.stringify(meant)}?` : 'Add it to the option `textures`.';
    const message = `${path}: there is no texture named ${JSON.stringify(name)}. ${cure}`;
    this.report(new SparkfieldError('invalid-effect', message, { path }));
  }
}
