// The rule by which an import is said to agree with its original.
import { differencesOf } from '../../bench/import/differences.js';
import { addRun, emptyTally, rowOf } from '../../bench/import/sampling.js';

/** Four runs of 250 particles, whose speeds follow their place in the run, from -1 to 1. */
function tallyOf(speedAt) {
  const tally = emptyTally();
  for (let run = 0; run < 4; run++) {
    const speeds = Array.from({ length: 250 }, (_, i) => speedAt(i / 124.5 - 1, run));
    addRun(
      tally,
      speeds.map((speed) => rowOf({ x: 0, y: 0, size: 1, color: [1, 1, 1, 1], rotation: 0, speed })),
    );
  }
  return [tally];
}

const steady = tallyOf(() => 100);

test.each([
  ['a mean', () => 110, [/^mean speed/]],
  ['a spread', (at) => 100 + 15 * at, [/^spread of speed/]],
  ['a tenth of the particles', (at) => (Math.abs(at) > 0.9 ? 100 + 50 * at : 100), [/^spread of speed/]],
  ['no lone particle', (at, run) => (at === 1 && !run ? 5000 : 100), []],
])('it tells %s', (_, speedAt, found) => {
  expect(differencesOf([1], steady, tallyOf(speedAt))).toEqual(
    found.map((text) => expect.stringMatching(text)),
  );
});
