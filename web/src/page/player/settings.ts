// A player's settings, each of which is taken or refused on its own.
import { refuse } from '../../check.js';
import type { StageOptions, StagePlayOptions } from '../../stage/index.js';
import { checkFollow, isElement } from '../../stage/locate.js';
import { checkOn } from '../../stage/on.js';
import { checkStageOptions } from '../../stage/options.js';
import { checkPlayOptions } from '../../world/play-options.js';

export interface PlayerSettings
  extends Omit<StageOptions, 'onError'>, Pick<StagePlayOptions, 'params' | 'prewarm' | 'follow' | 'opacity'> {
  /** What the play is on: an element, a Range or a selector. */
  on?: Element | Range | string | undefined;
  /** The elements that its particles can land on, or a selector for them. */
  colliders?: readonly Element[] | string | undefined;
  /** Stops time, and keeps the picture. */
  paused?: boolean;
}

/** With elements in place of selectors. */
export interface Taken extends PlayerSettings {
  on?: Element | Range | undefined;
  colliders?: readonly Element[] | undefined;
}

function select(selector: string, path: string, within: ParentNode): Element[] {
  try {
    return [...within.querySelectorAll(selector)];
  } catch {
    return refuse(path, 'a CSS selector', selector);
  }
}

/** The values in `params` are left for the effect to check. */
function take(setting: PlayerSettings, within: ParentNode): Taken {
  const { params, prewarm, opacity, follow, on, colliders, ...others } = setting;
  if (typeof on === 'string')
    return { on: select(on, 'on', within)[0] ?? refuse('on', 'a selector that finds an element', on) };
  if (typeof colliders === 'string') return { colliders: select(colliders, 'colliders', within) };
  if (colliders !== undefined && !(Array.isArray(colliders) && colliders.every(isElement)))
    refuse('colliders', 'a selector, or an array of elements', colliders);
  checkPlayOptions({ params, prewarm, opacity });
  checkFollow(follow);
  checkOn(on);
  delete others.paused;
  checkStageOptions(others);
  return setting as Taken;
}

/** Gives the settings with the last value in the place of each that is refused, and adds to `refusals`. Selectors look `within`. */
export function takeValid(given: PlayerSettings, last: Taken, refusals: Error[], within: ParentNode): Taken {
  const entries = Object.entries(given).flatMap(([name, value]: [string, unknown]) => {
    try {
      return Object.entries(take({ [name]: value }, within));
    } catch (error) {
      refusals.push(error as Error);
      return Object.entries(last).filter(([other]) => other === name);
    }
  });
  return Object.fromEntries(entries);
}
