// Prints the milliseconds that a new engine takes to play a preset and give its first frame.
//   node tests/bench/release/first-play.js DIST PRESETS_DIST PRESET
import { loadBuild } from '../sparkfield/load.js';
import { DT } from '../workloads.js';

const [dist, presetsDist, name] = process.argv.slice(2);
const { createWorld, presets } = await loadBuild(dist, presetsDist);
const world = await createWorld({ seed: 1 });

const start = performance.now();
world.play(presets[name]);
world.step(DT);
world.batches();
const ms = performance.now() - start;

if (!world.stats.born) throw new Error(`Wrong output: ${name} gave birth to nothing.`);
console.log(ms);
