import { sparkle } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { wordingOf } from '../shared/props.js';

const words = /** @type {HTMLElement} */ (document.querySelector('#words'));

await startDemo('sparkle', sparkle, {
  stage: { layer: 'front' },
  play: { on: words, prewarm: 1 },
  controls: [wordingOf(words)],
});
