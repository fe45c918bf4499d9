import { explosion } from 'sparkfield/presets';
import { startReplay } from '../shared/replay.js';

await startReplay('explosion', explosion, {
  stage: { bloom: true, orbit: true, camera: { pitch: 12 } },
  still: 0.45,
  period: 3.1,
});
