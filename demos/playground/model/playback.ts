// What the panels ask of the player, and what it reports.
import type { KindStats } from 'sparkfield';
import { Store } from './store.js';
import { STEPS_A_SECOND } from './timeline.js';

export const transport = new Store({
  playing: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  /** The step asked for, which the picture may not have reached yet. */
  step: 0,
  length: 10 * STEPS_A_SECOND,
  /** Whether the effect is swept to and fro, as a pointer would. */
  moving: false,
});

export const setTransport = (changes: Partial<typeof transport.value>) => {
  const { step, ...rest } = { ...transport.value, ...changes };
  transport.value = { ...rest, step: Math.max(0, Math.min(step, rest.length)) };
};

export const togglePlay = () => setTransport({ playing: !transport.value.playing });

/** About the picture on the stage. */
export const shown = new Store({
  count: 0,
  counts: {} as Record<string, number>,
  /** Where each type is stepped, while the GPU switch is on. */
  kinds: [] as readonly KindStats[],
  dropped: 0,
  stepTime: 0,
  population: [] as readonly number[],
});

/** True while the picture lags behind an edit or a seek. */
export const busy = new Store(true);

/** Why the stage is not showing the effect just as it is written. */
export const trouble = new Store<string | undefined>(undefined);
