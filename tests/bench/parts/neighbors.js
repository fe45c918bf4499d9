// A flock, a liquid and a pile, each beside another engine. The two take turns, a step each.
import { figure, measuredOn, table, versions } from '../markdown.js';
import { flockLoop } from '../neighbors/flock-loop.js';
import * as scenes from '../neighbors/scenes.js';
import { installPeers } from '../peers/install.js';
import { loadEntry } from '../sparkfield/load.js';
import { mean } from '../statistics.js';
import { expectNear } from '../verify.js';

const { DAM, FLOCK, PILE } = scenes;

/** The mean milliseconds of each side's steps. The first few warm it up. */
function race(sides, steps) {
  const time = (side) => {
    const start = performance.now();
    side.step();
    return performance.now() - start;
  };
  const times = Array.from({ length: steps }, () => sides.map(time)).slice(20);
  return sides.map((_, k) => mean(times.map((turn) => turn[k])));
}

const meanOf = (side, f) => mean(side.read().map(f));
const height = (side) => meanOf(side, ({ position }) => position[1]);
const row = (scene, other, [ours, theirs], check) => [scene, ours, other, theirs, theirs / ours, check];

async function flock(api) {
  const ours = await scenes.flock(api);
  const sides = [ours, flockLoop(ours.read())];
  const times = race(sides, 120);
  const speeds = sides.map((side) => meanOf(side, ({ velocity }) => Math.hypot(...velocity)));
  expectNear("the flock's speed", speeds[0], speeds[1], 0.03 * speeds[1]);
  ours.dispose();
  return row(
    `A flock of ${figure(FLOCK.count)}`,
    'Tuned JavaScript',
    times,
    `Mean speeds ${speeds.map(figure).join(' and ')}`,
  );
}

async function tenfold(api) {
  const sides = [await scenes.flock(api), await scenes.flock(api, 10 * FLOCK.count)];
  const times = race(sides, 60);
  sides.forEach((side) => side.dispose());
  return row(`A flock of ${figure(FLOCK.count)}`, 'Sparkfield, with 10 times as many', times, '');
}

const percent = (share) => `${figure(100 * share)}%`;

/** Of the liquid at rest: how much denser it is one unit over the floor than three units over it. */
function compressionOf(side) {
  for (let i = 0; i < 300; i++) side.step();
  const counts = [0, 0];
  for (let look = 0; look < 40; look++) {
    for (let i = 0; i < 5; i++) side.step();
    for (const { position } of side.read()) {
      // Soft bands, since the particles lie in layers.
      [1, 3].forEach((level, k) => (counts[k] += Math.max(0, 0.7 - Math.abs(position[1] - level))));
    }
  }
  side.dispose();
  return counts[0] / counts[1] - 1;
}

async function dam(api) {
  const liquidfun = await import('../peers/liquidfun.js');
  const atRest = { ...DAM, columns: DAM.width / DAM.spacing - 1 };
  const ours = compressionOf(await scenes.dam(api, atRest));
  expectNear('the compression', ours, 0, 0.03);
  // The fewest of these that compress it no more, within a fifth.
  let [iterations, theirs] = [0, 0];
  for (iterations of [4, 6, 8, 10, 12, 16])
    if ((theirs = compressionOf(await liquidfun.dam(iterations, atRest))) < 1.2 * ours) break;

  const sides = [await scenes.dam(api), await liquidfun.dam(iterations)];
  const times = race(sides, 240);
  sides.forEach((side) => side.dispose());
  const other = `liquidfun-wasm ${versions['liquidfun-wasm']}, ${iterations} iterations`;
  return row(
    `A dam break of ${figure(DAM.count)}`,
    other,
    times,
    `Compressed by ${percent(ours)} and ${percent(theirs)}`,
  );
}

/** The mean, as a share of the smaller radius. */
function overlapOf(side) {
  const balls = side.read().sort((a, b) => a.position[0] - b.position[0]);
  const overlaps = [];
  balls.forEach(({ position: [x, y], size }, i) => {
    for (let j = i + 1; balls[j]?.position[0] < x + 2 * PILE.radii[1]; j++) {
      const other = balls[j];
      const overlap = size + other.size - 2 * Math.hypot(other.position[0] - x, other.position[1] - y);
      if (overlap > 0) overlaps.push(overlap / Math.min(size, other.size));
    }
  });
  return mean(overlaps);
}

async function pile(api, iterations) {
  const ours = await scenes.pile(api, iterations);
  const sides = [ours, await (await import('../peers/rapier.js')).pile(ours.read())];
  const times = race(sides, 180);
  const heights = sides.map(height);
  expectNear("the pile's height", heights[0], heights[1], 0.12 * heights[1]);
  const results = `Overlaps of ${sides.map(overlapOf).map(percent).join(' and ')}`;
  sides.forEach((side) => side.dispose());
  const scene = `A pile of ${figure(PILE.count)}, settling${iterations ? `, ${iterations} iterations` : ''}`;
  return row(scene, `Rapier ${versions['@dimforge/rapier2d-simd-compat']}`, times, results);
}

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  installPeers();
  const api = await loadEntry(dist, 'index.js');
  const rows = [await flock(api), await tenfold(api), await pile(api), await pile(api, 4), await dam(api)];
  return [table(['Scene', 'Sparkfield, ms', 'Beside', 'Its ms', 'Ratio', 'Results'], rows), measuredOn()];
}
