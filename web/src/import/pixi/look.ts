import { MAX_KEYS } from '../../effect/limits.js';
import type { Look } from '../../effect/types.js';
import type { Context } from '../mapping.js';
import type { Picture, Pictures } from '../pictures/index.js';
import { grid, longestSide, type Pixels } from '../pictures/pixels.js';
import { clamp, hexOf, isFixed, scaled, valueOf } from '../values.js';
import { type Ease, overLife, peakOfCurve, plain, steady } from './curves.js';
import type { Behaviors, Textures } from './emitter.js';

/** The size, in pixels, of the sprite that stands in for a missing picture. */
const standInSide = 50;

const blends: Record<string, Look['blend']> = {
  normal: 'alpha',
  add: 'add',
  multiply: 'multiply',
  screen: 'screen',
};

type Texture = Picture & { pixels: Pixels };

/** Its longer side, in the file's pixels. */
const sideOf = ({ pixels, resolution = 1 }: Texture) => Math.max(pixels.width, pixels.height) / resolution;

function flipbookOf(
  frames: Texture[],
  { animation, from }: Textures,
  pictures: Pictures,
  life: number,
): Look {
  const { fps, loops } = animation!;
  // A flipbook loops, so one that should stop shows its last frame for the rest of the longest life.
  const count = fps > 0 && !loops ? Math.max(frames.length, Math.ceil(fps * life) + 1) : frames.length;
  const largest = (side: 'width' | 'height') =>
    frames.reduce((most, { pixels }) => Math.max(most, pixels[side]), 0);
  const [width, height] = [largest('width'), largest('height')];
  const sheetOf = (cells: Texture[], columns: number) =>
    pictures.spriteOf(
      pictures.compose(
        grid(
          cells.map(({ pixels }) => pixels),
          columns,
          width,
          height,
        ),
      ),
    );
  if (new Set(frames.map(({ resolution = 1 }) => resolution)).size > 1)
    from.warn('These frames differ in resolution, and are all shown at one.');
  const columns = Math.ceil(Math.sqrt(count));
  if (columns > 64 || columns * Math.max(width, height) > longestSide) {
    from.warn('These frames do not fit one sheet, so only the first is shown.');
    return { sprite: sheetOf(frames.slice(0, 1), 1) };
  }
  const cells = Array.from({ length: count }, (_, i) => frames[i] ?? frames.at(-1)!);
  return {
    sprite: sheetOf(cells, columns),
    flipbook: { columns, rows: Math.ceil(count / columns), frames: count, fps: fps > 0 ? fps : undefined },
  };
}

/** The options of a pick are drawn at one size, so a smaller picture gets a clear border. */
function pickOf(textures: Texture[], side: number, pictures: Pictures): Look {
  const bordered = (texture: Texture) => {
    const own = Math.min(longestSide, Math.round(side * (texture.resolution ?? 1)));
    return sideOf(texture) === side ? texture : pictures.compose(grid([texture.pixels], 1, own, own));
  };
  const options = textures.map(bordered).map((picture) => pictures.spriteOf(picture));
  return { sprite: options.length > 1 ? { pick: options } : options[0] };
}

/** Gives the longest side of the pictures too. */
async function spriteOf(textures: Textures, pictures: Pictures, life: number): Promise<[Look, side: number]> {
  const { names, animation, from } = textures;
  if (!names.length)
    from.warn(`The file names no picture. A glow of ${standInSide} pixels stands in for it.`, '');
  const found = new Map<string, Texture>();
  for (const [name, setting] of new Map(names)) {
    const picture = await pictures.named(setting, name);
    if (picture?.pixels) found.set(name, picture as Texture);
    else if (picture) setting.warn('The size of this picture is not known. Supply it as a PNG.', name);
  }
  const usable = names.flatMap(([name]) => found.get(name) ?? []);
  if (!usable.length) return [{}, standInSide];
  const side = usable.reduce((longest, texture) => Math.max(longest, sideOf(texture)), 0);
  if (animation) return [flipbookOf(usable, textures, pictures, life), side];
  if (usable.length > MAX_KEYS) from.warn(`Only the first ${MAX_KEYS} pictures are used.`);
  return [pickOf(usable.slice(0, MAX_KEYS), side, pictures), side];
}

/** Gives the largest size. */
export async function addLook(
  look: Look,
  { alpha, color, scale, blend, textures }: Behaviors & { textures: Textures },
  { pixel, pictures }: Context,
  life: number,
  ease?: Ease,
): Promise<number> {
  const [picture, pixels] = await spriteOf(textures, pictures, life);
  const side = pixel * pixels;
  const { curve, share } = scale ?? { curve: steady(1), share: [1, 1] };
  const scales = plain(curve, ease);
  if (scales.keys.some(([, value]) => value < 0))
    textures.from.warn('A negative scale does not mirror the picture.');
  const size = overLife(scales, (value) => Math.abs(value) * side);
  look.size =
    typeof size === 'number'
      ? valueOf(scaled(share, size))
      : { ...size, times: isFixed(share) ? undefined : share };

  const tint = color && overLife(plain(color, ease), hexOf);
  if (tint !== '#ffffff') look.color = tint;
  const opacity = alpha && overLife(plain(alpha, ease), (value) => clamp(value));
  if (opacity !== 1) look.opacity = opacity;
  const mode = blend?.text().toLowerCase() || 'normal';
  if (!Object.hasOwn(blends, mode)) blend!.warn('This blend mode is not carried over, so "alpha" is used.');
  else if (mode !== 'normal') look.blend = blends[mode];
  Object.assign(look, picture); // Last, since a data URL is long.
  return side * peakOfCurve(scales) * share[1];
}
