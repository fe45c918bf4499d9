// Measures `simulate: 'gpu'` beside Babylon.js's GPU system and the release, in Chromium, and prints JSON.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { measureInChromium } from './chromium.js';
import { LIVE } from './workloads.js';

// The small scene is first and long, so that Babylon.js's JavaScript is optimised by the time of the large ones.
// Babylon.js has no vortex force, so it has no whirl.
const RUNS = [
  { scene: 'fountain', live: LIVE, stride: 1, frames: 100, names: ['gpu', 'babylon', 'release'] },
  { scene: 'fountain', live: 1e6, stride: 3, frames: 20, names: ['gpu', 'babylon', 'release'] },
  { scene: 'whirl', live: 1e6, stride: 3, frames: 20, names: ['gpu', 'release'] },
];

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('peers/babylon-gpu.js', import.meta.url))],
  bundle: true,
  format: 'esm',
  write: false,
});
const { version, results } = await measureInChromium(
  'gpu/in-page.js',
  RUNS.map((run) => [run]),
  { '/babylon-gpu.js': outputFiles[0].text },
);
const rows = RUNS.flatMap(({ scene, live }, i) => results[i].map((result) => ({ scene, live, ...result })));
console.log(JSON.stringify({ version, renderer: rows[0].renderer, rows }));
