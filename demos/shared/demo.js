// The shell of a preset's page. `?clock=manual&seed=1` gives a repeatable run, driven through `window.demo`.
import { createStage } from 'sparkfield';
import { codeDialog, playgroundLink } from './code.js';
import { create } from './dom.js';
import { explain } from './failure.js';
import { emptyPanel, fillPanel } from './panel.js';
import { readout } from './readout.js';
import { sceneOf } from './scene.js';

/**
 * @typedef {object} DemoOptions
 * @property {import('sparkfield').StageOptions} [stage]
 * @property {import('sparkfield').StagePlayOptions} [play]
 * @property {Element[]} [colliders] Props for the particles to land on.
 * @property {number} [still] The seconds it has played, in the still for a visitor who prefers no motion.
 * @property {HTMLElement[]} [controls] Shown above those of the parameters.
 * @property {(demo: Demo, seconds: number) => void} [onFrame]
 * @property {() => void} [onReset] For what Reset does not know of: it takes back the controls and the camera.
 * @property {() => Code} [code] What the code to copy needs, beyond playing the effect.
 *
 * @typedef {object} Code
 * @property {Record<string, string[]>} [imports] The names that the lines use, by entry of the package.
 * @property {string} [effect] An expression that makes the effect, if that is shorter than its data.
 * @property {string[]} [before] Lines that the expression needs.
 * @property {string[]} [after] Lines for the end, which may use `element`, `stage` and `fx`.
 * @property {object} [play] More options for the play.
 *
 * @typedef {object} Demo
 * @property {import('sparkfield').Stage} stage
 * @property {import('sparkfield').Play} fx
 * @property {import('sparkfield').Effect} effect What `fx` plays.
 * @property {Record<string, number | string | string[]>} params Those that the visitor has changed.
 * @property {HTMLElement} element What the stage fills.
 * @property {(effect: import('sparkfield').Effect, options?: import('sparkfield').StagePlayOptions) => void} replace
 *   Plays another effect in the place of `fx`, with the visitor's values. If that throws, `fx` plays on.
 * @property {(seconds: number) => void} skip Moves time on, and draws only the last frame.
 */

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
  const panel = document.body.appendChild(emptyPanel());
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
    panel.replaceWith(create('p', { role: 'alert' }, explain(error)));
    throw error;
  });

  for (const collider of options.colliders ?? []) stage.addCollider(collider);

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
  const prewarm = options.still ?? Math.max(2, options.play?.prewarm ?? 0);
  /** @type {Demo} */
  const demo = {
    stage,
    element,
    skip,
    params: {},

    effect,
    replace(next, more) {
      const params = { ...options.play?.params, ...demo.params };
      const fx = stage.play(next, { ...options.play, params, ...more });
      demo.fx?.clear();
      Object.assign(demo, { fx, effect: next });
    },
  };
  const figures = readout(stage);
  const began = { ...options, stage: { ...options.stage } };
  const look = () => sceneOf(name, began, demo);
  const code = codeDialog(look);
  fillPanel(panel, demo, options, code.open);
  document.body.append(figures.element, code.element);
  demo.replace(effect, still ? { prewarm } : {});
  document.querySelector('header a')?.after(playgroundLink(name, look));
  Object.assign(window, { demo });
  return demo;
}
