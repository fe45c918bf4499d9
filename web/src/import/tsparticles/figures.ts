// What a particle is drawn as: an outline, a picture or text.
import { MAX_KEYS } from '../../effect/limits.js';
import type { SpriteOption } from '../../effect/types.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { addCards } from './cards.js';
import type { Dot } from './dot.js';
import { disc, type Outline, spritesOf } from './outlines.js';

export type Figure =
  | { kind: 'outline'; outline: Outline }
  | { kind: 'line' }
  | { kind: 'card'; face: string }
  /** `ratio` is the width over the height that it is drawn at, and `ownRatio` is the picture's own. `span` is its width, in diameters. */
  | { kind: 'image'; sprite: SpriteOption; ratio: number; ownRatio: number; span: number }
  /** `span` is the length of its longer side, in diameters. */
  | { kind: 'text' | 'emoji'; sprite: SpriteOption; span: number };

export const outlined = (outline: Outline): Figure => ({ kind: 'outline', outline });

/** Figures that agree in this can be the options of one type. */
export const familyOf = (figure: Figure) =>
  JSON.stringify({ ...figure, outline: undefined, sprite: undefined, face: undefined });

export async function imageOf(options: Settings, pictures: Pictures, isGif = false): Promise<Figure> {
  const source = options.at('src');
  const address = source.text();
  const [width, height] = [options.at('width').number(0, 0), options.at('height').number(0, 0)];
  const recolor = options.at('replaceColor', 'replace_color');
  if (recolor.flag())
    recolor.warn("The picture keeps its own colours, and does not take the particle's.", address);
  if (isGif || options.at('gif').flag()) source.warn('The picture stands still.', address);
  options.ignore('name');

  const isInline = /^data:image\/svg\+xml[^,]*(?<!;base64),/i.test(address);
  const picture = isInline
    ? { url: address, pixels: undefined }
    : await pictures.namedOrRemote(source, address);
  if (!picture) return outlined(disc);
  const ownRatio = picture.pixels && picture.pixels.width / picture.pixels.height;
  const ratio = width && height ? width / height : (ownRatio ?? 1);
  // The shape `gif` is a square of half the usual width, whatever its picture is.
  const box = isGif ? { ratio: 1, span: 0.5 } : { ratio, span: 1 };
  return { kind: 'image', sprite: pictures.spriteOf(picture), ownRatio: ownRatio ?? ratio, ...box };
}

/** The figures are all of one family. */
export function addFigures(dot: Dot, figures: Figure[], from: Settings): void {
  if (figures.length > MAX_KEYS) from.warn(`Only the first ${MAX_KEYS} shapes are used.`);
  const first = figures[0]!;
  const kept = figures.slice(0, MAX_KEYS);
  if (first.kind === 'card')
    return addCards(
      dot,
      kept.flatMap((figure) => (figure.kind === 'card' ? figure.face : [])),
    );
  let options = kept.map((figure) => ('sprite' in figure ? figure.sprite : 'square'));
  if (first.kind === 'outline') {
    const sprites = spritesOf(kept.flatMap((figure) => (figure.kind === 'outline' ? figure.outline : [])));
    options = sprites.options;
    dot.scales.push(sprites.reach);
  } else if (first.kind === 'image') {
    // A picture hangs from the top of the particle.
    const { ratio, ownRatio, span } = first;
    dot.scales.push(span, Math.max(1, 1 / ownRatio));
    if (ratio !== ownRatio) dot.look.height = ownRatio / ratio;
    if (ratio !== 1) dot.look.pivot = [0, (1 - ratio) / 2, 0];
  } else if (first.kind !== 'line') {
    dot.scales.push(first.span);
  }
  const isUniform = new Set(options.map((option) => JSON.stringify(option))).size === 1;
  dot.look.sprite = isUniform ? options[0] : { pick: options };
}
