import { slash } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { replayLines } from '../shared/replay.js';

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

const demo = await startDemo('slash', slash, {
  stage: { bloom: true, orbit: true },
  still: 0.16,
  onFrame(demo, seconds) {
    waited += seconds;
    if (waited < period) return;
    waited -= period;
    demo.replace(slash, { rotation: cuts[++made % cuts.length] ?? [0, 0, 0] });
  },
  code: () => ({
    after: [
      `const cuts = ${JSON.stringify(cuts)};`,
      'let made = 0;',
      ...replayLines('slash', period, demo.params, 'rotation: cuts[++made % cuts.length]'),
    ],
  }),
});
