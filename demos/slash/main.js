import { slash } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';

const period = 0.7;
/** @type {import('sparkfield').Vec3[]} One effect, turned four ways. */
const cuts = [
  [0, 0, 0],
  [-55, 180, 20],
  [25, 0, -35],
  [65, 180, 0],
];
let waited = 0;
let made = 0;

await startDemo('slash', slash, {
  stage: { bloom: true, orbit: true },
  still: 0.16,
  onFrame(demo, seconds) {
    waited += seconds;
    if (waited < period) return;
    waited -= period;
    demo.replace(slash, { rotation: cuts[++made % cuts.length] ?? [0, 0, 0] });
  },
  code: () => ({
    after: ['element.onclick = () => stage.play(slash, { rotation: [0, 0, 360 * Math.random()] });'],
  }),
});
