import { checkChoice, checkInteger, checkNumber, checkObject, refuse } from '../check.js';
import { MAX_SCALE } from '../effect/limits.js';
import { checkFollow, isElement, locate } from '../stage/locate.js';
import type { StandaloneOptions } from './types.js';

export type Settings = ReturnType<typeof checkOptions>;

/** Gives them with their defaults. Only the effect can check `params`. */
export function checkOptions(options: StandaloneOptions<unknown>) {
  checkObject(options, 'options', [
    ...['in', 'at', 'follow', 'params', 'scale', 'prewarm'],
    ...['duration', 'signal', 'seed', 'reducedMotion'],
  ]);
  const { in: target, at, follow, params = {}, scale = 1, prewarm = 0, duration, signal } = options;
  const { seed = Math.floor(Math.random() * 2 ** 32), reducedMotion = 'respect' } = options;
  if (typeof document === 'undefined') refuse('effect', 'a page to play on', undefined);
  if (target !== undefined && !target?.ownerDocument) refuse('in', 'an element', target);
  if (at !== undefined) locate(at, window);
  if (signal && !signal.addEventListener) refuse('signal', 'an AbortSignal', signal);
  if (duration !== undefined) checkNumber(duration, 'duration', 0, 86400);
  checkFollow(follow);
  return {
    ...{ target, at, follow, params, duration, signal },
    /** Whose colours it takes. */
    scope: [
      follow,
      at,
      (at as Event | undefined)?.target,
      (target as ShadowRoot | undefined)?.host,
      target,
    ].find(isElement),
    scale: checkNumber(scale, 'scale', 1 / MAX_SCALE, MAX_SCALE),
    prewarm: checkNumber(prewarm, 'prewarm', 0, 60),
    seed: checkInteger(seed, 'seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER) | 0,
    respectsPreference: checkChoice(reducedMotion, 'reducedMotion', ['respect', 'ignore']) === 'respect',
  };
}
