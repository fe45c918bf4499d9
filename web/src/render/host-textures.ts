// Lends the renderer textures that its caller has made: those that sprites and images name, and its depth.
import type { Renderer } from '#engine';
import type { EmscriptenGL } from '../engine/load.js';
import { HostedSheets } from './hosted-sheets.js';
import type { TextureLookup } from './texture-lookup.js';
import { readTexture } from './read-texture.js';
import type { Scenery } from './scenery.js';

export class HostTextures {
  /** Emscripten's name for each image's texture, and for the depth as image 0. */
  readonly #names = new Map<number, number>();
  readonly #sheets: HostedSheets<WebGLTexture>;

  constructor(
    gl: WebGL2RenderingContext,
    private readonly tables: EmscriptenGL,
    private readonly renderer: Renderer,
    scenery: Scenery,
  ) {
    this.#sheets = new HostedSheets(scenery, (host) => readTexture(gl, host));
  }

  /** Emscripten's name for the scene's depth texture, or 0 for none. */
  depth(texture: WebGLTexture | null | undefined): number {
    return texture ? this.#name(0, texture) : 0;
  }

  update(lookUp: TextureLookup<WebGLTexture>): void {
    this.#sheets.update(lookUp);
    const { found } = this.#sheets;
    for (const [number, name] of this.#names) if (number && !found.has(number)) this.#drop(number, name);
    for (const [number, { texture, sheet }] of found)
      this.renderer.setImage(number, this.#name(number, texture), sheet.length).set(sheet);
  }

  dispose(): void {
    for (const name of this.#names.values()) this.tables.textures[name] = null;
  }

  #name(number: number, texture: WebGLTexture): number {
    const { tables } = this;
    const name = this.#names.get(number) ?? tables.getNewId(tables.textures);
    this.#names.set(number, name);
    tables.textures[name] = texture;
    return name;
  }

  #drop(number: number, name: number): void {
    this.tables.textures[name] = null;
    this.#names.delete(number);
    this.renderer.dropImage(number);
  }
}
