import { explosion } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { replayLines } from '../shared/replay.js';

const period = 3.1; // Just short of its end, when the stage would rest.
let waited = 0;

const demo = await startDemo('explosion', explosion, {
  stage: { bloom: true, orbit: true, camera: { pitch: 12 } },
  still: 0.45,
  onFrame(demo, seconds) {
    waited += seconds;
    if (waited < period) return;
    waited = 0;
    demo.replace(explosion);
  },
  code: () => ({ after: replayLines('explosion', period, demo.params) }),
});
