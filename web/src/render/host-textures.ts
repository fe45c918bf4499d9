// Lends the renderer textures that a host has made: those that sprites and images name, and its depth.
import type { Renderer } from '#engine';
import type { TextureSprite } from '../effect/types.js';
import type { EmscriptenGL } from '../engine/load.js';
import type { Sheet } from '../sprites/index.js';
import type { WantedCopy } from '../world/internals.js';
import type { HostTexture, TextureLookup } from './draw-request.js';
import { readTexture } from './read-texture.js';
import type { Scenery } from './scenery.js';
import { checkRect } from '../sprites/atlas.js';
import { SparkfieldError } from '../errors.js';

/** As a frame of `Sheet` in native/compiled/shader_slots.hpp. */
function frameOf(host: HostTexture, { rect }: TextureSprite, [columns, rows]: Sheet['grid']): number[] {
  const [left, top, ...sides] = host.frame ?? [0, 0, host.width, host.height];
  const [wholeWidth, wholeHeight] = host.rotated ? [sides[1], sides[0]] : sides;
  if (rect) checkRect(rect, wholeWidth, wholeHeight);
  const [x, y, width, height] = rect ?? [0, 0, wholeWidth, wholeHeight];
  const pixels = host.rotated
    ? [left + wholeHeight - y, top + x, 0, width, -height, 0]
    : [left + x, top + y, width, 0, 0, height];
  const frame = pixels.map((n, i) => (i % 2 ? (host.flipY ? -n : n) / host.height : n / host.width));
  if (host.flipY) frame[1]!++;
  const longer = Math.max(width / columns, height / rows);
  return [...frame, width / columns / longer, height / rows / longer];
}

export class HostTextures {
  /** Emscripten's name for each image's texture, and for the depth as image 0. */
  readonly #names = new Map<number, number>();

  /** What each was last copied from. */
  readonly #copied = new WeakMap<WantedCopy, HostTexture>();

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly tables: EmscriptenGL,
    private readonly renderer: Renderer,
    private readonly scenery: Scenery,
  ) {}

  /** Emscripten's name for the scene's depth texture, or 0 for none. */
  depth(texture: WebGLTexture | null | undefined): number {
    return texture ? this.#name(0, texture) : 0;
  }

  /** Asks the host again for every texture, since it may replace or move any of them. */
  update(lookUp: TextureLookup | undefined): void {
    const { hosted } = this.scenery.pictures;
    for (const number of this.#names.keys()) if (number && !hosted.has(number)) this.#drop(number);
    for (const [number, { sheet, paths }] of hosted) {
      const sprites = sheet.pictures as TextureSprite[];
      const found = sprites.map((sprite) => lookUp?.(sprite.texture));
      const [first] = found;
      if (!first || found.includes(undefined)) {
        this.#drop(number);
        continue;
      }
      let at = 0;
      try {
        const frames = sprites.flatMap((sprite, i) => {
          at = i;
          if (found[i]!.texture === first.texture) return frameOf(found[i]!, sprite, sheet.grid);
          const problem = 'The textures of a pick must be frames of one atlas.';
          throw new SparkfieldError('invalid-effect', problem, { path: 'texture' });
        });
        this.#lend(number, first, sheet, frames);
        for (const copy of this.scenery.copies) if (copy.number === number) this.#copy(copy, first, frames);
      } catch (error) {
        if (!(error instanceof SparkfieldError)) throw error;
        this.scenery.pictures.refuse(number, paths[at]!, error);
      }
    }
  }

  dispose(): void {
    for (const name of this.#names.values()) this.tables.textures[name] = null;
  }

  #copy(copy: WantedCopy, host: HostTexture, frame: number[]): void {
    const last = this.#copied.get(copy);
    if (last?.texture === host.texture && last.version === host.version) return;
    this.#copied.set(copy, host);
    copy.take(readTexture(this.gl, host, frame));
  }

  #lend(number: number, host: HostTexture, { grid: [columns, rows], isData }: Sheet, frames: number[]): void {
    this.renderer.setImage({
      ...{ number, texture: this.#name(number, host.texture), aspect: rows / columns, columns, rows },
      ...{
        width: host.width,
        height: host.height,
        stencil: false,
        straight: !host.premultiplied,
        decoded: !!(isData ? host.decodes : host.linear),
      },
    });
    this.renderer.framesOf(number, frames.length).set(frames);
  }

  #name(number: number, texture: WebGLTexture): number {
    const { tables } = this;
    const name = this.#names.get(number) ?? tables.getNewId(tables.textures);
    this.#names.set(number, name);
    tables.textures[name] = texture;
    return name;
  }

  #drop(number: number): void {
    const name = this.#names.get(number);
    if (name === undefined) return;
    this.tables.textures[name] = null;
    this.#names.delete(number);
    this.renderer.dropImage(number);
  }
}
