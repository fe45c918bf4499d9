// The two ways in which a particle leaves a trail: the effect `trail`, and a canvas that is not wiped clean.
import { code, product, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { across, clamp, isFixed, meanOf, quantiles } from '../values.js';
import { type Dot, frameRate } from './dot.js';
import { disc } from './outlines.js';
import { radiiOf } from './paint.js';
import type { Kind } from './particle.js';

/** A trail has one length for its type, so this many types stand for a range. */
const mostLengths = 4;

/** A trail of 32 points follows a curve for about this many frames. */
const longest = 400;

/** A smear is drawn until it has faded this many times by e. */
const fades = 3.5;

const effectOf = (options: Settings) =>
  options
    .at('effect')
    .at('type')
    .items()
    .some((type) => type.raw === 'trail')
    ? options.at('effect').at('options').at('trail')
    : undefined;

/** In frames. There is `room` for so many types. */
export function trailLengthsOf(options: Settings, room: number): number[] {
  const length = effectOf(options)?.at('length');
  const range = length?.range(10, 0) ?? [0, 0];
  const isLinked = options.at('links').at('enable').flag();
  if (!isFixed(range) && (room < 3 || isLinked)) length!.warn('All trails take the middle of this range.');
  return quantiles(range, room < 3 || isLinked ? 1 : Math.min(room, mostLengths));
}

const diameterOf = (options: Settings) => 2 * meanOf(radiiOf(options)) || 1;

/** The engine keeps a place more for each pixel of the radius. */
export const trailTimeOf = ({ options, trailLength }: Kind) =>
  effectOf(options) ? clamp((trailLength + diameterOf(options) / 2) / frameRate, 0.01, 60) : 0;

/** It narrows to a pixel at its tail. */
function addEffectTrail(dot: Dot, { options }: Kind, effect: Settings): void {
  const diameter = diameterOf(options);
  const bound = (name: string) => meanOf(effect.at(name).range(0, 0)) / diameter;
  const [least, most] = [Math.max(1 / diameter, bound('minWidth')), bound('maxWidth') || Infinity];
  dot.look.trail = {
    duration: dot.trailTime,
    points: clamp(Math.round(dot.trailTime * frameRate), 8, 32),
    sprite: 'square',
    width: {
      overLife: across([0, 1], 9).map((at) => [at, Math.min(most, Math.max(least, 1 - at))] as const),
    },
    opacity: effect.at('fade').flag(true) ? undefined : 1,
  };
  if (effect.at('transform').flag())
    effect.at('transform').warn('A trail does not roll or tilt with its particle.');
}

/** The setting that smears the canvas, if one does. */
export function smearOf(file: Settings): Settings | undefined {
  const settings = [file.at('trail'), file.at('particles').at('move').at('trail')];
  return settings.filter((smear) => smear.enabled() && smear.at('length').number(10) > 0)[0];
}

/** In each frame the picture fades by one part in `length`, and a particle paints over what is left. */
function addSmear(dot: Dot, { figures }: Kind, smear: Settings): void {
  const length = smear.at('length').number(10, 0);
  if (length <= 1) return;
  const kept = 1 - 1 / length;
  const count = Math.min(longest, fades / -Math.log(kept));
  const keys = across([0, 1], 9).map((at) => [at, at < 1 ? kept ** (at * count) : 0] as const);
  const points = clamp(Math.round(count), 4, 32);
  dot.look.trail = {
    duration: count / frameRate,
    points,
    sprite: 'square',
    width: 1,
    opacity: { overLife: keys },
  };

  // A faint particle adds up over the frames that it takes to pass a place.
  if (dot.opacity !== 1) {
    const opacity = dot.track(code`faint`, dot.hold(code`opacity`, dot.opacity));
    const left: Term = code`(${kept} * (1 - ${opacity}))`;
    const passing = code`max(1, ${product((Math.PI / 2) * frameRate, dot.radius)} / (speed + 1e-6))`;
    dot.opacity = code`${opacity} * (1 - ${left} ** ${passing}) / (1 - ${left})`;
  }
  const isRound = figures.every((figure) => figure.kind === 'outline' && figure.outline === disc);
  const isStreak = figures[0]!.kind === 'line' && dot.step.some((line) => line.startsWith('rotation'));
  if (count === longest) smear.at('length').warn(`A trail ends after ${longest} frames.`);
  if (!isRound && !isStreak) smear.warn('Each particle has a plain trail, in place of a smear of its shape.');
  if (dot.links) smear.warn('Links are not smeared.');
}

export function addTrails(dot: Dot, kind: Kind, file: Settings): void {
  const [smear, effect] = [smearOf(file), effectOf(kind.options)];
  // Only the setting of the whole file counts.
  kind.options.at('move').ignore('trail');
  if (smear) addSmear(dot, kind, smear);
  if (effect) addEffectTrail(dot, kind, effect);
  if (smear && effect) smear.warn('The canvas is not smeared where particles have trails of their own.');
}
