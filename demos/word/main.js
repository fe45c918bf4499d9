import { SparkfieldError } from 'sparkfield';
import { pointsFromImage, pointsFromText } from 'sparkfield/points';
import { word } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create, labelled } from '../shared/dom.js';
import { literal } from '../shared/literal.js';
import { onTap, restlessPointer } from '../shared/pointer.js';
import { charactersOf, wrap } from './wrap.js';

const examples = ['Spark', '🦊', 'field', 'Hello 🌍', '🎉🚀'];
/** Past this, letters are finer than the grains. */
const mostCharacters = 140;
const grid = { width: 15, height: 7, spacing: 0.05, count: 24_000 };
const lettering = { ...grid, colors: ['#22d3ff', '#8b5cff', '#ff4f9a', '#ffb52e'] };

const field = create('input', { type: 'text', name: 'text', value: examples[0] });
const chooser = create('input', { type: 'file', name: 'logo', accept: 'image/*', hidden: true });
const choose = create('button', { type: 'button', onclick: () => chooser.click() }, 'Choose a logo…');
const notice = create('p', { role: 'status' });
const pointer = restlessPointer((time) => [
  0.5 + 0.4 * Math.sin(0.7 * time),
  0.5 + 0.2 * Math.cos(1.3 * time),
]);
/** What is shown, unless that is a picture. @type {string | undefined} */
let text;
/** Seconds for which the wandering pointer leaves a new shape alone. */
let spared = 0;

const demo = await startDemo('word', word, {
  stage: { bloom: true },
  controls: [labelled('word', field), create('div', { className: 'buttons' }, choose, chooser), notice],
  onFrame({ stage, fx }, seconds) {
    const { x, y, isVisitor } = pointer(seconds);
    spared -= seconds;
    fx.set({ pointer: isVisitor || spared < 0 ? stage.toWorld({ x, y }) : [0, 0, -1000] });
  },
  onReset: spell,
  code: () =>
    text === undefined
      ? {}
      : {
          imports: { 'sparkfield/points': ['pointsFromText'] },
          effect: 'word',
          after: [`fx.morph(pointsFromText(${literal(text)}, ${literal(lettering)}));`],
        },
});

/** @param {import('sparkfield/points').Points} shape */
function show(shape) {
  spared = 6;
  demo.fx.morph(shape, { instant: demo.stage.paused });
  // For the playground, an effect that is born in this shape.
  const sign = { emit: [{ particle: 'grain', count: shape.points.length, shape }] };
  demo.effect = { ...word, particles: { sign, grain: word.particles.grain } };
}

function spell() {
  const typed = field.value.trim();
  const { length } = charactersOf(typed);
  notice.textContent =
    length > mostCharacters ? `${mostCharacters} characters fit, and that is ${length}.` : '';
  if (!length || length > mostCharacters) return;
  try {
    show(pointsFromText(wrap(typed), lettering));
    text = wrap(typed);
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    notice.textContent = 'That text cannot be drawn.';
  }
}

async function showLogo() {
  const [file] = chooser.files ?? [];
  if (!file) return;
  const image = create('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    // A vector logo may state a size of only a few pixels.
    const scale = 600 / Math.max(image.width, image.height);
    const canvas = new OffscreenCanvas(Math.ceil(scale * image.width), Math.ceil(scale * image.height));
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
    const { colors, ...shape } = pointsFromImage(canvas, grid);
    // Grains are light, so a black logo keeps the colours that they have.
    show(colors?.every((hex) => /^#([0-4].){3}/.test(hex)) ? shape : { ...shape, colors });
    text = undefined;
    notice.textContent = '';
  } catch (error) {
    notice.textContent = `${file.name} ${error instanceof SparkfieldError ? 'shows nothing' : 'is not a picture that this browser can read'}.`;
  } finally {
    URL.revokeObjectURL(image.src);
    chooser.value = '';
  }
}

field.oninput = spell;
chooser.onchange = showLogo;
onTap(demo.element, () => {
  // The visitor's own words come round again.
  if (field.value.trim() && !examples.includes(field.value)) examples.push(field.value);
  field.value = examples[(examples.indexOf(field.value) + 1) % examples.length];
  spell();
});
spell();
