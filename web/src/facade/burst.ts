import type { BurstOptions } from '../page/burst/index.js';
import { checkNumber, checkObject, refuse } from '../check.js';
import type { Effect } from '../effect/index.js';
import { checkWebGL2 } from '../engine/load.js';
import type { EffectInput } from '../world/effect-input.js';
import { isElement, locate } from '../stage/locate.js';
import { unlessAborted } from '../unless-aborted.js';
import { loadRuntime } from './load.js';

/**
 * Plays an effect over the page, at 50 CSS pixels to the unit, and then removes all that it made.
 * Resolves when the last particle is gone, or with nothing shown if the visitor prefers reduced motion.
 */
export async function burst<Version extends number = 1>(
  effect: EffectInput<Version>,
  options: BurstOptions = {},
): Promise<void> {
  const { at, ...rest } = checkObject(options, 'options', [
    ...['at', 'duration', 'signal', 'bloom', 'reducedMotion', 'simulate'],
    ...['params', 'scale', 'rotation', 'prewarm', 'follow', 'on', 'opacity'],
  ]);
  const { duration, signal, reducedMotion } = rest;
  if (duration !== undefined) checkNumber(duration, 'duration', 0, 86400);
  if (signal && !signal.addEventListener) refuse('signal', 'an AbortSignal', signal);
  if (typeof document === 'undefined') refuse('burst', 'a page to play on', undefined);
  // Now, because the element may be gone by the time the engine has loaded.
  const place = at === undefined ? at : locate(at, window);
  const scope = [at, (at as Event | undefined)?.target].find(isElement); // Whose colours it takes.
  const respectful = (reducedMotion ?? 'respect') === 'respect';
  if (signal?.aborted) return;
  const isShown = !(respectful && matchMedia('(prefers-reduced-motion: reduce)').matches);
  if (isShown) checkWebGL2();

  const runtime = await unlessAborted(loadRuntime(), signal);
  if (runtime && !signal?.aborted) await runtime.playBurst(effect as Effect, place, rest, isShown, scope);
}
