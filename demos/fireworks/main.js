import { fireworks, shell } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create, labelled } from '../shared/dom.js';
import { onTap } from '../shared/pointer.js';

const kinds = ['peony', 'willow', 'ring', 'crossette'];
const choice = create(
  'select',
  { name: 'shell' },
  ...['each in turn', ...kinds].map((kind) => new Option(kind)),
);

const demo = await startDemo('fireworks', fireworks, {
  stage: { bloom: true },
  play: { prewarm: 1 },
  controls: [labelled('launch', choice)],
  code: () => ({
    imports: ['import { shell } from "sparkfield/presets";'],
    after: ['element.onclick = (event) => stage.play(shell, { position: stage.toWorld(event) });'],
  }),
});

let launched = 0;
onTap(demo.element, (event) => {
  const kind = choice.selectedIndex ? choice.value : kinds[launched++ % kinds.length];
  const shared = Object.entries(demo.params).filter(([name]) => name in (shell.params ?? {}));
  demo.stage.play(shell, {
    position: demo.stage.toWorld(event),
    params: { ...Object.fromEntries(shared), peony: 0, [kind]: 1 },
  });
});
