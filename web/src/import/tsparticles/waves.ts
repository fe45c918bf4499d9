// Values that go to and fro between two bounds: size, opacity, saturation and lightness.
import { code, type Code, draw, product, sum, type Term, whole } from '../code.js';
import type { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { isFixed, isZero, type Range, scaled } from '../values.js';
import { frameRate } from './dot.js';

/** The value is least at a phase of 0 and 2, and greatest at -1 and 1. */
export const waveAt = ([low, high]: Range, phase: Term) =>
  code`mix(${high}, ${low}, abs(mod(${phase}, 2) - 1))`;

/** An animation's speed is in hundredths a frame. Out of sync, each particle has a share of it. */
export const paceOf = (speed: Range, isInSync: boolean, unit: number) =>
  product(draw(scaled(speed, (unit * frameRate) / 100)), isInSync ? 1 : code`random()`);

/** The rate, a second, of a loss of this share in each frame. */
export const rateOfDecay = (share: number) => -frameRate * Math.log(1 - Math.min(share, 0.999));

/** The seconds for which an animation has run, at the pace at which it began. */
export function clockOf(animation: Settings, type: Draft, name: Code): Code {
  const delay = animation.at('delay').range(0, 0);
  const decay = animation.at('decay').range(0, 0, 1);
  const time = isZero(delay) ? code`age` : code`max(0, age - ${type.vary(code`${name}Delay`, delay)})`;
  if (isZero(decay)) return time;
  const rate = type.vary(code`${name}Decay`, [rateOfDecay(decay[0]) || 1e-3, rateOfDecay(decay[1])]);
  return code`(1 - exp(-${rate} * ${time})) / ${rate}`;
}

/** Where a wave begins, by `startValue` and `mode`. One that begins against its bound turns there at once. */
function startOf(animation: Settings, endsAtTop: boolean): Range {
  const start = animation.at('startValue').choice(['min', 'max', 'random'], 'random');
  const mode = animation.at('mode').choice(['auto', 'increase', 'decrease', 'random'], 'auto');
  const falling = endsAtTop ? -1 : 1;
  if (start === 'min') return [0, 0];
  if (start === 'max') return [falling, falling];
  if (mode === 'increase') return [0, 1];
  return mode === 'decrease' ? [falling, falling + 1] : [Math.min(0, falling), Math.max(0, falling) + 1];
}

export function animate(
  type: Draft,
  name: Code,
  bounds: Range,
  animation: Settings,
  speed: Range,
  unit: number,
): Term {
  const end = animation.at('destroy').choice(['none', 'min', 'max'], 'none');
  if (isFixed(bounds)) {
    if (end !== 'none') type.deaths.push(code`true`);
    animation.ignore();
    return bounds[0];
  }
  const start = type.vary(code`${name}Start`, startOf(animation, end === 'max'));
  const pace = paceOf(speed, animation.at('sync').flag(), unit / (bounds[1] - bounds[0]));
  let phase = sum(start, product(type.hold(code`${name}Pace`, pace), clockOf(animation, type, name)));
  const turns = animation.at('count').range(0, 0);
  if (!isZero(turns)) {
    const count = isFixed(turns)
      ? Math.ceil(turns[0])
      : type.define(code`${name}Turns`, code`ceil(${draw(turns)})`);
    phase = code`min(${phase}, ${sum(typeof start === 'number' ? start : code`floor(${start})`, count)})`;
  }
  if (end !== 'none') type.deaths.push(code`${whole(phase)} >= ${end === 'max' ? 1 : 2}`);
  return type.track(type.fresh(name), waveAt(bounds, phase));
}
