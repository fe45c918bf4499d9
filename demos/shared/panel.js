// The controls of a gallery page.
import { parameterControls } from './controls.js';
import { create } from './dom.js';
import { Tuning } from './tuning.js';

/** Where an open panel would take too much of the picture. */
const SMALL_SCREEN = '(max-width: 700px), (max-height: 500px) and (pointer: coarse)';

/** @param {import('sparkfield').Stage} stage */
function pauseButton(stage) {
  const button = create('button', { type: 'button', name: 'pause' }, stage.paused ? 'Play' : 'Pause');
  button.onclick = () => {
    if (stage.paused) stage.resume();
    else stage.pause();
    button.textContent = stage.paused ? 'Play' : 'Pause';
  };
  return button;
}

/** An open panel may narrow the stage, so it takes its place before that is made. */
export const emptyPanel = () =>
  create(
    'details',
    { className: 'panel', open: !matchMedia(SMALL_SCREEN).matches },
    create('summary', {}, 'Controls'),
  );

/**
 * It gives the demo the parameters that the address holds, so it comes before the first play.
 * @param {HTMLElement} panel
 * @param {import('./demo.js').Demo} demo
 * @param {import('./demo.js').DemoOptions} options
 * @param {() => void} openCode
 */
export function fillPanel(panel, demo, options, openCode) {
  const form = create(
    'form',
    {},
    ...parameterControls(demo.effect, (name, value) => {
      demo.params[name] = value;
      demo.fx?.set({ [name]: value });
    }),
  );
  const reset = create('button', { name: 'reset' }, 'Reset');
  panel.append(
    ...(options.controls ?? []),
    form,
    create(
      'div',
      { className: 'buttons' },
      pauseButton(demo.stage),
      reset,
      create('button', { name: 'code', onclick: openCode }, 'Code'),
    ),
  );
  const tuning = new Tuning(panel);
  tuning.recall(form);
  // The page listens to its own controls only once it has started.
  setTimeout(() => tuning.recall(panel));
  reset.onclick = () => {
    tuning.reset();
    demo.params = {};
    options.onReset?.();
    const { yaw = 0, pitch = 0 } = options.stage?.camera ?? {};
    demo.stage.camera.set({ yaw, pitch });
  };
}
