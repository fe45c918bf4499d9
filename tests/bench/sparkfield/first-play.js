// Prints the milliseconds that a new engine takes to play a preset and give its first frame.
//   node tests/bench/sparkfield/first-play.js DIST PRESET
import { DT } from '../workloads.js';
import { loadBuild } from './load.js';

const [dist, name] = process.argv.slice(2);
const { createWorld, presets } = await loadBuild(dist);
const world = await createWorld({ seed: 1 });

const start = performance.now();
world.play(presets[name]);
world.step(DT);
world.batches();
const ms = performance.now() - start;

if (!world.stats.born) throw new Error(`Wrong output: ${name} gave birth to nothing.`);
console.log(ms);
