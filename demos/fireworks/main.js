import { fireworks, shell } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create, labelled } from '../shared/dom.js';
import { literal } from '../shared/literal.js';
import { onTap } from '../shared/pointer.js';

const kinds = ['peony', 'willow', 'ring', 'crossette'];
const choice = create(
  'select',
  { name: 'shell' },
  ...['each in turn', ...kinds].map((kind) => new Option(kind)),
);

/** The parameters of each shell that a click may launch, in turn. */
function shells() {
  const shared = Object.entries(demo.params).filter(([name]) => name in (shell.params ?? {}));
  const chosen = choice.selectedIndex ? [choice.value] : kinds;
  return chosen.map((kind) => ({ ...Object.fromEntries(shared), peony: 0, [kind]: 1 }));
}

const demo = await startDemo('fireworks', fireworks, {
  stage: { bloom: true },
  play: { prewarm: 1 },
  still: 8.3,
  controls: [labelled('launch', choice)],
  code: () => ({
    imports: { 'sparkfield/presets': ['shell'] },
    after: [
      `const shells = ${literal(shells())};`,
      'let launched = 0;',
      'element.onclick = (event) =>',
      '  stage.play(shell, { position: stage.toWorld(event), params: shells[launched++ % shells.length] });',
    ],
  }),
});

let launched = 0;
onTap(demo.element, (event) => {
  const all = shells();
  demo.stage.play(shell, { position: demo.stage.toWorld(event), params: all[launched++ % all.length] });
});
