// The sprites and images of a play, as textures. Only an effect that has some loads this.
import type { SpriteSource } from '../effect/index.js';
import { MAX_IMAGE_SIDE } from '../effect/limits.js';
import { errorAt, type Picture, PictureFault, rasterise, type Sheet } from '../sprites/index.js';
import { firstLevel, pixelsOfColors, premultiply } from '../sprites/mipmaps.js';
import { frameSize, headingSize, sheetOfPicture } from '../sprites/sheet.js';
import { fillTexture } from '../sprites/texture.js';
import type { Compiled, Look, Variant } from './compiled.js';

export interface Pictures {
  /** For `Inputs.images`. */
  readonly images: Uint32Array[];
  /** Binds the textures of a look, and describes them in its uniform block. */
  bind(
    gl: WebGL2RenderingContext,
    program: WebGLProgram,
    look: Look,
    block: Float32Array,
    made: Textures,
  ): void;
}

/** Those of one context, each with its first level's size. */
export type Textures = WeakMap<Picture, { texture: WebGLTexture; width: number; height: number }>;

/** By source, the oldest first. A second click then finds its emoji drawn. */
const kept = new Map<string, Promise<Picture>>();
const mostKept = 16;

async function draw(sheet: Sheet, field: string): Promise<Picture> {
  const key = JSON.stringify(sheet);
  if (!kept.has(key)) kept.set(key, rasterise(sheet));
  const drawn = kept.get(key)!;
  if (kept.size > mostKept) kept.delete(kept.keys().next().value!);
  try {
    return await drawn;
  } catch (cause) {
    kept.delete(key); // The next play tries again.
    throw cause instanceof PictureFault ? errorAt(field, cause.error) : cause;
  }
}

function wordsOf({ pixels, grid }: Picture): Uint32Array {
  const { data, width, height } = firstLevel(premultiply(pixels), grid, MAX_IMAGE_SIDE);
  const words = new Uint32Array(1 + width * height);
  words[0] = width | (height << 16);
  words.set(new Uint32Array(data.buffer), 1);
  return words;
}

function ofColors(rows: number[][][]): Picture {
  const { data, width } = pixelsOfColors(rows);
  return { pixels: new ImageData(data as ImageDataArray, width), grid: [1, 1], stencil: false, untinted: [] };
}

/** @param spritesOf Gives the play's list of that name. */
export async function loadPictures(
  effect: Compiled,
  variant: Variant,
  spritesOf: (param: string) => SpriteSource[],
): Promise<Pictures> {
  const grid = [1, 1] as const;
  const [sheets, images] = await Promise.all([
    Promise.all(
      variant.sheets.map((use) =>
        draw('sheet' in use ? use.sheet : { pictures: spritesOf(use.param), isPick: true, grid }, use.field),
      ),
    ),
    Promise.all(
      effect.images.map(async ([field, image]): Promise<Picture> =>
        'colors' in image
          ? ofColors(image.colors)
          : draw({ pictures: [image], isPick: false, grid, isData: true }, field),
      ),
    ),
  ]);
  return {
    images: images.map(wordsOf),
    bind(gl, program, look, block, made) {
      look.textures.forEach((use, unit) => {
        if (!use) return;
        const drawn = 'sheet' in use ? sheets[use.sheet]! : images[use.image]!;
        gl.activeTexture(gl.TEXTURE0 + unit);
        if (unit) gl.uniform1i(gl.getUniformLocation(program, `texture${unit}`), unit);
        const texture = made.get(drawn)?.texture ?? gl.createTexture();
        gl.bindTexture(gl.TEXTURE_2D, texture);
        if (!made.has(drawn)) {
          const longest = 'sheet' in use ? (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number) : MAX_IMAGE_SIDE;
          const { width, height } = fillTexture(gl, drawn.pixels, drawn.grid, longest);
          made.set(drawn, { texture, width, height });
        }
        const { width, height } = made.get(drawn)!;
        block.set(
          sheetOfPicture(drawn, width, height).slice(0, headingSize + use.pictures * frameSize),
          use.at,
        );
      });
    },
  };
}
