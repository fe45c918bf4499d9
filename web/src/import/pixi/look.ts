import { MAX_KEYS } from '../../effect/limits.js';
import type { Look } from '../../effect/types.js';
import type { Context } from '../mapping.js';
import { pictureOf } from '../pictures/codecs.js';
import type { Pictures } from '../pictures/index.js';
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

const sideOf = ({ width, height }: Pixels) => Math.max(width, height);

function addFlipbook(look: Look, frames: Pixels[], { animation, from }: Textures, life: number): void {
  const { fps, loops } = animation!;
  // A flipbook loops, so one that should stop shows its last frame for the rest of the longest life.
  const count = fps > 0 && !loops ? Math.max(frames.length, Math.ceil(fps * life) + 1) : frames.length;
  const [width, height] = [Math.max(...frames.map((f) => f.width)), Math.max(...frames.map((f) => f.height))];
  const columns = Math.ceil(Math.sqrt(count));
  if (columns > 64 || columns * Math.max(width, height) > longestSide) {
    look.sprite = { image: pictureOf(grid(frames.slice(0, 1), 1, width, height)).url };
    return from.warn('These frames do not fit one sheet, so only the first is shown.');
  }
  const cells = Array.from({ length: count }, (_, i) => frames[i] ?? frames.at(-1)!);
  look.sprite = { image: pictureOf(grid(cells, columns, width, height)).url };
  look.flipbook = {
    columns,
    rows: Math.ceil(count / columns),
    frames: count,
    fps: fps > 0 ? fps : undefined,
  };
}

/** Gives the longest side of the pictures, in pixels. */
async function addSprite(look: Look, textures: Textures, pictures: Pictures, life: number): Promise<number> {
  const { names, animation, from } = textures;
  if (!names.length)
    from.warn(`The file names no picture. A glow of ${standInSide} pixels stands in for it.`, '');
  const found = new Map<string, { url: string; pixels: Pixels } | undefined>();
  for (const [name, setting] of new Map(names)) {
    const picture = await pictures.named(setting, name);
    if (picture && !picture.pixels)
      setting.warn('The size of this picture is not known. Supply it as a PNG.', name);
    found.set(name, picture?.pixels && { url: picture.url, pixels: picture.pixels });
  }
  const usable = names.flatMap(([name]) => found.get(name) ?? []);
  if (!usable.length) return standInSide;
  const side = usable.reduce((longest, { pixels }) => Math.max(longest, sideOf(pixels)), 0);
  if (animation) {
    addFlipbook(
      look,
      usable.map(({ pixels }) => pixels),
      textures,
      life,
    );
    return side;
  }
  if (usable.length > MAX_KEYS) from.warn(`Only the first ${MAX_KEYS} pictures are used.`);
  // The options of a pick are drawn at one size, so a smaller picture gets a clear border.
  const options = usable.slice(0, MAX_KEYS).map(({ url, pixels }) => ({
    image: sideOf(pixels) === side ? url : pictureOf(grid([pixels], 1, side, side)).url,
  }));
  look.sprite = options.length > 1 ? { pick: options } : options[0];
  return side;
}

/** Gives the largest size. */
export async function addLook(
  look: Look,
  { alpha, color, scale, blend, textures }: Behaviors & { textures: Textures },
  { pixel, pictures }: Context,
  life: number,
  ease?: Ease,
): Promise<number> {
  const picture: Look = {};
  const side = pixel * (await addSprite(picture, textures, pictures, life));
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
