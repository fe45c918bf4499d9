// Size, opacity and colour, and their animations.
import { isRecord } from '../../effect/problems.js';
import { type Code, code, draw, formula, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isZero, ordered, type Range, scaled } from '../values.js';
import { codeOf, type Color, fromTone, painted, readColor, white } from './colors.js';
import type { Dot } from './dot.js';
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

export function addSizeAndOpacity(dot: Dot, options: Settings, isModern: boolean): void {
  const [size, opacity] = [options.at('size'), options.at('opacity')];
  const [radius, topRadius] = animated(
    dot,
    code`radius`,
    size,
    valueRangeOf(size, 3, 1, 0),
    isModern ? 1 : 5,
    dot.pixel,
  );
  [dot.radius, dot.topRadius] = [dot.hold(code`radius`, radius), topRadius];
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
  for (const unread of [animation.at('offset'), animation.at('count')]) {
    if (!isZero(unread.range())) unread.warn("This part of a colour's animation is not carried over.");
  }
  const clock = clockOf(animation, dot, name);
  const moved = (unit: number) => product(dot.hold(code`${name}Pace`, paceOf(speed, isInSync, unit)), clock);
  if (!channel) return sum(start, moved(1));
  const bounds = scaled(ordered(animation.at('min').number(0), animation.at('max').number(100)), 0.01);
  const span = bounds[1] - bounds[0] || 1;
  return waveAt(
    bounds,
    sum(code`clamp(${product(sum(start, -bounds[0]), 1 / span)}, 0, 1)`, moved(0.01 / span)),
  );
}

export function animatedColorOf(dot: Dot, setting: Settings): Color {
  const color = readColor(setting) ?? white;
  const animation = setting.at('animation');
  // With an `enable` of its own, it is the hue's.
  const parts = animation.at('enable').given
    ? [animation]
    : ['h', 's', 'l'].map((name) => animation.at(name));
  if (!parts.filter((part) => part.enabled()).length) {
    animation.ignore();
    return color;
  }
  return fromTone(
    color.tone(dot).map((from, i) => (parts[i]?.enabled() ? animateChannel(dot, i, from, parts[i]) : from)),
  );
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
  dot.color = painted(code`${isLit} ? ${codeOf(color, dot)} : ${codeOf(dot.color, dot)}`);
  dot.opacity = code`${isLit} ? ${draw(setting.at('opacity').range(1))} : ${dot.opacity}`;
}
