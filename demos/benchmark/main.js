import { startMeasured } from '../shared/measured.js';
import { fountain } from './fountain.js';
import { plot } from './plot.js';
import { showResults } from './results.js';
import { runSuite } from './suite.js';

const counts = [10, 15, 20, 30, 45, 60, 100, 150, 200, 300, 450, 600, 800, 1000].map((n) => n * 1000);
const effects = counts.map(fountain);
const first = counts.indexOf(60_000);
const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (find('count'));

/** @type {import('sparkfield').Stage | undefined} */
let stage;
/** @type {import('sparkfield').Play | undefined} */
let fx;
/** The old fountain plays out as the new one fills, so the count glides and the page never blocks. */
function playChosen() {
  const chosen = slider.valueAsNumber;
  find('target').textContent = slider.ariaValueText = counts[chosen].toLocaleString('en');
  fx?.stop();
  fx = stage?.play(effects[chosen]);
}
slider.max = String(counts.length - 1);
slider.valueAsNumber = first;
slider.oninput = playChosen;

const demo = await startMeasured({
  stage: { capacity: 1_100_000, orbit: true, camera: { pitch: 12 } },
  effects: [effects[first]],
  onStart(started) {
    stage = started;
    playChosen();
    // Gravity and drag are exact at any step, so a few long ones fill it for a fifteenth of a prewarm's cost.
    for (let step = 0; step < 8; step++) stage.world.step(0.25);
  },
  onStop(trouble) {
    stage = fx = undefined;
    if (trouble) slider.valueAsNumber = Math.min(slider.valueAsNumber, first);
  },
  onReading: plot(/** @type {HTMLCanvasElement} */ (find('plot')), ['frame', 'work', 'step']),
});

/** @type {AbortController | undefined} */
let running;
find('run').onclick = async () => {
  if (running) return running.abort();
  if (!demo.stage) return;
  const { signal } = (running = new AbortController());
  const label = find('run').textContent;
  const tell = (/** @type {string} */ status) => (find('status').textContent = status);
  const disable = (/** @type {boolean} */ disabled) =>
    ['simulate', 'count', 'pause'].forEach((id) => Object.assign(find(id), { disabled }));
  find('run').textContent = 'Cancel';
  disable(true);
  demo.stop();
  const table = await runSuite(find('stage'), tell, signal).catch(() => undefined);
  tell('');
  await demo.start();
  disable(false);
  [find('run').textContent, running] = [label, undefined];
  if (table) showResults(table);
};
Object.assign(window, { demo });
