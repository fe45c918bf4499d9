// Keeps a renderer's textures in line with the pictures that are ready.
import type { Renderer } from '#engine';
import type { EmscriptenGL } from '../engine/load.js';
import { sheetOfPicture } from '../sprites/sheet.js';
import { fillTexture } from '../sprites/texture.js';
import type { Picture } from '../sprites/index.js';

export class Textures {
  /** Emscripten's name for the texture of each picture. */
  readonly #names = new Map<number, number>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly tables: EmscriptenGL,
    private readonly renderer: Renderer,
    private readonly pictures: ReadonlyMap<number, Picture>,
    private readonly longestSide: number,
  ) {}

  update(): void {
    this.#names.forEach(this.#dropIfUnused);
    this.pictures.forEach(this.#uploadIfNew);
  }

  dispose(): void {
    this.#names.forEach((name, number) => this.#drop(name, number));
  }

  #drop(name: number, number: number): void {
    const { textures } = this.tables;
    this.gl.deleteTexture(textures[name]!);
    textures[name] = null;
    this.#names.delete(number);
    this.renderer.dropImage(number);
  }

  readonly #dropIfUnused = (name: number, number: number) => {
    if (!this.pictures.has(number)) this.#drop(name, number);
  };

  readonly #uploadIfNew = (picture: Picture, number: number) => {
    if (this.#names.has(number)) return;
    const { gl, tables } = this;
    const name = tables.getNewId(tables.textures);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, (tables.textures[name] = gl.createTexture()));
    const { width, height } = fillTexture(gl, picture.pixels, picture.grid, this.longestSide);
    this.#names.set(number, name);
    const sheet = sheetOfPicture(picture, width, height);
    this.renderer.setImage(number, name, sheet.length).set(sheet);
  };
}
