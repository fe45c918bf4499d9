// Tells where two engines' particles differ by more than chance and a margin.
import { mean } from '../statistics.js';
import { DT, QUANTITIES } from './sampling.js';

/** The margin, as a share of each quantity's scale, and the standard errors that chance is allowed. */
const MARGIN = 0.05;
const ERRORS = 4;

/** The margin of the picture's light, as a share of the most that it gets, and in levels of 255. */
const LIGHT_MARGIN = 0.15;
const DARKNESS = 0.005;

/** The square of the standard error of their mean. */
function scatterOf(values) {
  const middle = mean(values);
  return values.length > 1 ? mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1) : 0;
}

/** A few particles far from the rest make a spread much less certain than a mean. The fourth moment tells how much. */
function momentsOf(powers, total) {
  const [middle, square, cube, fourth] = powers.map((sum) => sum / total);
  const variance = Math.max(0, square - middle ** 2);
  const tails = fourth - 4 * middle * cube + 6 * middle ** 2 * square - 3 * middle ** 4;
  // No sample has a kurtosis above its size, so more than that is rounding.
  const kurtosis = Math.max(1, Math.min(total, tails / variance ** 2 || 1));
  const spread = Math.sqrt(variance);
  return { middle, spread, errorOfSpread: spread * Math.sqrt((kurtosis - 1) / (4 * total)) };
}

function summarise({ counts, powers, runs, lights }) {
  const total = counts.reduce((a, b) => a + b, 0);
  const moments = powers.map((sums) => momentsOf(sums, total));
  const [means, spreads, errorsOfSpread] = ['middle', 'spread', 'errorOfSpread'].map((name) =>
    moments.map((each) => each[name]),
  );
  return { count: mean(counts), counts, runs, lights, total, means, spreads, errorsOfSpread };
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
  if (/^[xyz]$/.test(name)) return Math.max(10, peak('x', 'y', 'z'));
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
  const brightest = Math.max(...theirs.map(({ lights }) => (lights.length ? mean(lights) : 0)));
  theirs.forEach((a, i) => {
    const b = ours[i];
    // The particles of one run can share a fate, such as a place that their emitter drew.
    const betweenRuns = (part) => ERRORS * Math.sqrt(scatterOf(part(a)) + scatterOf(part(b)));
    const inCount = ERRORS * Math.sqrt(a.count / a.counts.length + b.count / b.counts.length);
    check(
      'count',
      i,
      a.count,
      b.count,
      MARGIN * most +
        Math.max(
          inCount,
          betweenRuns(({ counts }) => counts),
        ),
    );
    if (a.lights.length) {
      const allowed = LIGHT_MARGIN * brightest + DARKNESS + betweenRuns(({ lights }) => lights);
      check('light', i, mean(a.lights), mean(b.lights), allowed);
    }
    if (Math.min(a.total, b.total) < 20) return;
    QUANTITIES.forEach((name, q) => {
      if (skipped.includes(name)) return;
      const shared = betweenRuns(({ runs }) => runs.map((means) => means[q]));
      const allowed = (error) => MARGIN * scaleOf(name, theirs) + Math.max(ERRORS * error, shared);
      const ofMean = Math.max(a.spreads[q], b.spreads[q]) * Math.sqrt(1 / a.total + 1 / b.total);
      check(`mean ${name}`, i, a.means[q], b.means[q], allowed(ofMean));
      const ofSpread = Math.hypot(a.errorsOfSpread[q], b.errorsOfSpread[q]);
      if (name !== 'nearness') check(`spread of ${name}`, i, a.spreads[q], b.spreads[q], allowed(ofSpread));
    });
  });
  return [...worst.values()].map(({ text }) => text);
}
