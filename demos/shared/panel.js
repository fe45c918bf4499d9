// The controls of a gallery page.
import { parameterControls } from './controls.js';
import { create } from './dom.js';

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

/**
 * Notes what the fields in an element hold.
 * @param {HTMLElement} holder
 * @returns {() => void} Puts that back, and tells the listeners of those that it changes.
 */
function remember(holder) {
  const fields = [...holder.querySelectorAll('input, select, textarea')].map((field) => {
    const key = field.matches('[type=checkbox], [type=radio]') ? 'checked' : 'value';
    return { field, key, start: field[key] };
  });
  return () => {
    for (const { field, key, start } of fields) {
      if (field[key] === start || (field.type === 'radio' && !start)) continue;
      field[key] = start;
      for (const type of ['input', 'change']) field.dispatchEvent(new Event(type));
    }
  };
}

/**
 * @param {import('./demo.js').Demo} demo
 * @param {import('./demo.js').DemoOptions} options
 * @param {() => void} openCode
 */
export function controlPanel(demo, options, openCode) {
  const form = create(
    'form',
    {},
    ...parameterControls(demo.effect, (name, value) => {
      demo.params[name] = value;
      demo.fx.set({ [name]: value });
    }),
  );
  const reset = create('button', { name: 'reset' }, 'Reset');
  const panel = create(
    'details',
    { className: 'panel', open: !matchMedia(SMALL_SCREEN).matches },
    create('summary', {}, 'Controls'),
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
  const restore = remember(panel);
  reset.onclick = () => {
    restore();
    demo.params = {};
    options.onReset?.();
    const { yaw = 0, pitch = 0 } = options.stage?.camera ?? {};
    demo.stage.camera.set({ yaw, pitch });
  };
  return panel;
}
