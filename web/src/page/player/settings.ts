// A player's settings, each of which is taken or refused on its own.
import type { StageOptions, StagePlayOptions } from '../../stage/index.js';
import { checkFollow } from '../../stage/locate.js';
import { checkStageOptions } from '../../stage/options.js';
import { checkPlayOptions } from '../../world/play-options.js';

export interface PlayerSettings
  extends Omit<StageOptions, 'onError'>, Pick<StagePlayOptions, 'params' | 'prewarm' | 'follow'> {
  /** Stops time, and keeps the picture. */
  paused?: boolean;
}

/** The values in `params` are left for the effect to check. */
function check({ params, prewarm, follow, ...others }: PlayerSettings): void {
  checkPlayOptions({ params, prewarm });
  checkFollow(follow);
  delete others.paused;
  checkStageOptions(others);
}

/** Gives the settings with the last value in the place of each that is refused, and adds to `refusals`. */
export function sift(given: PlayerSettings, last: PlayerSettings, refusals: Error[]): PlayerSettings {
  const entries = Object.entries(given).flatMap(([name, value]: [string, unknown]) => {
    try {
      check({ [name]: value });
      return [[name, value] as const];
    } catch (error) {
      refusals.push(error as Error);
      return Object.entries(last).filter(([other]) => other === name);
    }
  });
  return Object.fromEntries(entries);
}
