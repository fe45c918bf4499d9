import { SparkfieldError } from 'sparkfield';
import { attractor } from 'sparkfield/presets';
import { startDemo } from '../shared/demo.js';
import { create } from '../shared/dom.js';
import { field, showVerdict } from './editor.js';
import { lineStart, stepOf, systems, withStep } from './systems.js';

/** A whole life, so that a new formula shows its finished shape at once. */
const prewarm = 10;

/** @type {import('./systems.js').System} */
let system = systems.Lorenz;
/** The lines that are playing. */
let step = stepOf(system, system.formula);
const stageOptions = { bloom: true, orbit: true, camera: system.camera };

const demo = await startDemo('attractor', attractor, {
  stage: stageOptions,
  play: { prewarm },
  onReset: () => buttons[0].click(),
  code: () => ({
    before: [
      `const step = ${JSON.stringify(step, null, 2)};`,
      'const thread = { ...attractor.particles.thread, step };',
    ],
    effect: '{ ...attractor, particles: { ...attractor.particles, thread } }',
  }),
});

/** Plays what the field holds. If the engine refuses it, the last good formula plays on. */
function playTyped() {
  const typed = stepOf(system, field.value);
  try {
    demo.replace(withStep(typed));
    step = typed;
    showVerdict();
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    const problem = error.message.replace(/^\S+: (column \d+: )?/, '');
    showVerdict({ problem, column: error.column && Math.max(1, error.column - lineStart.length) });
  }
}

const buttons = Object.entries(systems).map(([name, choice]) => {
  const button = create('button', { type: 'button', name, ariaPressed: String(choice === system) }, name);
  button.onclick = () => {
    for (const other of buttons) other.ariaPressed = String(other === button);
    system = choice;
    field.value = choice.formula;
    demo.stage.camera.set((stageOptions.camera = choice.camera));
    playTyped();
  };
  return button;
});
document.querySelector('.systems')?.append(...buttons);

// On a small screen the editor and the panel take turns, and the editor comes first.
if (getComputedStyle(field).visibility === 'hidden')
  document.querySelector('.panel')?.removeAttribute('open');

field.value = system.formula;
field.oninput = playTyped;
showVerdict();
