// The part of `burst` that needs the engine. facade/burst.ts has checked the options.
import { refuse } from '../../check.js';
import type { Effect } from '../../effect/index.js';
import type { ScreenPlace, StageOptions, StagePlayOptions } from '../../stage/index.js';
import { type Cleanups, runCleanups } from '../../stage/mount.js';
import { checkFollow } from '../../stage/locate.js';
import { checkOn } from '../../stage/on.js';
import { holderOf } from '../../stage/outline.js';
import { checkStageOptions } from '../../stage/options.js';
import { unlessAborted } from '../../unless-aborted.js';
import { createWorld, type Play } from '../../world/index.js';
import { checkPlayOptions } from '../../world/play-options.js';
import { prepareEffect } from '../../world/prepared.js';
import { colorScope } from '../../world/theme.js';
import { joinOverlay } from './overlay.js';

export interface BurstOptions
  extends Omit<StagePlayOptions, 'position'>, Pick<StageOptions, 'bloom' | 'reducedMotion' | 'simulate'> {
  /** An element, a pointer event or `{ x, y }` in the viewport. Default: the viewport's middle. */
  at?: ScreenPlace | undefined;
  /** Seconds until the effect is stopped and left to play out. An endless effect needs it. */
  duration?: number | undefined;
  /** Aborting removes the particles at once, and resolves the promise. */
  signal?: AbortSignal | undefined;
}

function checkEnds(play: Play, duration: number | undefined): void {
  if (play.endless && duration === undefined) refuse('duration', 'seconds, for an endless effect', duration);
}

/** Refuses what a burst would, so that a call that is wrong for most visitors is wrong for all. */
async function checkUnshown(
  effect: Effect,
  { follow, on, ...options }: StagePlayOptions,
  scope?: Element,
  duration?: number,
) {
  checkFollow(follow);
  checkOn(on);
  checkPlayOptions(options);
  const world = await createWorld();
  try {
    const scoped = { params: options.params, [colorScope]: on ? holderOf(on) : scope };
    checkEnds(world.play(effect, scoped), duration);
  } finally {
    world.dispose();
  }
}

export async function playBurst(
  effect: Effect,
  place: ScreenPlace | undefined,
  {
    duration,
    signal,
    bloom = false,
    reducedMotion = 'respect',
    simulate = 'cpu',
    ...rest
  }: Omit<BurstOptions, 'at'>,
  isShown: boolean,
  scope: Element | undefined,
): Promise<void> {
  const stageOptions = checkStageOptions({ bloom, reducedMotion, simulate });
  prepareEffect(effect); // A bad effect is refused before the page is touched.
  if (!isShown) return unlessAborted(checkUnshown(effect, rest, scope, duration), signal);

  const overlay = joinOverlay(stageOptions);
  const cleanups: Cleanups = [() => overlay.leave()];
  const run = async () => {
    const stage = await overlay.stage;
    if (cleanups.length) await stage.world.load(effect, rest.params);
    if (!cleanups.length) return; // It ended while it was loading.
    overlay.raise();
    const position = place && stage.toWorld(place);
    const scoped = { ...rest, position, [colorScope]: scope };
    const play = stage.play(effect, scoped);
    const timer = duration === undefined ? 0 : setTimeout(() => play.stop(), duration * 1000);
    cleanups.push(() => {
      clearTimeout(timer);
      play.clear();
    });
    checkEnds(play, duration);
    await play.finished;
  };
  try {
    await unlessAborted(Promise.race([run(), overlay.ended]), signal);
  } finally {
    runCleanups(cleanups);
  }
}
