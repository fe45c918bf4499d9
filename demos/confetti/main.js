import { confetti } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { onTap } from '../shared/pointer.js';

const demo = await startDemo('confetti', confetti, {
  stage: { camera: { type: 'orthographic', pixelsPerUnit: 50 } },
  play: { position: [0, -3, 0] },
  code: () => ({
    after: ['element.onclick = (event) => stage.play(confetti, { position: stage.toWorld(event) });'],
  }),
});

/** @param {import('sparkfield').Vec3} position */
const pop = (position) => demo.stage.play(confetti, { position, params: demo.params });

onTap(demo.element, (event) => pop(demo.stage.toWorld(event)));
// These parameters count at birth only, so a change shows in a new burst.
document.querySelector('form')?.addEventListener('change', () => pop([0, -3, 0]));
