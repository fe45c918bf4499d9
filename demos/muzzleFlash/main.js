import { muzzleFlash } from 'sparkfield/presets';
import { startReplay } from '../shared/replay.js';

await startReplay('muzzleFlash', muzzleFlash, {
  stage: { bloom: true },
  // At the mouth of the barrel that the page draws.
  play: { position: [-1.1, 1.2, 0], up: [1, 0, 0] },
  still: 0.02,
  period: 0.45,
});
