// Tells where two engines' particles differ by more than chance and a margin.
import { mean } from '../statistics.js';
import { DT, QUANTITIES } from './sampling.js';

/** The margin, as a share of each quantity's scale, and the standard errors that chance is allowed. */
const MARGIN = 0.05;
const ERRORS = 4;

function summarise({ counts, sums, squares }) {
  const total = counts.reduce((a, b) => a + b, 0);
  const means = sums.map((sum) => sum / total);
  const spreads = squares.map((square, i) => Math.sqrt(Math.max(0, square / total - means[i] ** 2)));
  return { count: mean(counts), runs: counts.length, total, means, spreads };
}

/** Positions are measured against how far the effect ever reaches, and sizes and speeds against their greatest. */
function scaleOf(name, frames) {
  const peak = (...names) =>
    Math.max(
      ...frames
        .filter(({ total }) => total)
        .flatMap(({ means, spreads }) =>
          names.map((each) => QUANTITIES.indexOf(each)).map((i) => Math.hypot(means[i], spreads[i])),
        ),
    );
  if (name === 'x' || name === 'y') return Math.max(10, peak('x', 'y'));
  return name === 'size' || name === 'speed' ? Math.max(1, peak(name)) : name === 'nearness' ? 0.1 : 1;
}

/** `skipped` names the quantities that cannot be compared. Gives the worst difference in each of the rest. */
export function differencesOf(frames, theirTallies, ourTallies, skipped = []) {
  const [theirs, ours] = [theirTallies.map(summarise), ourTallies.map(summarise)];
  const worst = new Map();
  function check(name, i, a, b, allowed) {
    const excess = Math.abs(a - b) / allowed;
    const text = `${name} at ${(frames[i] * DT).toFixed(2)} s is ${b.toPrecision(3)}, not ${a.toPrecision(3)}`;
    if (excess > (worst.get(name)?.excess ?? 1)) worst.set(name, { excess, text });
  }
  const most = Math.max(...theirs.map(({ count }) => count));
  theirs.forEach((a, i) => {
    const b = ours[i];
    check(
      'count',
      i,
      a.count,
      b.count,
      MARGIN * most + ERRORS * Math.sqrt(a.count / a.runs + b.count / b.runs),
    );
    if (Math.min(a.total, b.total) < 20) return;
    QUANTITIES.forEach((name, q) => {
      if (skipped.includes(name)) return;
      const chance = ERRORS * Math.max(a.spreads[q], b.spreads[q]) * Math.sqrt(1 / a.total + 1 / b.total);
      const allowed = MARGIN * scaleOf(name, theirs) + chance;
      check(`mean ${name}`, i, a.means[q], b.means[q], allowed);
      if (name !== 'nearness') check(`spread of ${name}`, i, a.spreads[q], b.spreads[q], allowed);
    });
  });
  return [...worst.values()].map(({ text }) => text);
}
