// Tells the engines' gestures from the pointer's place and button. A particle keeps count of them itself.
import { type Code, code } from '../code.js';
import type { Draft } from '../draft.js';

/** A place that acts on particles, and the condition under which it does. */
export interface Touch {
  at: Code;
  isOn: Code;
}

/** A finger that strays more pixels than this is scrolling, and not tapping. */
const slop = 8;

export const hover: Touch = { at: code`pointer`, isOn: code`hasPointer` };

/**
 * Holds for the one step in which a button is let go, or a finger is lifted from where it came down. A lifted
 * finger leaves no pointer, and that tells it from a mouse that was dragged.
 */
export function clickOf(type: Draft, pixel: number): Touch {
  const [at, press] = [code`pressedAt`, code`press`];
  if (!type.has(press)) {
    type.track(at, code`hasPointer && pointerDown == (${press} <= 0) ? pointer : ${at}`, code`vec3(0)`);
    // 1 while it is held in place, 2 once it has strayed, and -1 at a click.
    const held = code`${press} > 1 || distance(pointer, ${at}) > ${slop * pixel} ? 2 : 1`;
    type.track(
      press,
      code`pointerDown ? (${held}) : ${press} == 1 || ${press} == 2 && hasPointer ? -1 : 0`,
      0,
    );
  }
  return { at, isOn: code`${press} < 0` };
}

export const sinceClick = code`sinceClick`;

/** The place of the last click, for so long after it. */
export function lastClick(type: Draft, pixel: number, seconds: number): Touch {
  const at = code`clickedAt`;
  if (!type.has(at)) {
    const click = clickOf(type, pixel);
    type.track(at, code`${click.isOn} ? ${click.at} : ${at}`, code`vec3(0)`);
    type.track(sinceClick, code`${click.isOn} ? 0 : ${sinceClick} + dt`, 1e6);
  }
  return { at, isOn: code`${sinceClick} < ${seconds}` };
}

/** Holds while the pointer is a mouse, which unlike a finger is there before it is pressed. */
export function isMouse(type: Draft): Code {
  const name = code`isMouse`;
  if (!type.has(name)) type.track(name, code`hasPointer && (!pointerDown || ${name} > 0) ? 1 : 0`, 0);
  return code`${name} > 0`;
}

/** particles.js hears only the mouse. A browser tells it of a tap as of a mouse that has come to rest there. */
export function mouseHover(type: Draft, pixel: number): Touch {
  const at = code`mouse`;
  if (!type.has(at)) {
    const click = clickOf(type, pixel);
    const isThere = code`isMouse > 0 || hasPointer && !pointerDown`;
    type.track(at, code`${isThere} ? pointer : ${click.isOn} ? ${click.at} : ${at}`, code`vec3(1e6)`);
    isMouse(type);
  }
  return { at, isOn: code`true` };
}

/** The seconds for which the pointer has not moved. */
export function restOf(type: Draft): Code {
  const rest = code`rest`;
  if (!type.has(rest)) {
    type.track(rest, code`distance(pointer, lastPointer) > 0 ? 0 : ${rest} + dt`, 1e6);
    type.track(code`lastPointer`, code`pointer`);
  }
  return rest;
}
