import { slash } from 'sparkfield/presets';
import { startReplay } from '../shared/replay.js';

await startReplay('slash', slash, {
  stage: { bloom: true, orbit: true },
  still: 0.16,
  period: 0.7,
  takes: [
    { rotation: [0, 0, 0] },
    { rotation: [-55, 180, 20] },
    { rotation: [25, 0, -35] },
    { rotation: [65, 180, 0] },
  ],
});
