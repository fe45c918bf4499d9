// Keeps a renderer's textures in line with the pictures that are ready.
import type { Renderer } from '#engine';
import type { EmscriptenGL } from '../engine/load.js';
import { firstLevel, type Level, nextLevel, premultiply } from '../sprites/mipmaps.js';
import { sheetOfPicture } from '../sprites/sheet.js';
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
    const { width, height } = this.#fill(picture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
      gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
    }
    this.#names.set(number, name);
    const sheet = sheetOfPicture(picture, width, height);
    this.renderer.setImage(number, name, sheet.length).set(sheet);
  };

  /** Gives the bound texture all its levels, and returns the first. */
  #fill({ pixels, grid }: Picture): Level {
    const { gl } = this;
    const first = firstLevel(premultiply(pixels), grid, this.longestSide);
    let level: Level | undefined = first;
    for (let index = 0; level; index++, level = nextLevel(level, grid)) {
      const { width, height, data } = level;
      gl.texImage2D(gl.TEXTURE_2D, index, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, data);
      if (grid[0] * grid[1] === 1) {
        gl.generateMipmap(gl.TEXTURE_2D);
        break;
      }
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, index);
    }
    return first;
  }
}
