import { startMeasured } from '../shared/measured.js';
import { fillTime, lights, stars } from './effects.js';
import { counts, Galaxy } from './galaxy.js';
import { firstCount, Governor } from './governor.js';
import { stirrer } from './stirrer.js';

const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const written = (/** @type {number} */ count) => count.toLocaleString('en');
const slider = /** @type {HTMLInputElement} */ (find('count'));
const choices = counts.filter((count) => count >= firstCount);
const governor = new Governor();
const stir = stirrer(find('stage'));
/** @type {Galaxy | undefined} */
let galaxy;
let dropped = 0;

function status() {
  const { count, chosen, limit } = governor;
  if (limit?.count === count) return `Even with ${written(count)} stars, ${limit.cause}.`;
  if (limit) return `Stepped down: with ${written(limit.count)} stars, ${limit.cause}.`;
  if (chosen > count) return `Going up to ${written(chosen)}, for as long as frames keep up.`;
  return chosen ? '' : 'The count rises for as long as frames stay smooth.';
}

function followGovernor() {
  const { count, chosen, limit } = governor;
  galaxy?.show(count);
  const shown = limit ? count : (chosen ?? count);
  slider.valueAsNumber = Math.max(0, choices.indexOf(shown));
  find('target').textContent = slider.ariaValueText = written(shown);
  // A screen reader speaks it each time that it is set.
  if (find('status').textContent !== status()) find('status').textContent = status();
}

slider.max = String(choices.length - 1);
slider.oninput = () => {
  governor.choose(choices[slider.valueAsNumber]);
  followGovernor();
};

const demo = await startMeasured({
  stage: {
    capacity: 1.05 * counts.at(-1),
    bloom: { strength: 0.7, threshold: 0.05 },
    camera: { pitch: 42, fov: 32 },
  },
  effects: [stars, lights],
  onStart(stage) {
    galaxy = new Galaxy(stage);
    dropped = 0;
    followGovernor();
    if (stage.paused) galaxy.skip(fillTime);
  },
  onStop(trouble) {
    galaxy = undefined;
    if (trouble) governor.backOff(trouble, firstCount + 1);
    else governor.reset();
  },
  onFrame(stage, seconds) {
    galaxy.turn(seconds);
    galaxy.set(stir(stage, seconds));
  },
  onReading(reading, { world }) {
    if (world.stats.dropped > dropped) governor.backOff('memory ran out');
    else governor.read(reading, galaxy.isFull);
    dropped = world.stats.dropped;
    followGovernor();
  },
});

Object.assign(window, {
  demo: Object.assign(demo, {
    skip: (/** @type {number} */ seconds) => galaxy.skip(seconds),
    /** Goes straight to a count, whatever the device can carry. */
    show(/** @type {number} */ count) {
      governor.count = count;
      followGovernor();
    },
  }),
});
