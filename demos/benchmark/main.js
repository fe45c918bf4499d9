// `?clock=manual` starts no loop, so that a test can drive the page through `window.demo`.
import { createStage } from 'sparkfield';
import { create } from '../shared/dom.js';
import { fountain } from './fountain.js';
import { meter } from './meter.js';
import { plot } from './plot.js';

const counts = [10, 15, 20, 30, 45, 60, 100, 150, 200, 300, 450, 600, 800, 1000].map((n) => n * 1000);
const effects = counts.map(fountain);
const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (find('count'));

const stage = await createStage(find('stage'), {
  capacity: 1_100_000,
  orbit: true,
  camera: { pitch: 12 },
  clock: new URLSearchParams(location.search).get('clock') === 'manual' ? 'manual' : 'auto',
  pixelRatio: devicePixelRatio > 2 ? 2 : undefined,
  reducedMotion: 'ignore',
  onFrame: () => times.sample(),
}).catch((error) => {
  document.body.append(create('p', { role: 'alert' }, error.message));
  throw error;
});

const addToPlot = plot(/** @type {HTMLCanvasElement} */ (find('plot')), ['frame', 'work', 'step']);
const milliseconds = (/** @type {number} */ ms) => `${ms.toFixed(ms < 10 ? 2 : ms < 100 ? 1 : 0)} ms`;
const times = meter(stage, (reading) => {
  const { step, work, frame, live } = reading;
  addToPlot(reading);
  find('step').textContent = milliseconds(step);
  find('work').textContent = milliseconds(work);
  find('frame').textContent = milliseconds(frame);
  find('live').textContent = live.toLocaleString('en');
  find('each').textContent = `${((step * 1e6) / live).toFixed(1)} ns`;
  find('rate').textContent = `${(1000 / frame).toFixed(frame > 100 ? 1 : 0)} fps`;
});
document.addEventListener('visibilitychange', times.restart);

/** @type {import('sparkfield').Play | undefined} */
let fx;
/** The old fountain plays out as the new one fills, so the count glides and the page never blocks. */
function playChosen(prewarm = 0) {
  const chosen = slider.valueAsNumber;
  find('target').textContent = slider.ariaValueText = counts[chosen].toLocaleString('en');
  fx?.stop();
  fx = stage.play(effects[chosen], { prewarm });
}
slider.max = String(counts.length - 1);
slider.valueAsNumber = counts.indexOf(60_000);
slider.oninput = () => playChosen();
playChosen(2);

function togglePause() {
  if (stage.paused) stage.resume();
  else stage.pause();
  times.restart();
  find('pause').textContent = stage.paused ? 'Play' : 'Pause';
}
find('pause').onclick = togglePause;
// Motion is what this page is for, so a visitor who prefers none gets a still and a Play button.
if (matchMedia('(prefers-reduced-motion: reduce)').matches) togglePause();

Object.assign(window, { demo: { stage } });
