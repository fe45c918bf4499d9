// Turns an element to dust. The element itself stays until a wipe reaches each part of it, and only then does the dust of its
// picture stand in. So the first frame is the element, shadow and all.
import { checkBoolean, checkChoice, checkNumber, checkObject, refuse } from '../../check.js';
import { boundsOf } from '../../stage/geometry.js';
import { openStage } from '../../stage/index.js';
import { isElement } from '../../stage/locate.js';
import { prefersStill } from '../../stage/motion-preference.js';
import { type Cleanups, listen, runCleanups } from '../../stage/mount.js';
import type { Play } from '../../world/index.js';
import { dustOf, margin, wipeShare } from './dust.js';
import { pictureOf } from './picture.js';

export interface DissolveOptions {
  /** In seconds. Default 1.6. */
  duration?: number | undefined;
  /** Whether it gathers from the dust, and is left showing. Default false. */
  reverse?: boolean | undefined;
  /** Aborting skips to the end. */
  signal?: AbortSignal | undefined;
  /** Whether `prefers-reduced-motion` skips to the end. Default `'respect'`. */
  reducedMotion?: 'respect' | 'ignore' | undefined;
}

/** What ends the dissolve that each element is in. */
const running = new WeakMap<Element, () => void>();

/** Gives a function that clips the element as far as a progress has come. */
function startWipe(element: HTMLElement, cleanups: Cleanups): (progress: number) => void {
  const clipPath = [`-${margin}px`, `calc(100% + ${margin}px)`].map(
    (left) => `inset(-${margin}px -${margin}px -${margin}px ${left})`,
  );
  const wipe = element.animate({ clipPath }, { duration: 1000, fill: 'both' });
  wipe.pause();
  cleanups.push(() => wipe.cancel());
  return (progress) => (wipe.currentTime = 1000 * Math.min(1, progress / wipeShare));
}

/** Starts it. `cleanups` is empty once `end` has been called, which may be while this waits. */
async function start(
  element: HTMLElement,
  duration: number,
  reverse: boolean,
  cleanups: Cleanups,
  end: (error?: Error) => void,
) {
  const keep = (cleanup: () => void) => (cleanups.length ? cleanups.push(cleanup) : void cleanup());
  const wipe = startWipe(element, cleanups);
  let share = 0;
  const progress = () => (reverse ? 1 - share : share);
  wipe(progress());

  let dust: Play | undefined = undefined;
  const onFrame = (seconds: number) => {
    if (!dust) return;
    if ((share += seconds / duration) >= 1) return queueMicrotask(end);
    dust.set({ progress: progress() });
    wipe(progress());
  };
  const options = { layer: 'front', reducedMotion: 'ignore', onFrame, onError: end } as const;
  const opening = openStage(element.ownerDocument.documentElement, options, {
    unseen: () => queueMicrotask(end),
  });
  opening.then((stage) => keep(() => stage.dispose()), Boolean);
  const [stage, picture] = await Promise.all([opening, pictureOf(element)]);
  const url = URL.createObjectURL(picture);
  if (!keep(() => URL.revokeObjectURL(url))) return;
  const { width, height } = boundsOf(element);
  if (!width || !height) return end();
  const effect = dustOf(url, width, height);
  await stage.world.load(effect);
  if (cleanups.length) dust = stage.play(effect, { follow: element, params: { progress: progress() } });
}

/**
 * Turns an element to dust, and leaves it in its place with `visibility: hidden`. With `reverse`, it brings it back.
 * However the promise settles, the element is then hidden, or showing.
 */
export async function dissolve(element: HTMLElement, options: DissolveOptions = {}): Promise<void> {
  const known = ['duration', 'reverse', 'signal', 'reducedMotion'];
  const {
    duration = 1.6,
    reverse = false,
    signal,
    reducedMotion = 'respect',
  } = checkObject(options, 'options', known);
  if (!isElement(element) || element.offsetWidth === undefined) refuse('element', 'an HTML element', element);
  if (signal && !signal.addEventListener) refuse('signal', 'an AbortSignal', signal);
  checkNumber(duration, 'duration', 0.01, 60);
  checkBoolean(reverse, 'reverse');
  const isStill =
    checkChoice(reducedMotion, 'reducedMotion', ['respect', 'ignore']) === 'respect' && prefersStill();

  running.get(element)?.();
  if (reverse && element.style.visibility === 'hidden') element.style.removeProperty('visibility');
  const isSeen = element.offsetWidth > 0 && getComputedStyle(element).visibility === 'visible';
  await new Promise<void>((resolve, reject) => {
    const cleanups: Cleanups = [() => running.delete(element)];
    const end = (error?: Error) => {
      if (!cleanups.length) return;
      if (!reverse) element.style.visibility = 'hidden';
      runCleanups(cleanups);
      if (error) reject(error);
      else resolve();
    };
    running.set(element, end);
    if (signal) listen(cleanups, signal, 'abort', () => end());
    if (isStill || !isSeen || signal?.aborted) end();
    else start(element, duration, reverse, cleanups, end).catch(end);
  });
}
