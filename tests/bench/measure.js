// Times one subject on one scene, in this process, checks its output, and prints one line of JSON.
//   node tests/bench/measure.js SUBJECT SCENE [--dist FOLDER] [--frames N] [--live N]
// Forked by turns.js, it times its frames a turn at a time, and sends the result instead.
import { once } from 'node:events';
import { setImmediate as nextTask } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { mean, median } from './statistics.js';
import { SUBJECTS } from './subjects.js';
import { TURNS } from './turns.js';

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dist: { ...text, default: 'dist' }, frames: text, live: text },
});
const [name, scene] = positionals;
const subject = SUBJECTS[name];
if (!subject?.scenes.includes(scene)) {
  const choices = Object.entries(SUBJECTS).map(([name, { scenes }]) => `  ${name}: ${scenes.join(', ')}`);
  console.error(`Name a subject and a scene:\n${choices.join('\n')}`);
  process.exit(2);
}
// The workloads read these as they load, so all that imports them is imported after it.
process.env.BENCH_EMITTERS = subject.emitters ?? 1;
process.env.BENCH_SINE = subject.sine ?? 'table';

async function openSparkfield() {
  const api = await (await import('./sparkfield/load.js')).loadBuild(values.dist);
  const sim = await (await import('./sparkfield/scenes.js'))[scene](api, values.live && Number(values.live));
  return Object.assign(sim, {
    facts: () => ({ batchCount: sim.batches.length, wasmBytes: api.memoryBytes() }),
  });
}

async function openOther() {
  const { checkRows, nextRows, SLACK } = await import('./verify.js');
  const closedForm = await import('./closed-form.js');
  const { LIVE, SETTLE } = await import('./workloads.js');
  const sim = await (await import(subject.module))[scene]();
  if (sim.check) return sim;
  const { drag, ...look } = sim.differs ?? {};
  const expected = { ...closedForm[scene](LIVE, drag === undefined ? {} : { drag }), ...look };
  const slack = (subject.package ? SLACK.peer : SLACK.euler)[scene];
  return { ...sim, settle: SETTLE[scene], check: () => checkRows(nextRows(sim), expected, slack) };
}

/** Sorts the frames by what happened in them. The first birth also pays for memory and cold code. */
function spikeTimes(frames) {
  const where = (test) =>
    frames.filter(({ live }, i) => test(frames[i - 1]?.live ?? 0, live)).map(({ ms }) => ms);
  const births = where((before, after) => after > before);
  const warm = (times) => median(times.slice(times.length >> 1));
  return {
    firstBirthMs: births[0],
    birthMs: warm(births),
    deathMs: warm(where((before, after) => after < before)),
    ms: warm(where((before, after) => after && after === before)),
    live: Math.max(...frames.map(({ live }) => live)),
  };
}

/** How many frames warm up, and how many are timed. */
function frameCounts(settle) {
  if (subject.thorough) return [settle + 60, 90];
  // The other peers' frames are dear, so they are timed in the last of those that settle them.
  if (subject.package) return [settle - 30, 30];
  // A fast frame must repeat often before the compiler has optimised it.
  return scene === 'million' ? [settle, 120] : [900, 600];
}

const sim = await (subject.module ? openOther() : openSparkfield());
const [warmUp, usual] = frameCounts(sim.settle);
const timed = Number(values.frames ?? usual);

async function time(count) {
  const frames = [];
  while (frames.length < count) {
    await nextTask(); // As between animation frames. Babylon's sub-emitters need it to become ready.
    const start = performance.now();
    sim.frame();
    frames.push({ ms: performance.now() - start, live: sim.live() });
  }
  return frames;
}

async function awaitTurn() {
  process.send('waiting');
  await once(process, 'message');
}

async function takeTurns() {
  const turns = [];
  while (turns.length < TURNS) {
    await awaitTurn();
    await time(3); // The others have had the cache.
    turns.push(await time(timed / TURNS));
  }
  await awaitTurn(); // The check is not to run beside another's turn.
  return turns;
}

const warming = await time(warmUp);
const turns = process.send ? await takeTurns() : [await time(timed)];
const column = (key, frames = turns.flat()) => frames.map((frame) => frame[key]);
const cost = (frames) => (median(column('ms', frames)) * 1e6) / mean(column('live', frames));
const result = {
  ms: median(column('ms')),
  meanMs: mean(column('ms')),
  live: mean(column('live')),
  ...(scene === 'spikes' && spikeTimes([...warming, ...turns.flat()])),
  ...sim.facts?.(),
};
sim.check();
result.ns = (result.ms * 1e6) / result.live;
if (process.send) process.send({ ...result, turns: turns.map(cost) }, () => process.disconnect());
else console.log(JSON.stringify(result));
