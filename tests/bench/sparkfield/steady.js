// Counts calls of malloc and bytes of JavaScript garbage in the steady state, and prints JSON.
// Run it with --expose-gc, and with --no-opt, so that no optimiser hides garbage in one scene only.
//   node tests/bench/sparkfield/steady.js DIST SCALAR_DIST
import { getHeapStatistics } from 'node:v8';
import { median } from '../statistics.js';
import { loadBuild } from './load.js';
import * as scenes from './scenes.js';

/** Each scene at two sizes, with equally many batches. A world of 240,000 has four managers. */
const SIZES = {
  fountain: [600, 240_000],
  fireworks: [600, 60_000],
  kinds: [1920, 60_000],
  plays: [120, 60_000],
  alpha: [600, 60_000],
};
const FRAMES = 600;

const shipped = await loadBuild(process.argv[2]);
const counting = await loadBuild(process.argv[3]);
let allocations = 0;
globalThis.onSparkfieldAllocation = () => allocations++;

function runFrames(sim, count) {
  for (let i = 0; i < count; i++) sim.frame();
}

async function countAllocations(scene, live) {
  allocations = 0;
  const sim = await scenes[scene](counting, live);
  runFrames(sim, sim.settle + FRAMES);
  if (!allocations) throw new Error('The scalar build reported no allocation while a world filled.');
  allocations = 0;
  runFrames(sim, FRAMES);
  const counted = allocations;
  sim.world.dispose();
  return counted;
}

async function weighGarbage(scene, live) {
  const sim = await scenes[scene](shipped, live);
  const used = () => getHeapStatistics().used_heap_size + process.memoryUsage().arrayBuffers;
  const growth = (frames) => {
    const before = used();
    runFrames(sim, frames);
    return used() - before;
  };
  runFrames(sim, sim.settle);
  // After a collection, the young generation holds all that these few frames leave behind.
  const samples = Array.from({ length: 5 }, () => {
    globalThis.gc();
    growth(1);
    const reading = growth(0);
    return (growth(30) - reading) / 30;
  });
  const garbage = Math.round(median(samples));
  if (garbage < 0) throw new Error(`The heap was collected during a reading: ${samples}.`);
  const facts = { live: sim.live(), batchCount: sim.batches.length, garbage };
  sim.world.dispose();
  return facts;
}

const measure = async (scene, live) => ({
  frames: FRAMES,
  allocations: await countAllocations(scene, live),
  ...(await weighGarbage(scene, live)),
});
const results = [];
for (const [scene, [small, large]] of Object.entries(SIZES)) {
  results.push({ scene, small: await measure(scene, small), large: await measure(scene, large) });
}
console.log(JSON.stringify(results));
