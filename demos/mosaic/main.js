import { pointsFromText } from 'sparkfield/points';
import { mosaic } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create, labelled } from '../shared/dom.js';
import { literal } from '../shared/literal.js';
import { onTap } from '../shared/pointer.js';

const pictures = ['🦊', '🌍', '🍉', '🦋', '🚀'];
const menu = create('select', { name: 'picture' }, ...pictures.map((picture) => new Option(picture)));

/** The points lie as far apart as the tiles are told. */
const grid = () => ({ width: 9, height: 6.5, spacing: demo.fx.params.spacing, count: 60_000, colors: true });

const demo = await startDemo('mosaic', mosaic, {
  controls: [labelled('picture', menu)],
  code: () => ({
    imports: { 'sparkfield/points': ['pointsFromText'] },
    effect: 'mosaic',
    after: [
      `const pictures = ${literal(pictures)};`,
      `const grid = ${literal(grid())};`,
      `let turn = ${menu.selectedIndex};`,
      'element.onclick = () => fx.morph(pointsFromText(pictures[turn++ % pictures.length], grid));',
      'element.click();',
    ],
  }),
});

function show() {
  const shape = pointsFromText(menu.value, grid());
  demo.fx.morph(shape, { instant: demo.stage.paused });
  // For the playground, an effect that is born in this shape.
  const { points, colors } = shape;
  const wall = {
    emit: [{ particle: 'tile', count: points.length, shape: { type: 'points', points, colors } }],
  };
  demo.effect = { ...mosaic, particles: { ...mosaic.particles, wall } };
}

menu.onchange = show;
document.querySelector('[name=spacing]')?.addEventListener('change', show);
onTap(demo.element, () => {
  menu.selectedIndex = (menu.selectedIndex + 1) % pictures.length;
  for (const type of ['input', 'change']) menu.dispatchEvent(new Event(type));
});
show();
