import { checkNumber, checkObject, refuse } from '../check.js';
import { checkEffect, type Effect } from '../effect/index.js';
import type { ScreenPlace, StageOptions, StagePlayOptions } from '../stage/index.js';
import { locate } from '../stage/locate.js';
import { type Cleanups, listen, runCleanups } from '../stage/mount.js';
import { checkStageOptions } from '../stage/options.js';
import { joinOverlay } from './overlay.js';

export interface BurstOptions
  extends Omit<StagePlayOptions, 'position'>, Pick<StageOptions, 'bloom' | 'reducedMotion'> {
  /** An element, a pointer event or `{ x, y }` in the viewport. Default: the viewport's middle. */
  at?: ScreenPlace | undefined;
  /** Seconds until the effect is stopped and left to play out. An endless effect needs it. */
  duration?: number | undefined;
  /** Aborting removes the particles at once, and resolves the promise. */
  signal?: AbortSignal | undefined;
}

/**
 * Plays an effect over the page, at 50 CSS pixels to the unit, and then removes all that it made.
 * Resolves when the last particle is gone, or at once if the visitor prefers reduced motion.
 */
export async function burst(effect: Effect, options: BurstOptions = {}): Promise<void> {
  const {
    at,
    duration,
    signal,
    bloom = false,
    reducedMotion = 'respect',
    ...rest
  } = checkObject(options, 'options', [
    ...['at', 'duration', 'signal', 'bloom', 'reducedMotion'],
    ...['params', 'scale', 'rotation', 'prewarm', 'follow'],
  ]);
  const stageOptions = checkStageOptions({ bloom, reducedMotion });
  checkEffect(effect);
  if (duration !== undefined) checkNumber(duration, 'duration', 0, 86400);
  if (signal && !signal.addEventListener) refuse('signal', 'an AbortSignal', signal);
  if (typeof document === 'undefined') refuse('burst', 'a page to play on', undefined);
  // Now, because the element may be gone by the time the engine has loaded.
  const place = at !== undefined && locate(at);
  const still = reducedMotion !== 'ignore' && matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (still || signal?.aborted) return;

  const overlay = joinOverlay(stageOptions);
  const cleanups: Cleanups = [() => overlay.leave()];
  const aborted = new Promise((resolve) => signal && listen(cleanups, signal, 'abort', resolve));
  const run = async () => {
    const stage = await overlay.stage;
    if (cleanups.length) await stage.world.load(effect);
    if (!cleanups.length) return; // It ended while it was loading.
    overlay.raise();
    const position = place ? stage.toWorld({ x: place[0], y: place[1] }) : undefined;
    const play = stage.play(effect, { ...rest, position });
    const timer = duration === undefined ? 0 : setTimeout(() => play.stop(), duration * 1000);
    cleanups.push(() => {
      clearTimeout(timer);
      play.clear();
    });
    if (play.endless && !timer) refuse('duration', 'seconds, for an endless effect', duration);
    await play.finished;
  };
  try {
    await Promise.race([run(), aborted, overlay.broken]);
  } finally {
    runCleanups(cleanups);
  }
}
