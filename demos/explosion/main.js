import { explosion } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';

const period = 3.1; // Just short of its end, when the stage would rest.
let waited = 0;

await startDemo('explosion', explosion, {
  stage: { bloom: true, orbit: true, camera: { pitch: 12 } },
  still: 0.45,
  onFrame(demo, seconds) {
    waited += seconds;
    if (waited < period) return;
    waited = 0;
    demo.replace(explosion);
  },
  code: () => ({ after: ['element.onclick = () => stage.play(explosion);'] }),
});
