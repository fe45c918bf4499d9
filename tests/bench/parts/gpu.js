// `simulate: 'gpu'` beside Babylon.js's GPU system and our own CPU path, in Chromium.

import { measureInChromium } from '../chromium.js';
import { figure, measuredOn, table, versions } from '../markdown.js';
import { bundlePeer } from '../peers/bundle.js';
import { mean, median } from '../statistics.js';
import { LIVE } from '../workloads.js';

// The small scene is first and long, so that Babylon.js's JavaScript is optimised by the time of the large ones.
// Babylon.js has no vortex force, so it has no whirl.
const RUNS = [
  { scene: 'fountain', live: LIVE, stride: 1, frames: 100, names: ['gpu', 'babylon', 'cpu'] },
  { scene: 'fountain', live: 1e6, stride: 3, frames: 20, names: ['gpu', 'babylon', 'cpu'] },
  { scene: 'whirl', live: 1e6, stride: 3, frames: 20, names: ['gpu', 'cpu'] },
];
const TITLES = {
  fountain: 'Fountain',
  whirl: 'Whirl',
  gpu: 'Sparkfield on the GPU',
  babylon: `Babylon.js ${versions['@babylonjs/core']} on the GPU`,
  cpu: 'Sparkfield on the CPU',
};

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const calls = RUNS.map((run) => [run]);
  const files = { '/babylon-gpu.js': await bundlePeer('babylon-gpu.js') };
  const { version, results } = await measureInChromium(dist, 'gpu/in-page.js', calls, files);
  const rows = RUNS.flatMap(({ scene, live }, i) => results[i].map((result) => ({ scene, live, ...result })));

  const named = ({ scene, live, name }, ...cells) => [
    `${TITLES[scene]} of ${figure(live)}`,
    TITLES[name],
    ...cells,
  ];
  const mainThread = rows.map((row) => {
    const { frames, idleMs, bytes = '', births = '', bytesWithNoBirths = '' } = row;
    return named(row, median(frames), mean(frames), idleMs, bytes, births, bytesWithNoBirths);
  });
  const standIn = rows
    .filter(({ name }) => name !== 'cpu')
    .map((row) => named(row, row.stepMs, row.passesMs));
  const uploads = ['Bytes uploaded', 'Births', 'Bytes with no births'];
  return [
    'The main thread, in a frame:',
    table(['Scene', 'Engine', 'Median ms', 'Mean ms', 'Renderer idle, ms', ...uploads], mainThread),
    "The renderer's own time. With a software renderer it is only a stand-in for a GPU's, and says little of a real one:",
    table(['Scene', 'Engine', 'A step, ms', 'A frame without its sprites, ms'], standIn),
    measuredOn(`${version}, drawing on ${rows[0].renderer}`),
  ];
}
