// What the pointer can do to a particle. Lengths here are in pixels, and speeds in pixels a frame.
import { type Code, code, product, type Term, whole } from '../code.js';
import { type Dot, frameRate } from './dot.js';
import type { Easing } from './easings.js';
import { lastClick, sinceClick, type Touch } from './gestures.js';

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
  const { at, isOn } = lastClick(dot, dot.pixel, seconds);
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
  const { at, isOn } = lastClick(dot, dot.pixel, shrinksSlowly ? 2 * seconds : seconds);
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

/** A particle that is pressed on follows the pointer. Let go, it takes `momentum` of its pace, or its old course. */
export function addDrag(dot: Dot, momentum?: number): void {
  const [grip, course] = [dot.define(code`grip`, code`vec3(0)`), dot.define(code`letGoAt`, code`vec3(0)`)];
  // 1 in the step that takes it, 2 while it is held, and -1 in the step that lets it go.
  const held = code`dragged`;
  const isTaken = code`distance(position, pointer) < ${dot.radius} && wasDown == 0`;
  dot.track(held, code`pointerDown ? (${held} > 0 ? 2 : ${isTaken} ? 1 : 0) : ${held} > 0 ? -1 : 0`, 0);
  dot.track(code`wasDown`, code`pointerDown ? 1 : 0`, 1);
  const pace = product(
    (momentum ?? 0) / (frameRate * dot.pixel),
    dot.unit,
    code`(pointer + ${grip} - position) / dt`,
  );
  dot.step.push(
    code`${grip} = ${held} == 1 ? position - pointer : ${grip}`,
    momentum === undefined
      ? code`${course} = ${held} == 1 ? velocity : ${course}`
      : code`${course} = ${held} > 0 ? mix(${course}, ${pace}, 0.4) : ${course}`,
    code`position = ${held} > 0 ? pointer + ${grip} : position`,
    code`velocity = ${held} > 0 ? vec3(0) : ${held} < 0 ? ${course} : velocity`,
  );
}

/** A particle bounces off a disc around the pointer. */
export function addBumper(dot: Dot, distance: number): void {
  const away = code`(position - pointer)`;
  const isHit = code`length(${away}) < ${distance * dot.pixel} + ${dot.radius} && dot(velocity, ${away}) < 0`;
  dot.step.push(code`velocity = ${isHit} ? reflect(velocity, normalize(${away})) : velocity`);
}
