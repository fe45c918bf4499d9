// The targets, and the comparisons that have none. A row whose scenes were not run is left out.
import { median } from './statistics.js';
import { SCENES, SUBJECTS } from './subjects.js';

/** @typedef {{ scene: string, measure: string, value: number, unit: string, least?: number, most?: number }} Comparison */

/**
 * @param {import('./results.js').Results} results
 * @returns {Comparison[]}
 */
export function comparisons(results, { steady } = {}) {
  const rows = [];
  const add = (scene, measure, value, unit, target) => {
    if (!Number.isNaN(value)) rows.push({ scene: SCENES[scene] ?? scene, measure, value, unit, ...target });
  };
  const ours = (scene, key) => results.get('sparkfield', scene, key);
  const cost = (scene, target) =>
    add(
      scene,
      "Cost a particle, over the fountain's",
      results.ratio(['sparkfield', scene], ['sparkfield', 'fountain']),
      'x',
      target,
    );

  for (const scene of ['fountain', 'fireworks']) {
    const speed = (subject, name, least) =>
      add(scene, `Speed, over ${name}`, results.ratio([subject, scene], ['sparkfield', scene]), 'x', {
        least,
      });
    const peer = results.fastestPeer(scene);
    speed('loop', 'the tuned JavaScript loop', 2.5);
    speed('loop-no-curves', 'that loop with no curves');
    speed(peer, `the fastest peer (${SUBJECTS[peer]?.title})`, 100);
    speed('scalar', 'the scalar build', 2);
  }
  cost('kinds', { most: 2 });
  cost('aged', { most: 2 });
  cost('plays', { most: 4 });
  add('plays', 'Batches (a single play has 1)', ours('plays', 'batchCount'), '', { most: 1 });
  cost('million');
  add('million', 'Wasm memory a particle', ours('million', 'wasmBytes') / ours('million', 'live'), ' bytes', {
    most: 80,
  });

  const spike = (key) => median(results.runs('sparkfield', 'spikes').map((run) => run[key] / run.ms));
  add('spikes', 'All born in one step, in ordinary frames', spike('birthMs'), '', { most: 10 });
  add('spikes', 'All dying in one step, in ordinary frames', spike('deathMs'), '', { most: 10 });
  add('spikes', 'The very first birth (cold code, growing memory)', ours('spikes', 'firstBirthMs'), ' ms');
  cost('alpha');
  cost('advance');
  cost('vortexPreset');
  cost('fireworksPreset');

  if (steady) {
    const calls = steady.reduce((sum, { large }) => sum + large.allocations, 0);
    const growth = Math.max(...steady.map(({ small, large }) => large.garbage - small.garbage));
    add('Steady state', 'Calls of `malloc`, in the full-size scenes', calls, '', { most: 0 });
    add('Steady state', 'More JavaScript garbage a frame, in a far larger scene', growth, ' bytes', {
      most: 0,
    });
  }
  return rows;
}

export const gpuSceneTitle = ({ scene, live }) =>
  `${scene === 'whirl' ? 'Whirl' : 'Fountain'} of ${live.toLocaleString('en')}`;

/**
 * The targets of `simulate: 'gpu'`, which are also those for a million particles.
 * @param {object[]} rows What gpu.js printed.
 * @returns {Comparison[]}
 */
export function gpuComparisons(rows) {
  return rows
    .filter(({ name }) => name === 'gpu')
    .flatMap((ours) => {
      const row = (measure, value, most) => ({ scene: gpuSceneTitle(ours), measure, value, unit: 'x', most });
      const over = (name, scene) => {
        const other = rows.find((row) => row.name === name && row.scene === scene && row.live === ours.live);
        return median(ours.frames) / median(other.frames);
      };
      const isLarge = ours.live >= 1e6;
      return [
        row("Main thread, over Babylon.js's fountain", over('babylon', 'fountain'), isLarge ? 1 : 0.333),
        row('Main thread, over the release', over('release', ours.scene), isLarge ? 0.1 : undefined),
        row('Bytes uploaded with no births, over with them', ours.bytesWithNoBirths / ours.bytes, 0.01),
      ];
    });
}

/** 'pass', 'miss', or '' with no target. */
export function verdict({ value, least, most }) {
  if (least === undefined && most === undefined) return '';
  return value >= (least ?? -Infinity) && value <= (most ?? Infinity) ? 'pass' : 'miss';
}
