// Checks particles, decoded from the buffer meant for the GPU, against the closed form.
import { colorAt } from './workloads.js';

/** Numbers in a row: x, y, z, size, r, g, b, a. */
export const WIDTH = 8;

export function expectNear(name, actual, expected, tolerance) {
  if (Math.abs(actual - expected) <= tolerance) return;
  throw new Error(`Wrong output: ${name} is ${actual}, expected ${expected} ± ${tolerance}.`);
}

/** The mean of f(start of a row), and the standard error of that mean. */
export function average(rows, f) {
  const count = rows.length / WIDTH;
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < rows.length; at += WIDTH) {
    const value = f(at);
    sum += value;
    squares += value * value;
  }
  const mean = sum / count;
  return { mean, error: Math.sqrt(Math.max(0, squares / count - mean * mean) / count) };
}

/**
 * What an engine may be off by, beyond chance: in y, as a share of the spread, and in a mean size or colour.
 * Euler steps lag the closed form. The peers also each draw a cone's directions in their own way.
 */
export const SLACK = {
  exact: { y: 0.01, spread: 0.005, look: 0.004, eachColor: 0.02 },
  euler: {
    fountain: { y: 0.2, spread: 0.04, look: 0.01, eachColor: 0.02 },
    fireworks: { y: 0.8, spread: 0.06, look: 0.02 },
  },
  peer: { fountain: { y: 0.3, look: 0.015 }, fireworks: { y: 0.8, look: 0.015 } },
};

/** @param {Float32Array} rows @param {import('./closed-form.js').Expected} expected */
export function checkRows(rows, expected, slack = SLACK.exact) {
  const near = (name, f, value, margin) => {
    const { mean, error } = average(rows, f);
    expectNear(name, mean, value, margin + 5 * error);
  };
  expectNear(
    'the count',
    rows.length / WIDTH,
    expected.count,
    expected.count / 60 + 2 * Math.sqrt(expected.count),
  );
  near('the mean y', (at) => rows[at + 1], expected.y, slack.y);
  if (slack.spread) {
    near(
      'the spread',
      (at) => rows[at] ** 2 + rows[at + 2] ** 2,
      expected.spread,
      slack.spread * expected.spread,
    );
  }
  near('the mean size', (at) => rows[at + 3], expected.size, slack.look);
  expected.rgba.forEach((value, c) =>
    near(`the mean ${'rgba'[c]}`, (at) => rows[at + 4 + c], value, slack.look),
  );

  // The size tells each particle's phase of life, and so the colour that it must have.
  if (!expected.shrinks || !slack.eachColor) return;
  for (let at = 0; at < rows.length; at += WIDTH) {
    for (let c = 0; c < 4; c++)
      expectNear('a colour', rows[at + 4 + c], colorAt(1 - rows[at + 3], c), slack.eachColor);
  }
}

/** Takes one more frame, checks that it rewrote the buffer, and gives its rows. */
export function nextRows(sim) {
  const read = () => {
    const rows = sim.read();
    return Array.isArray(rows) ? Float32Array.from(rows.flat()) : rows;
  };
  const before = read();
  sim.frame();
  const rows = read();
  const changed = (first, length) =>
    average(rows, (at) => {
      for (let i = at + first; i < at + first + length; i++) if (rows[i] !== before[i]) return 1;
      return 0;
    }).mean;
  expectNear('the share that moved', changed(0, 3), 1, 0.02);
  expectNear('the share that changed size or colour', changed(3, 5), 1, 0.05);
  return rows;
}
