// What the pointer can do to a particle. Lengths here are in pixels, and speeds in pixels a frame.
import { type Code, code, product, type Term, whole } from '../code.js';
import { clickOf, type Dot, frameRate } from './dot.js';
import type { Easing } from './easings.js';

/** A place that acts on particles, and the condition under which it does. */
export interface Touch {
  at: Code;
  isOn: Code;
}

export const hover: Touch = { at: code`pointer`, isOn: code`hasPointer` };

export const sinceClick = code`sinceClick`;

/** The place of the last click, for so long after it. */
export function lastClick(dot: Dot, seconds: number): Touch {
  const at = code`clickedAt`;
  if (!dot.has(at)) {
    const isClick = clickOf(dot);
    dot.track(at, code`${isClick} ? pointer : ${at}`, code`vec3(0)`);
    dot.track(sinceClick, code`${isClick} ? 0 : ${sinceClick} + dt`, 1e6);
  }
  return { at, isOn: code`${sinceClick} < ${seconds}` };
}

/** A variable that is 1 at the touch, and falls to 0 at `distance`. */
export const nearness = (dot: Dot, name: Code, { at, isOn }: Touch, distance: number) =>
  dot.track(name, code`${isOn} ? max(0, 1 - distance(position, ${at}) / ${distance * dot.pixel}) : 0`, 0);

export interface Shove {
  distance: number;
  easing: Easing;
  speed: number;
  /** The bounds of the speed. */
  least: number;
  most: number;
}

/** Moves particles away from a touch, or with a `sense` of -1 toward it. Their own velocity stays. */
export function addShove(
  dot: Dot,
  touch: Touch,
  sense: 1 | -1,
  { distance, easing, speed, least, most }: Shove,
): void {
  const near = nearness(dot, sense > 0 ? code`repelled` : code`attracted`, touch, distance);
  const unit = dot.pixel * frameRate;
  const pace = code`clamp(${product(speed * unit, easing(near))}, ${least * unit}, ${most * unit})`;
  dot.step.push(
    code`position += ${near} > 0 ? ${product(sense, pace, code`dt`, code`normalize(position - ${touch.at})`)} : 0`,
  );
}

/** For a while after a click, particles near it flee. Then they take up their own course again. */
export function addBlast(dot: Dot, distance: number, seconds: number, strength: number): void {
  const { at, isOn } = lastClick(dot, seconds);
  const reach = (distance / 6) ** 1.5 * dot.pixel;
  const course = dot.define(code`course`, code`vec3(0)`);
  dot.birth.push(code`${course} = velocity`);
  const away = code`(position - ${at})`;
  const flight = code`${product(strength * reach ** 2, code`length(${course})`)} * ${away} / max(length(${away}), ${dot.pixel}) ** 3`;
  const flees = code`${isOn} && length(${away}) < ${reach}`;
  dot.step.push(code`velocity = ${flees} ? ${flight} : fled > 0 && !(${isOn}) ? ${course} : velocity`);
  dot.track(code`fled`, code`${flees} || fled > 0 && ${isOn} ? 1 : 0`, 0);
}

/** How far particles near a click have swollen, from 0 to 1. They shrink again slowly, or at once. */
export function swelling(dot: Dot, distance: number, seconds: number, shrinksSlowly: boolean): Code {
  const { at, isOn } = lastClick(dot, shrinksSlowly ? 2 * seconds : seconds);
  const isNear = code`${isOn} && distance(position, ${at}) < ${distance * dot.pixel}`;
  return dot.track(code`swell`, code`${isNear} ? 1 - abs(${sinceClick} / ${seconds} - 1) : 0`, 0);
}

export const toward = (from: Term, to: number, share: Code) => code`mix(${from}, ${to}, ${share})`;

/** Larger particles follow the pointer further from the middle of the view. */
export function addParallax(dot: Dot, force: number, smoothness: number): void {
  const shift = dot.define(code`shift`, code`vec3(0)`);
  const goal = product(1 / (force * dot.pixel), dot.radius, code`pointer - viewCenter`);
  const share = code`min(1, ${product(frameRate / smoothness, code`dt`)})`;
  const move = dot.track(
    code`shifting`,
    code`hasPointer ? (${whole(goal)} - ${shift}) * ${share} : 0`,
    code`vec3(0)`,
  );
  dot.step.push(code`${shift} += ${move}`, code`position += ${move}`);
}
