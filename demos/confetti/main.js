import { confetti } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { literal } from '../shared/literal.js';
import { onTap } from '../shared/pointer.js';

const demo = await startDemo('confetti', confetti, {
  stage: { camera: { type: 'orthographic', pixelsPerUnit: 50 } },
  play: { position: [0, -3, 0] },
  still: 0.7,
  code: () => ({
    after: [
      `const params = ${literal(demo.params)};`,
      'element.onclick = (event) => stage.play(confetti, { position: stage.toWorld(event), params });',
    ],
  }),
});

/** @param {import('sparkfield').Vec3} position */
const pop = (position) => demo.stage.play(confetti, { position, params: demo.params });

onTap(demo.element, (event) => pop(demo.stage.toWorld(event)));
// These parameters count at birth only, so a change shows in a new burst.
document.querySelector('form')?.addEventListener('change', () => pop([0, -3, 0]));
