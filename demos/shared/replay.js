// The page of a preset that ends by itself, which plays it again and again.
import { startDemo } from './demo.js';
import { literal } from './literal.js';

/**
 * @typedef {object} ReplayOptions
 * @property {number} period Seconds between plays.
 * @property {import('sparkfield').StagePlayOptions[]} [takes] What differs from one play to the next, in turn.
 */

/** A timer goes on while a stage rests out of sight, so the code to copy keeps only this many plays. */
const MOST_PLAYS = 5;

/**
 * @param {string} name
 * @param {import('sparkfield').Effect} effect
 * @param {import('./demo.js').DemoOptions & ReplayOptions} options
 */
export async function startReplay(name, effect, { period, takes = [{}], ...options }) {
  let waited = 0;
  let made = 0;
  const tuned = () => takes.map((take) => ({ ...options.play, ...take, params: demo.params }));
  const replay = () => (demo.fx = demo.stage.play(effect, tuned()[++made % takes.length]));
  const demo = await startDemo(name, effect, {
    ...options,
    play: { ...options.play, ...takes[0] },
    onFrame(_, seconds) {
      waited += seconds;
      if (waited < period) return;
      waited %= period;
      replay();
    },
    code: () => ({
      after: [
        `const takes = ${literal(tuned())};`,
        'const plays = [fx];',
        'let made = 0;',
        'setInterval(() => {',
        `  plays.push(stage.play(${name}, takes[++made % takes.length]));`,
        `  if (plays.length > ${MOST_PLAYS}) plays.shift().clear();`,
        `}, ${Math.round(1000 * period)});`,
      ],
    }),
  });
  // Some tunings end before the period does, and a stage with nothing to play has no frames.
  setInterval(() => {
    if (demo.stage.world.playing || demo.stage.paused) return;
    waited = 0;
    replay();
  }, 1000 * period);
}
