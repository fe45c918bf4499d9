// The time of a frame in Node: Sparkfield's scenes, and the other engines on those that they can play.
import { announce } from '../../../web/tools/shell.js';
import { inProcess } from '../child.js';
import { measuredOn, range, table, versions } from '../markdown.js';
import { installPeers } from '../peers/install.js';
import { Results } from '../results.js';
import { buildScalar } from '../sparkfield/scalar.js';
import { median } from '../statistics.js';
import { PEERS, SCENES, SUBJECTS } from '../subjects.js';
import { measureInTurns } from '../turns.js';

/** The peers are slow, so after the first round only the fastest runs again, and seldom. */
const isDue = ({ subject, scene }, round, results) =>
  !PEERS.includes(subject) || round === 0 || (round % 3 === 0 && subject === results.fastestPeer(scene));

function jobsFor({ scenes, peers, dist, beside }) {
  const isWanted = (subject) =>
    PEERS.includes(subject) ? peers.includes(subject) : subject !== 'beside' || beside;
  // Scene by scene, so that the two sides of a ratio are close in time.
  const jobs = scenes.flatMap((scene) =>
    Object.keys(SUBJECTS)
      .filter((subject) => SUBJECTS[subject].scenes.includes(scene) && isWanted(subject))
      .map((subject) => ({ subject, scene })),
  );
  if (jobs.some(({ subject }) => PEERS.includes(subject))) installPeers();
  const scalar = jobs.some(({ subject }) => subject === 'scalar') && buildScalar();
  const builds = { sparkfield: dist, scalar, beside };
  return jobs.map(({ subject, scene }) => ({
    subject,
    scene,
    args: [subject, scene, ...(builds[subject] ? ['--dist', builds[subject]] : [])],
  }));
}

/** @type {import('../run.js').Part} */
export async function measure(options) {
  const jobs = jobsFor(options);
  const results = new Results();
  for (let round = 0; round < options.repeat; round++) {
    announce(`Round ${round + 1} of ${options.repeat}`);
    const due = jobs.filter((job) => isDue(job, round, results));
    const record = ({ subject, scene }, result) => {
      results.add(subject, scene, { ...result, round });
      console.error(`${subject} ${scene}: ${result.ns.toFixed(2)} ns a particle`);
    };
    // A peer's frame is longer than a turn, and the pulses are compared with their own frames.
    const alone = due.filter(({ subject, scene }) => PEERS.includes(subject) || scene === 'spikes');
    const together = due.filter((job) => !alone.includes(job));
    (await measureInTurns(together)).forEach((result, i) => record(together[i], result));
    for (const job of alone) record(job, inProcess('measure.js', job.args));
  }
  return [...frameTables(results), measuredOn()];
}

/** A row whose scene was not run is left out. @param {Results} results */
export function frameTables(results) {
  const ran = (subject, scene) => results.runs(subject, scene).length > 0;
  const ours = (scene, key) => results.get('sparkfield', scene, key);
  const timeHeading = ['Live', 'Median ms', 'Mean ms', 'ns a particle', 'Range (processes)'];
  function times(subject, scene) {
    const all = results.runs(subject, scene).map(({ ns }) => ns);
    const figures = ['live', 'ms', 'meanMs', 'ns'].map((key) => results.get(subject, scene, key));
    // Pulses have empty frames, so their mean would say nothing.
    if (scene === 'spikes') figures[2] = '';
    return [...figures, all.length > 1 ? `${range(all)} (${all.length})` : '(1)'];
  }

  const engines = Object.keys(SCENES).flatMap((scene) => {
    const subjects = Object.keys(SUBJECTS).filter((subject) => ran(subject, scene));
    return (subjects.length > 1 ? subjects : []).map((subject) => {
      const { title, package: name } = SUBJECTS[subject];
      const ratio = results.ratio([subject, scene], ['sparkfield', scene]);
      return [SCENES[scene], name ? `${title} ${versions[name]}` : title, ...times(subject, scene), ratio];
    });
  });
  const scenes = Object.keys(SCENES)
    .filter((scene) => ran('sparkfield', scene))
    .map((scene) => {
      const ratio = results.ratio(['sparkfield', scene], ['sparkfield', 'fountain']);
      return [SCENES[scene], ...times('sparkfield', scene), ratio || ''];
    });
  const inFrames = (key) => median(results.runs('sparkfield', 'spikes').map((run) => run[key] / run.ms));
  const facts = [
    ['plays', 'Batches', ours('plays', 'batchCount')],
    ['million', 'Bytes of wasm memory a particle', ours('million', 'wasmBytes') / ours('million', 'live')],
    ['spikes', 'All born in one step, in ordinary frames', inFrames('birthMs')],
    ['spikes', 'All dying in one step, in ordinary frames', inFrames('deathMs')],
    ['spikes', 'The very first birth (cold code, growing memory), ms', ours('spikes', 'firstBirthMs')],
  ].flatMap(([scene, ...cells]) => (ran('sparkfield', scene) ? [[SCENES[scene], ...cells]] : []));

  return [
    table(['Scene', 'Engine', ...timeHeading, "Cost, over Sparkfield's"], engines),
    table(["Sparkfield's scene", ...timeHeading, "Cost, over the fountain's"], scenes),
    table(['Scene', 'Measure', 'Result'], facts),
  ];
}
