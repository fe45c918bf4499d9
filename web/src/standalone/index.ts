// The player that standalone modules share. What draws pictures loads when a play first has some.
import { lazyImport } from '../lazy-import.js';
import type { Compiled } from './compiled.js';
import { define } from './define.js';
import type { StandaloneEffect } from './types.js';

export type * from './types.js';

const importPictures = /* @__PURE__ */ lazyImport(() => import('./pictures.js'), 'loadPictures');

/** For the modules that `compileEffect` writes. What it takes can change with any release. */
export function standalone(compiled: unknown): StandaloneEffect<unknown> {
  return define(compiled as Compiled, async (...what) => (await importPictures()).loadPictures(...what));
}
