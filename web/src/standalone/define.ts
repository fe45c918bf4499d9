import { checkNoOptions } from '../check.js';
import { locate } from '../stage/locate.js';
import { prefersStill } from '../stage/motion-preference.js';
import { listen } from '../stage/mount.js';
import type { Compiled } from './compiled.js';
import { checkOptions } from './options.js';
import { type LoadPictures, Play } from './play.js';
import { Player } from './player.js';
import type { StandaloneEffect } from './types.js';

/**
 * Makes a module's one function. That throws only for what is wrong for every visitor.
 * @param load An effect that has pictures needs it.
 */
export function define(effect: Compiled, load?: LoadPictures): StandaloneEffect<unknown> {
  return (options = {}) => {
    const settings = checkOptions(options);
    const { target, signal, duration } = settings;
    const play = new Play(effect, settings);
    if (signal) listen(play.cleanups, signal, 'abort', () => play.end());
    const timer = duration === undefined ? 0 : setTimeout(() => play.stop(), duration * 1000);
    play.cleanups.push(() => clearTimeout(timer));
    try {
      if (signal?.aborted || (!target && settings.respectsPreference && prefersStill())) play.end();
      else Player.show(play, effect, target, load);
    } catch (error) {
      play.fail(error);
    }
    return {
      finished: play.finished,
      set(params, extra?: unknown) {
        checkNoOptions(extra, 'set');
        play.set(params);
      },
      moveTo(place, extra?: unknown) {
        checkNoOptions(extra, 'moveTo');
        locate(place, window);
        play.moveTo(place);
      },
      stop(extra?: unknown) {
        checkNoOptions(extra, 'stop');
        play.stop();
      },
      clear(extra?: unknown) {
        checkNoOptions(extra, 'clear');
        play.end();
      },
    };
  };
}
