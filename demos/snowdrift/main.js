import { snowdrift } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { wordingOf } from '../shared/props.js';

const [word, button] = document.querySelectorAll('#word, #button');

await startDemo('snowdrift', snowdrift, {
  stage: { layer: 'front' },
  colliders: [word, button],
  play: { prewarm: 8 },
  controls: [wordingOf(word)],
});
