// A page whose count of particles climbs for as long as frames keep up, or to where its slider is set.
import { Governor } from './governor.js';
import { startMeasured } from './measured.js';

/**
 * @typedef {import('sparkfield').Stage} Stage
 * @typedef {object} Scene
 * @property {(count: number) => void} show Is also called with the count that it has.
 * @property {boolean} isFull Whether it has had all of that for long enough to be measured.
 * @property {(seconds: number) => void} skip Moves time on, and draws once.
 */

const find = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const written = (/** @type {number} */ count) => count.toLocaleString('en');

/**
 * @template {Scene} Shown
 * @param {object} options
 * @param {string} options.noun What is counted.
 * @param {number[]} options.counts
 * @param {number} options.firstCount
 * @param {{ quick: number, slow: number }} [options.pace] As the governor takes it.
 * @param {number} options.stillAt The seconds of a scene that a paused page shows.
 * @param {import('sparkfield').StageOptions} options.stage
 * @param {import('sparkfield').Effect[]} options.effects
 * @param {(stage: Stage) => Shown} options.create
 * @param {(scene: Shown, stage: Stage, seconds: number) => void} [options.onFrame]
 */
export async function startClimb({
  noun,
  counts,
  firstCount,
  pace,
  stillAt,
  stage,
  effects,
  create,
  onFrame,
}) {
  const slider = /** @type {HTMLInputElement} */ (find('count'));
  const choices = counts.filter((count) => count >= firstCount);
  const governor = new Governor(counts, firstCount, pace);
  /** @type {Shown | undefined} */
  let scene;
  let dropped = 0;

  function status() {
    const { count, chosen, limit } = governor;
    if (limit?.count === count) return `Even with ${written(count)} ${noun}, ${limit.cause}.`;
    if (limit) return `Stepped down: with ${written(limit.count)} ${noun}, ${limit.cause}.`;
    if (chosen > count) return `Going up to ${written(chosen)}, for as long as frames keep up.`;
    return chosen ? '' : 'The count rises for as long as frames stay smooth.';
  }

  function followGovernor() {
    const { count, chosen, limit } = governor;
    scene?.show(count);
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
    ...{ stage, effects },
    onStart(stage) {
      scene = create(stage);
      dropped = 0;
      followGovernor();
      if (stage.paused) scene.skip(stillAt);
    },
    onStop(trouble) {
      scene = undefined;
      if (trouble) governor.backOff(trouble, firstCount + 1);
      else governor.reset();
    },
    onFrame: (stage, seconds) => onFrame?.(scene, stage, seconds),
    onReading(reading, { world }) {
      if (world.stats.dropped > dropped) governor.backOff('memory ran out');
      else governor.read(reading, scene.isFull);
      dropped = world.stats.dropped;
      followGovernor();
    },
  });

  Object.assign(window, {
    demo: Object.assign(demo, {
      skip: (/** @type {number} */ seconds) => scene.skip(seconds),
      /** Goes straight to a count, whatever the device can carry. */
      show(/** @type {number} */ count) {
        governor.count = count;
        followGovernor();
      },
    }),
  });
}
