import type { Effect } from '../effect/index.js';
import type { Pictures } from './pictures/index.js';
import type { Settings } from './settings.js';
import type { Imported, ImportOptions } from './types.js';

export interface Context extends Pick<ImportOptions, 'tsParticlesVersion' | 'colorScheme'> {
  /** The length of one of the file's pixels, in units. */
  readonly pixel: number;
  readonly pictures: Pictures;
}

/** What each format's folder gives. Whatever it leaves unread in `file` becomes a warning. */
export type Mapping = (
  file: Settings,
  context: Context,
) => Promise<Omit<Effect, 'version'> & Pick<Imported, 'followsColorScheme'>>;
