import { SparkfieldError } from 'sparkfield';
import { pointsFromText } from 'sparkfield/points';
import { word } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create, labelled } from '../shared/dom.js';
import { literal } from '../shared/literal.js';
import { restlessPointer } from '../shared/pointer.js';

const field = create('input', { type: 'text', name: 'text', value: 'Spark', maxLength: 24 });
const pointer = restlessPointer((time) => [
  0.5 + 0.4 * Math.sin(0.7 * time),
  0.5 + 0.2 * Math.cos(1.3 * time),
]);
let text = field.value;

// A letter or two at the full width would be taller than the view.
const grid = () => ({
  count: Math.min(14_000, 3000 * [...text].length),
  width: Math.min(15, 3.5 * [...text].length),
});

/**
 * The preset, with one grain on each point of the text.
 * @returns {import('sparkfield').Effect}
 */
function spell() {
  const shape = pointsFromText(text, grid());
  const colors = shape.points.map(([x]) => `hsl(${280 + 14 * x} 100% 65%)`);
  const grains = {
    particle: 'grain',
    count: colors.length,
    shape: { ...shape, colors },
    spread: 180,
    speed: 6,
  };
  return { ...word, particles: { ...word.particles, sign: { emit: [grains] } } };
}

const demo = await startDemo('word', spell(), {
  stage: { bloom: true },
  controls: [labelled('word', field)],
  onFrame({ stage, fx }, seconds) {
    const { x, y } = pointer(seconds);
    fx.set({ pointer: stage.toWorld({ x, y }) });
  },
  code: () => ({
    imports: { 'sparkfield/points': ['pointsFromText'] },
    before: [
      `const shape = pointsFromText(${JSON.stringify(text)}, ${literal(grid())});`,
      'shape.colors = shape.points.map(([x]) => `hsl(${280 + 14 * x} 100% 65%)`);',
      'const sign = { emit: [{ particle: "grain", count: shape.points.length, shape }] };',
    ],
    effect: '{ ...word, particles: { ...word.particles, sign } }',
    after: ['element.onpointermove = (event) => fx.set({ pointer: stage.toWorld(event) });'],
  }),
});

field.oninput = () => {
  const before = text;
  text = field.value.trim();
  try {
    demo.replace(spell());
  } catch (error) {
    // Text with no ink, such as a space, leaves the last word standing.
    if (!(error instanceof SparkfieldError)) throw error;
    text = before;
  }
};
