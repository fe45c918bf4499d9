// Draws a particle: as a sprite, or where it has an outline, a shadow or the like, as layers for each pixel.
import { MAX_FORMULA } from '../../effect/limits.js';
import { among, code, type Code, formula, product, sum, type Term } from '../code.js';
import { isZero, meanOf, quantiles } from '../values.js';
import { white } from './colors.js';
import type { Dot } from './dot.js';
import { featuresOf, type Stroke } from './features.js';
import { addFigures } from './figures.js';
import { Layers, place, radius, solidity, tint } from './layers.js';
import type { Outline } from './outlines.js';
import { radiiOf } from './paint.js';
import type { Kind } from './particle.js';
import { strokeOf, svgSheet } from './svg-pictures.js';

/** A layer's formula holds the distance to the shape's edge several times. */
const longestDistance = MAX_FORMULA / 8;

/** The most sizes for which an outline is drawn, and the most outlines. */
const [mostSizes, mostOutlines] = [4, 8];

/** The outline alone of any other shape is a picture. Each size takes the cell in which it has the right width. */
function addStrokedSprite(dot: Dot, { options }: Kind, outlines: Outline[], stroke: Stroke): void {
  const sizes = radiiOf(options);
  const widths = quantiles(sizes, mostSizes).map((size) => meanOf(stroke.width) / (size || 1));
  const kept = outlines.slice(0, mostOutlines);
  const reach = Math.max(...kept.map((outline) => outline.reach)) + Math.min(1, widths[0]!);
  const cells = kept.map(({ path }) => widths.map((width) => strokeOf(path, width)));
  const step = ((sizes[1] - sizes[0]) * dot.pixel) / widths.length;
  const column =
    step && code`clamp(floor((${dot.radius} - ${sizes[0] * dot.pixel}) / ${step}), 0, ${widths.length - 1})`;
  const frame = sum(column, kept.length > 1 ? code`${widths.length} * floor(${kept.length} * random())` : 0);
  dot.scales.push(reach);
  dot.look.sprite = { image: svgSheet(reach, cells) };
  dot.look.flipbook = { columns: widths.length, rows: kept.length, frame: formula(frame) };
  if (outlines.length > mostOutlines)
    options.at('shape').warn(`Only the first ${mostOutlines} shapes are used.`);
  if (sizes[1] > 4 * sizes[0]) stroke.from.warn('The outline is too thin on the smallest particles.');
}

export function addDrawing(dot: Dot, kind: Kind, stroke?: Stroke): void {
  const { figures, options } = kind;
  const features = featuresOf(kind, stroke && !isZero(stroke.width) ? stroke : undefined);
  const outlines = [
    ...new Set(figures.map((figure) => (figure.kind === 'outline' ? figure.outline : undefined))),
  ];
  const distanceAt = (choice: Term) => (at: Code) =>
    product(
      radius,
      among(
        choice,
        outlines.map((outline) => outline!.distance!(code`${at} / ${radius}`)),
      ),
    );
  const canLayer =
    outlines.every((outline) => outline?.distance) && String(distanceAt(0)(place)).length < longestDistance;
  if (!features.length || !canLayer) {
    const isStroked = stroke && !stroke.isFilled && outlines.every((outline) => outline !== undefined);
    if (isStroked) addStrokedSprite(dot, kind, outlines, stroke);
    else addFigures(dot, figures, options.at('shape'));
    if (stroke && !stroke.isFilled) [dot.color, dot.opacity] = [stroke.color, stroke.opacity(dot.opacity)];
    for (const [from] of features) {
      if (from !== stroke?.from) from.warn('This is drawn only on discs and plain polygons.');
      else if (!isStroked)
        from.warn(
          stroke.isFilled
            ? 'This shape has no outline.'
            : 'The shape is filled with the colour of its outline.',
        );
    }
    return;
  }
  dot.track(radius, product(1 / dot.pixel, ...dot.scales, dot.radius));
  dot.track(solidity, dot.hold(code`opacity`, dot.opacity));
  dot.track(tint, (dot.color ?? white).rgb(dot));
  const choice = outlines.length > 1 ? dot.vary(code`outline`, [0, outlines.length]) : 0;
  const layers = new Layers(
    dot,
    distanceAt(choice),
    product(Math.max(...outlines.map((each) => each!.reach)), radius),
  );
  for (const [, add] of features) add(layers);
  layers.finish(stroke?.isFilled ?? true);
}
