// The camera outlasts a reload. It is not kept with the effect, since looking around is no change to that.
import type { CameraOptions } from 'sparkfield';
import { parse } from 'jsonc-parser';
import { attempt } from './library.js';
import { previewFrom } from './preview.js';

const KEY = 'sparkfield-camera';

export const keepCamera = (moved: CameraOptions) =>
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ moved })));

/** Only once. */
export function takeKeptCamera(): CameraOptions | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const text = attempt(() => sessionStorage.getItem(KEY));
  attempt(() => sessionStorage.removeItem(KEY));
  return text && navigation?.type === 'reload' ? previewFrom(parse(text)).moved : undefined;
}
