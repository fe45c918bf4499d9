import { confetti } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create, labelled } from '../shared/dom.js';
import { literal } from '../shared/literal.js';
import { onTap } from '../shared/pointer.js';

/** What is thrown, by its name in the menu. @type {Record<string, string[]>} */
const pieces = { Paper: [], Emoji: ['🎉', '🍋', '💜', '🦊'], 'Stars and hearts': ['star', 'heart'] };
const fromBothSides = { count: 500, speed: 34, spread: 25, angle: 55, apart: 1 };
const menu = create('select', { name: 'pieces' }, ...Object.keys(pieces).map((name) => new Option(name)));
const bothSides = create('button', { type: 'button', name: 'sides' }, 'From both sides');

const demo = await startDemo('confetti', confetti, {
  stage: { camera: { type: 'orthographic', pixelsPerUnit: 50 } },
  play: { position: [0, -3, 0] },
  still: 0.7,
  controls: [labelled('pieces', menu), create('div', { className: 'buttons' }, bothSides)],
  code: () => ({
    after: [
      `const params = ${literal(demo.params)};`,
      `element.onclick = (event) => stage.play(confetti, { position: ${demo.params.apart ? '[0, stage.toWorld(event)[1], 0]' : 'stage.toWorld(event)'}, params });`,
    ],
  }),
});

/** Two poppers stand about the middle, wherever the click was. @param {import('sparkfield').Vec3} place */
const pop = ([x, y]) =>
  demo.stage.play(confetti, { position: [demo.params.apart ? 0 : x, y, 0], params: demo.params });

onTap(demo.element, (event) => pop(demo.stage.toWorld(event)));
// These parameters count at birth only, so a change shows in a new burst.
document.querySelector('form')?.addEventListener('change', () => pop([0, -3, 0]));
menu.onchange = () => {
  demo.params.sprites = pieces[menu.value];
  pop([0, -3, 0]);
};
bothSides.onclick = () => {
  for (const [name, value] of Object.entries(fromBothSides)) {
    const slider = /** @type {HTMLInputElement} */ (document.querySelector(`[name=${name}]`));
    slider.valueAsNumber = value;
    slider.dispatchEvent(new Event('input'));
  }
  pop([0, -3, 0]);
};
