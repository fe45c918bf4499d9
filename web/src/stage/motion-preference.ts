// Whether the visitor wants no motion. An endless effect is then one still picture, and any other ends.
import { type Cleanups, listen } from './mount.js';

/** Seconds that an endless effect runs, unseen, before its still is taken. */
export const warmUp = 4;
/** Milliseconds. Changes that come closer together share one new still, since a run of stills is motion. */
export const lull = 150;

const queryOf = () => globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

export const prefersStill = () => !!queryOf()?.matches;

/** Gives the preference now. Reading it again at other times can make Chromium skip the `change` event. */
export function watchMotionPreference(cleanups: Cleanups, changed: (isStill: boolean) => void): boolean {
  const query = queryOf();
  if (query) listen(cleanups, query, 'change', () => changed(query.matches));
  return !!query?.matches;
}
