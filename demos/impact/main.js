import { impact } from 'sparkfield/presets';
import { startReplay } from '../shared/replay.js';

await startReplay('impact', impact, {
  stage: { bloom: true, orbit: true, camera: { pitch: 22 } },
  play: { scale: 1.4 },
  still: 0.1,
  period: 0.6,
  takes: [
    [0, 0, 0],
    [1.3, 0, -0.6],
    [-1.2, 0, 0.3],
    [0.6, 0, 0.7],
    [-0.7, 0, -0.9],
  ].map((position) => ({ position })),
});
