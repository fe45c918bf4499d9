// The live figures in the corner of a demo.
import { create } from './dom.js';

const interval = 400;

/** @param {import('sparkfield').Stage} stage */
export function readout(stage) {
  const list = create('dl', { className: 'readout' });
  const [count, step, rate] = ['Particles', 'Step', 'Frame rate'].map((name) => {
    const value = create('dd');
    list.append(create('div', {}, create('dt', {}, name), value));
    return value;
  });

  let before = { time: performance.now(), frames: stage.stats.frames };
  let stepTime = 0;
  let samples = 0;
  setInterval(() => {
    const now = { time: performance.now(), frames: stage.stats.frames };
    count.textContent = stage.world.count.toLocaleString('en');
    // Browsers round their clocks, so one frame's time says little.
    step.textContent = `${(stepTime / (samples || 1)).toFixed(2)} ms`;
    rate.textContent = `${Math.round((1000 * (now.frames - before.frames)) / (now.time - before.time))} fps`;
    before = now;
    stepTime = samples = 0;
  }, interval);

  /** Call once a frame. */
  function sample() {
    stepTime += stage.stats.stepTime;
    samples++;
  }
  return { element: list, sample };
}
