import { glow } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { wordingOf } from '../shared/props.js';

const button = /** @type {HTMLElement} */ (document.querySelector('#button'));

await startDemo('glow', glow, {
  stage: { layer: 'front' },
  play: { on: button, prewarm: 1 },
  controls: [wordingOf(button)],
});
