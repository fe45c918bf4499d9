// One camera's instances, as textures of the host's.
import type { Engine } from '../engine/load.js';
import { type SceneTable, texelsInRow } from './scene-table.js';
import type { TextureKit } from './texture-kit.js';

/** A texture that is too large is kept for so many pictures, in case it is wanted again. */
const patience = 120;

/** Hosts upload a texture whole, so its size follows the need closely. */
class WordTexture<Texture> {
  texture: Texture | undefined;
  rows = 0;
  #spareFor = 0;

  constructor(
    private readonly kit: TextureKit<unknown, Texture>,
    private readonly words?: () => Uint32Array<ArrayBuffer>,
  ) {}

  /** False if it is still the same texture. */
  fit(needed: number, prepare?: (rows: number) => void): boolean {
    const ample = Math.min(4096, needed + 1 + (needed >> 3));
    this.#spareFor = this.rows > ample + (needed >> 3) ? this.#spareFor + 1 : 0;
    const isKept = this.rows >= Math.max(needed, 1) && this.#spareFor < patience;
    prepare?.(isKept ? this.rows : ample);
    if (isKept) return false;
    this.dispose();
    this.rows = ample;
    this.texture = this.kit.forWords(ample, this.words);
    return true;
  }

  dispose(): void {
    if (this.texture) this.kit.free(this.texture);
  }
}

/** Binds a texture in the context that steps the particles, for as long as `fill` runs. */
export type TextureBinder<Texture> = (texture: Texture, fill: (gl: WebGL2RenderingContext) => void) => void;

export class InstanceTextures<Texture> {
  readonly #onCpu: WordTexture<Texture>;
  readonly #onGpu: WordTexture<Texture>;
  readonly #words = () => this.table.words(this.#onCpu.rows);
  readonly #fill = (rows: number) => this.table.fill(rows);

  constructor(
    private readonly engine: Engine,
    private readonly kit: TextureKit<unknown, Texture>,
    private readonly table: SceneTable,
  ) {
    this.#onCpu = new WordTexture(kit, this.#words);
    this.#onGpu = new WordTexture(kit);
  }

  texture(isOnGpu: boolean): Texture {
    return (isOnGpu ? this.#onGpu : this.#onCpu).texture!;
  }

  update(bind: TextureBinder<Texture> | undefined): void {
    const { rows, gpuRows } = this.table;
    if (!this.#onCpu.fit(rows, this.#fill) && rows) this.kit.update(this.#onCpu.texture!, this.#words);
    if (gpuRows || this.#onGpu.rows > 1) this.#onGpu.fit(gpuRows);
    if (gpuRows) bind?.(this.#onGpu.texture!, this.#copy);
  }

  dispose(): void {
    this.#onCpu.dispose();
    this.#onGpu.dispose();
  }

  /** From buffer to texture, without leaving the GPU. */
  readonly #copy = (gl: WebGL2RenderingContext) => {
    const { engine, table } = this;
    for (let k = 0; k < table.count('copies'); k++) {
      const at = table.row('copies', k);
      const [buffer = 0, firstRow = 0, texels = 0] = engine.HEAPU32.subarray(at, at + 3);
      const [rows, rest] = [Math.floor(texels / texelsInRow), texels % texelsInRow];
      const copy = (row: number, width: number, height: number) =>
        gl.texSubImage2D(
          gl.TEXTURE_2D,
          0,
          0,
          firstRow + row,
          width,
          height,
          gl.RGBA_INTEGER,
          gl.UNSIGNED_INT,
          16 * texelsInRow * row,
        );
      gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, engine.GL.buffers[buffer]!);
      if (rows) copy(0, texelsInRow, rows);
      if (rest) copy(rows, rest, 1);
    }
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  };
}
