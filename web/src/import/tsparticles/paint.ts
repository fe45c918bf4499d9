// Size, opacity and colour, and their animations.
import { isRecord } from '../../effect/problems.js';
import { type Code, code, draw, formula, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isZero, meanOf, ordered, type Range, scaled } from '../values.js';
import { type Color, fromTone, painted, plainColor, readColor } from './colors.js';
import type { Dot } from './dot.js';
import type { Stroke } from './features.js';
import type { Kind, Role } from './particle.js';
import { animate, clockOf, paceOf, waveAt } from './waves.js';

/** A `{ value }`, whose range version 2 can widen with `random`. */
export function valueRangeOf(setting: Settings, fallback: number, least = 0, min?: number): Range {
  const group = setting.shortFor('value', (fields) => 'min' in fields);
  const [low, high] = group.at('value').range(fallback, min);
  const random = group.at('random').shortFor('enable');
  if (!random.enabled()) return [low, high];
  const minimum = random.at('minimumValue').number(least, min);
  return [Math.min(low, minimum), Math.max(high, minimum)];
}

/** In pixels. */
export const radiiOf = (options: Settings) => valueRangeOf(options.at('size'), 3, 1, 0);

/** Gives the value, and the most that it gets. */
function animated(
  dot: Dot,
  name: Code,
  setting: Settings,
  range: Range,
  speed: number,
  unit: number,
): [Term, number] {
  const animation = setting.at('animation', 'anim');
  if (!animation.enabled()) return [draw(scaled(range, unit)), range[1] * unit];
  const minimum = animation.at('minimumValue', 'size_min', 'opacity_min').number(range[0], 0);
  const bounds = scaled([Math.min(range[0], minimum), Math.max(range[1], minimum)], unit);
  return [animate(dot, name, bounds, animation, animation.at('speed').range(speed, 0), unit), bounds[1]];
}

export function addSizeAndOpacity(dot: Dot, options: Settings, isModern: boolean, shrink: Term = 1): void {
  const [size, opacity] = [options.at('size'), options.at('opacity')];
  const [radius, topRadius] = animated(
    dot,
    code`radius`,
    size,
    radiiOf(options),
    isModern ? 1 : 5,
    dot.pixel,
  );
  [dot.radius, dot.topRadius] = [
    dot.hold(code`radius`, product(radius, dot.hold(code`shrink`, shrink))),
    topRadius,
  ];
  const [low, high] = valueRangeOf(opacity, 1, 0.1, 0);
  [dot.opacity, dot.topOpacity] = animated(dot, code`opacity`, opacity, [low, high], isModern ? 1 : 2, 1);
  // A canvas takes an opacity above 1 as 1, and so does a formula, but a number or a range is refused.
  const written = formula(dot.opacity);
  if (high > 1 && !isRecord(written)) dot.opacity = low >= 1 ? 1 : code`min(1, ${dot.opacity})`;
}

const channels = [code`hue`, code`saturation`, code`lightness`];

function animateChannel(dot: Dot, channel: number, from: Term, animation: Settings): Term {
  const name = channels[channel]!;
  const isInSync = animation.at('sync').flag(true);
  const start = isInSync ? from : dot.hold(code`${name}Start`, product(from, code`random()`));
  const speed = animation.at('speed').range(1);
  const turns = meanOf(animation.at('count').range(0, 0));
  for (const unread of [animation.at('offset'), ...(channel ? [animation.at('count')] : [])]) {
    if (!isZero(unread.range())) unread.warn("This part of a colour's animation is not carried over.");
  }
  const clock = clockOf(animation, dot, name);
  const moved = (unit: number) => product(dot.hold(code`${name}Pace`, paceOf(speed, isInSync, unit)), clock);
  // A hue stops once it has passed red one time more than `count`.
  if (!channel)
    return turns ? code`min(${sum(start, moved(1))}, ${360 * Math.floor(turns + 1)})` : sum(start, moved(1));
  const bounds = scaled(ordered(animation.at('min').number(0), animation.at('max').number(100)), 0.01);
  const span = bounds[1] - bounds[0] || 1;
  return waveAt(
    bounds,
    sum(code`clamp(${product(sum(start, -bounds[0]), 1 / span)}, 0, 1)`, moved(0.01 / span)),
  );
}

/** Those of hue, saturation and lightness. One with an `enable` of its own is the hue's. */
export const channelsOf = (animation: Settings) =>
  animation.at('enable').given ? [animation] : ['h', 's', 'l'].map((name) => animation.at(name));

function animatedColorOf(dot: Dot, setting: Settings): Color {
  const color = readColor(setting, dot.params) ?? plainColor(dot.params);
  const animation = setting.at('animation');
  const parts = channelsOf(animation);
  if (!parts.filter((part) => part.enabled()).length) {
    animation.ignore();
    return color;
  }
  return fromTone(
    color.tone(dot).map((from, i) => (parts[i]?.enabled() ? animateChannel(dot, i, from, parts[i]) : from)),
  );
}

/** Gives the outline, where a shape has one. */
export function addPaint(
  dot: Dot,
  { options, figures, shape, paint }: Kind,
  role: Role,
  isModern: boolean,
): Stroke | undefined {
  const { kind } = figures[0]!;
  const fill = paint.at('fill');
  const strokes = paint.at('stroke').over(options.at('stroke')).over(options.at('shape').at('stroke'));
  const [stroke = strokes, ...others] = strokes.items();
  const base = paint.at('color').over(options.at('color'));
  const switches = [fill.at('enable'), shape.at('fill'), options.at('shape').at('fill')];
  const isFilled = switches.map((setting) => setting.flag(true)).every(Boolean) && kind !== 'line';
  const width = stroke.at('width').range(0, 0);
  const colorOf = (own: Settings) => {
    const read = () => animatedColorOf(dot, own.over(base));
    return role.color?.(dot, read) ?? read();
  };
  const isDrawn = kind !== 'image' && kind !== 'emoji';
  if (isDrawn && isFilled) {
    dot.color = colorOf(fill.at('color'));
    dot.paintOpacity = draw(fill.at('opacity').range(1, 0, 1));
  }
  if (isDrawn && others.length) strokes.warn('All particles have the first of these outlines.');
  if (!isDrawn || !isFilled || role.color) for (const unused of [fill, base]) unused.ignore();
  // A card has a thin edge of its own.
  if (!isDrawn || isZero(width) || (kind === 'card' && width[1] <= 1)) {
    if (isDrawn && !isFilled) dot.paintOpacity = 0;
    return void strokes.ignore();
  }

  const color = isFilled ? animatedColorOf(dot, stroke.at('color').over(base)) : colorOf(stroke.at('color'));
  const share = draw(stroke.at('opacity').range(1, 0, 1));
  // Before version 4, an outline's opacity took the place of the particle's.
  const opacity = (own: Term) => product(share, isModern ? own : 1);
  if (kind !== 'line') return { from: stroke, color, width, opacity, isFilled, isOverFill: isModern };
  if (shape.at('cap').text('butt') !== 'butt') shape.at('cap').warn('Lines end square.');
  dot.thickness = dot.vary(code`thickness`, scaled(width, dot.pixel));
  [dot.color, dot.paintOpacity] = [color, share];
  if (!isModern) dot.opacity = 1;
  return undefined;
}

/** How many times version 4 multiplies by a particle's opacity as it draws. */
const opacityPowers = { image: 1, emoji: 1, card: 1, outline: 2, line: 2, text: 3 };

export function settleOpacity(dot: Dot, { figures }: Kind, isModern: boolean): void {
  const [own, power] = [dot.opacity, isModern ? opacityPowers[figures[0]!.kind] : 1];
  const drawn = typeof own === 'number' ? own ** power : power > 1 ? code`${own} ** ${power}` : own;
  dot.opacity = product(dot.paintOpacity, drawn);
}

/** In each frame, a particle has a chance to show in another colour. */
export function addTwinkle(dot: Dot, twinkle: Settings): void {
  const links = twinkle.at('links', 'lines');
  if (links.enabled() && dot.links) links.warn('Links do not twinkle.');
  links.ignore();
  const setting = twinkle.at('particles');
  if (!setting.enabled()) return setting.ignore();
  const color = readColor(setting.at('fillColor', 'color'));
  if (!color || !dot.color) return setting.ignore();
  const isLit = code`${dot.track(code`twinkle`, code`random(age)`, 1)} < ${setting.at('frequency').number(0.05)}`;
  dot.color = painted(code`${isLit} ? ${color.rgb(dot)} : ${dot.color.rgb(dot)}`);
  dot.opacity = code`${isLit} ? ${draw(setting.at('opacity').range(1))} : ${dot.opacity}`;
}
