// The shell of a preset's page. `?clock=manual&seed=1` gives a repeatable run, driven through `window.demo`.
import { createStage } from 'sparkfield';
import { codeDialog, literal } from './code.js';
import { parameterControls } from './controls.js';
import { create } from './dom.js';
import { readout } from './readout.js';

/**
 * @typedef {object} DemoOptions
 * @property {import('sparkfield').StageOptions} [stage]
 * @property {import('sparkfield').StagePlayOptions} [play]
 * @property {HTMLElement[]} [controls] Shown above those of the parameters.
 * @property {(demo: Demo, seconds: number) => void} [onFrame]
 * @property {() => { imports?: string[], before?: string[], after?: string[], effect?: string, play?: object }} [code]
 *   More lines for the code to copy, what it plays in place of the preset, and more options for the play.
 *
 * @typedef {object} Demo
 * @property {import('sparkfield').Stage} stage
 * @property {import('sparkfield').Play} fx
 * @property {Record<string, number | string>} params Those that the visitor has changed.
 * @property {HTMLElement} element What the stage fills.
 * @property {(seconds: number) => void} skip Moves time on, and draws only the last frame.
 */

/** @param {string} name @param {DemoOptions} options @param {Demo['params']} params */
function writeCode(name, options, params) {
  const { imports = [], before = [], after = [], effect = name, play: more } = options.code?.() ?? {};
  const play = { ...options.play, ...more, ...(Object.keys(params).length > 0 && { params }) };
  return [
    'import { createStage } from "sparkfield";',
    `import { ${name} } from "sparkfield/presets";`,
    ...imports,
    '',
    'const element = document.querySelector("#stage"); // Any element with a size.',
    `const stage = await createStage(element, ${literal(options.stage ?? {})});`,
    ...before,
    `const fx = stage.play(${effect}${Object.keys(play).length ? `, ${literal(play)}` : ''});`,
    ...after,
  ].join('\n');
}

/** @param {Demo} demo */
function pauseButton({ stage }) {
  const button = create('button', { type: 'button', name: 'pause' }, stage.paused ? 'Play' : 'Pause');
  button.onclick = () => {
    if (stage.paused) stage.resume();
    else stage.pause();
    button.textContent = stage.paused ? 'Play' : 'Pause';
  };
  return button;
}

/** @param {Demo} demo @param {import('sparkfield').Effect} effect @param {DemoOptions} options @param {() => void} openCode */
function panel(demo, effect, options, openCode) {
  const form = create(
    'form',
    {},
    ...parameterControls(effect, (name, value) => {
      demo.params[name] = value;
      demo.fx.set({ [name]: value });
    }),
  );
  function reset() {
    form.reset();
    for (const input of form.querySelectorAll('input')) input.dispatchEvent(new Event('input'));
    demo.params = {};
  }
  return create(
    'details',
    { className: 'panel', open: innerWidth > 700 },
    create('summary', {}, 'Controls'),
    ...(options.controls ?? []),
    form,
    create(
      'div',
      { className: 'buttons' },
      pauseButton(demo),
      create('button', { name: 'reset', onclick: reset }, 'Reset'),
      create('button', { name: 'code', onclick: openCode }, 'Code'),
    ),
  );
}

/**
 * Plays a preset over the whole page, with its controls, figures and code.
 * @param {string} name The preset's export.
 * @param {import('sparkfield').Effect} effect
 * @param {DemoOptions} [options]
 * @returns {Promise<Demo>}
 */
export async function startDemo(name, effect, options = {}) {
  const query = new URLSearchParams(location.search);
  const element = /** @type {HTMLElement} */ (document.querySelector('#stage'));
  const stage = await createStage(element, {
    ...options.stage,
    clock: query.get('clock') === 'manual' ? 'manual' : 'auto',
    seed: query.has('seed') ? Number(query.get('seed')) : undefined,
    // A phone's third pixel doubles the cost of bloom and adds nothing that shows.
    pixelRatio: devicePixelRatio > 2 ? 2 : undefined,
    reducedMotion: 'ignore',
    onFrame(seconds) {
      figures.sample();
      if (!stage.paused) options.onFrame?.(demo, seconds);
    },
  }).catch((error) => {
    document.body.append(create('p', { role: 'alert' }, error.message));
    throw error;
  });

  // Motion is what this page is for, so a visitor who prefers none gets a still and a Play button.
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  if (still) stage.pause();
  /** @param {number} seconds */
  function skip(seconds) {
    for (let step = 0; step < Math.round(seconds * 60); step++) {
      options.onFrame?.(demo, 1 / 60);
      stage.world.step(1 / 60);
    }
    stage.render();
  }
  /** @type {Demo} */
  const demo = {
    stage,
    element,
    skip,
    params: {},
    fx: stage.play(effect, { ...(still && { prewarm: 2 }), ...options.play }),
  };
  const figures = readout(stage);
  const code = codeDialog(() => writeCode(name, options, demo.params));
  document.body.append(figures.element, panel(demo, effect, options, code.open), code.element);
  const edit = create('a', { href: `../playground/#preset=${name}` }, 'Edit in the playground');
  document.querySelector('header a')?.after(edit);
  Object.assign(window, { demo });
  return demo;
}
