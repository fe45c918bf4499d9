// The shell of a page that measures a stage: its CPU and GPU switch, its figures and its Pause button.
// `?clock=manual&seed=1` gives a repeatable run, and `?simulate=cpu` or `gpu` sets the switch.
import { createStage } from 'sparkfield';
import { create } from './dom.js';
import { explain } from './failure.js';
import { showFigures, showStill } from './figures.js';
import { meter } from './meter.js';

/**
 * @typedef {import('sparkfield').Stage} Stage
 * @typedef {object} MeasuredOptions
 * @property {import('sparkfield').StageOptions} stage
 * @property {import('sparkfield').Effect[]} effects Loaded first, so that no measured frame waits for a shader.
 * @property {(stage: Stage) => void} onStart Gets each stage: there is a new one after a switch, and after trouble.
 * @property {(trouble?: string) => void} onStop The stage is gone, and its plays with it.
 * @property {(stage: Stage, seconds: number) => void} [onFrame]
 * @property {(reading: import('./meter.js').Reading, stage: Stage) => void} onReading
 */

/** A browser that keeps losing its context may turn WebGL off for the whole site. */
const mostRetries = 3;

/**
 * @param {MeasuredOptions} options
 * @returns {Promise<{ stage?: Stage, stop: () => void, start: () => Promise<void> }>} Holds the present stage, while there is one.
 */
export async function startMeasured(options) {
  const query = new URLSearchParams(location.search);
  const switcher = /** @type {HTMLFieldSetElement} */ (document.querySelector('#simulate'));
  const pause = /** @type {HTMLElement} */ (document.querySelector('#pause'));
  const alert = create('p', { role: 'alert' });
  const demo = { stage: /** @type {Stage | undefined} */ (undefined), stop, start };
  /** @type {ReturnType<typeof meter> | undefined} */
  let times;
  // Motion is what these pages are for, so a visitor who prefers none gets a still and a Play button.
  let paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  let retries = 0;

  function followPause() {
    if (paused) demo.stage?.pause();
    else demo.stage?.resume();
    times?.restart();
    if (paused) showStill(demo.stage);
    pause.textContent = paused ? 'Play' : 'Pause';
  }

  /** @param {string} message */
  function giveUp(message) {
    alert.textContent = message;
    document.body.append(alert);
  }

  /** @param {string} [trouble] */
  function stop(trouble) {
    const { stage } = demo;
    demo.stage = undefined;
    stage?.dispose();
    options.onStop(trouble);
  }

  /** @param {Stage} stage @param {string} trouble */
  function recover(stage, trouble) {
    if (stage !== demo.stage) return;
    stop(trouble);
    if (retries++ < mostRetries) void start();
    else giveUp(`It has stopped, because ${trouble} again. Reload the page to try once more.`);
  }

  async function start() {
    // A lost context may never come back, so each stage has a canvas of its own.
    const canvas = create('canvas');
    document.querySelector('#stage').replaceChildren(canvas);
    alert.remove();
    switcher.ariaBusy = 'true';
    /** @type {Stage | undefined} */
    let stage;
    const simulate = switcher.querySelector(':checked').value;
    try {
      stage = await createStage(canvas, {
        ...options.stage,
        simulate,
        clock: query.get('clock') === 'manual' ? 'manual' : 'auto',
        seed: query.has('seed') ? Number(query.get('seed')) : undefined,
        pixelRatio: devicePixelRatio > 2 ? 2 : undefined,
        reducedMotion: 'ignore',
        adaptive: false, // It would change what is measured.
        onFrame(seconds) {
          times.sample();
          options.onFrame?.(stage, seconds);
        },
        onError: (error) =>
          recover(stage, error.code === 'out-of-memory' ? 'memory ran out' : `it failed (${error.message})`),
      });
      canvas.addEventListener('webglcontextlost', () => recover(stage, 'the browser took the GPU away'));
      await Promise.all(options.effects.map((effect) => stage.world.load(effect)));
      times = meter(stage, (reading) => {
        showFigures(reading, stage);
        options.onReading(reading, stage);
      });
      demo.stage = stage;
      followPause();
      options.onStart(stage);
      if (paused) showStill(stage);
    } catch (error) {
      demo.stage = undefined;
      stage?.dispose();
      giveUp(explain(error));
    }
    switcher.ariaBusy = 'false';
    if (simulate !== switcher.querySelector(':checked').value) await restart();
  }

  async function restart() {
    if (switcher.ariaBusy === 'true') return; // The start that is under way ends by looking at the switch.
    stop();
    await start();
  }

  for (const input of switcher.querySelectorAll('input'))
    if (input.value === query.get('simulate')) input.checked = true;
  switcher.onchange = restart;
  pause.onclick = () => {
    paused = !paused;
    followPause();
  };
  // A slider changes what is there, also in a still.
  document.addEventListener('input', () => paused && showStill(demo.stage));
  document.addEventListener('visibilitychange', () => times?.restart());
  await start();
  return demo;
}
