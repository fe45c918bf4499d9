// Runs the benchmark and prints its tables as Markdown. docs/performance.md has the method and the flags.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { announce, main, root, run, ToolError } from '../../web/tools/shell.js';
import { measure } from './child.js';
import { compareManagers } from './manager.js';
import { buildRelease } from './release/build.js';
import { COMPARISONS } from './release/comparisons.js';
import { installPeers } from './peers/install.js';
import { gpuReport, report } from './report.js';
import { Results } from './results.js';
import { PEERS, SCENES, SUBJECTS } from './subjects.js';
import { measureInTurns } from './turns.js';

/** Measurements other than the time of a frame in Node. Each is taken once. */
const PROBES = {
  steady: () => measure('steady.js', [], ['--expose-gc', '--no-opt', '--min-semi-space-size=16']),
  browser: () => measure('browser.js'),
  gpu() {
    installPeers();
    buildRelease();
    return measure('gpu.js');
  },
  manager: compareManagers,
  async release() {
    const rows = [];
    for (const compare of Object.values(COMPARISONS)) rows.push(...(await compare()));
    return rows;
  },
};

const usage = `npm run bench -- [flags]
  --scenes a,b   ${[...Object.keys(SCENES), ...Object.keys(PROBES)].join(', ')}
  --peers a,b    ${PEERS.join(', ')}; or none
  --repeat N     processes for each figure (5)
  --keep-dist    use the builds as they stand
  --write        put the tables into docs/performance.md and docs/gpu.md`;

function readFlags() {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
  const options = { scenes: text, peers: text, repeat: text, 'keep-dist': flag, write: flag };
  let values;
  try {
    ({ values } = parseArgs({ options }));
  } catch (error) {
    throw new ToolError(`${error.message}\n${usage}`);
  }
  const choose = (list, known, usual = known) => {
    const names = list === 'none' ? [] : (list?.split(',') ?? usual);
    const unknown = names.find((name) => !known.includes(name));
    if (unknown !== undefined) throw new ToolError(`Unknown name "${unknown}".\n${usage}`);
    return names;
  };
  const repeat = Number(values.repeat ?? 5);
  if (!Number.isInteger(repeat) || repeat < 1)
    throw new ToolError(`--repeat takes a whole number from 1.\n${usage}`);
  if (values.write && (values.scenes || values.peers))
    throw new ToolError('--write takes a whole run, with no --scenes or --peers.');
  const scenes = choose(values.scenes, [...Object.keys(SCENES), ...Object.keys(PROBES)]);
  return {
    ...values,
    repeat,
    scenes,
    peers: choose(
      values.peers,
      PEERS,
      PEERS.filter((peer) => !SUBJECTS[peer].optional),
    ),
  };
}

/** Scenes that are slow or have no target. */
const SELDOM = ['aged', 'alpha', 'advance', 'vortexPreset', 'fireworksPreset', 'forces', 'field'];

/** The slow jobs run less often. After the first round, only a scene's fastest peer matters to a target. */
function isDue({ subject, scene }, round, results) {
  if (PEERS.includes(subject))
    return round === 0 || (round % 3 === 0 && subject === results.fastestPeer(scene));
  return !SELDOM.includes(scene) || round % 3 === 0;
}

function writeIntoManual(file, tables) {
  const path = join(root, file);
  const region = /(<!-- results -->)[^]*(<!-- \/results -->)/;
  const page = readFileSync(path, 'utf8');
  if (!region.test(page)) throw new ToolError(`${file} has lost its <!-- results --> markers.`);
  writeFileSync(
    path,
    page.replace(region, (_, start, end) => `${start}\n\n${tables}\n\n${end}`),
  );
}

await main(async () => {
  const { scenes, peers, repeat, write, 'keep-dist': keep } = readFlags();
  // Scene by scene, so that the two sides of a ratio are close in time.
  const jobs = scenes.flatMap((scene) =>
    Object.keys(SUBJECTS)
      .filter(
        (subject) =>
          SUBJECTS[subject].scenes.includes(scene) && (!PEERS.includes(subject) || peers.includes(subject)),
      )
      .map((subject) => ({ subject, scene })),
  );
  const build = (folder, ...flags) => {
    if (!keep || !existsSync(join(root, folder))) run(process.execPath, ['web/tools/build.js', ...flags]);
  };
  build(SUBJECTS.sparkfield.dist);
  if (scenes.includes('steady') || jobs.some(({ subject }) => subject === 'scalar'))
    build(SUBJECTS.scalar.dist, '--scalar');
  if (jobs.some(({ subject }) => PEERS.includes(subject))) installPeers();

  const results = new Results();
  for (let round = 0; round < repeat && jobs.length; round++) {
    announce(`Round ${round + 1} of ${repeat}`);
    const due = jobs.filter((job) => isDue(job, round, results));
    const record = ({ subject, scene }, result) => {
      results.add(subject, scene, { ...result, round });
      console.error(`${subject} ${scene}: ${result.ns.toFixed(2)} ns a particle`);
    };
    // A peer's frame is longer than a turn, and the pulses are compared with their own frames.
    const alone = due.filter(({ subject, scene }) => PEERS.includes(subject) || scene === 'spikes');
    const together = due.filter((job) => !alone.includes(job));
    (await measureInTurns(together)).forEach((result, i) => record(together[i], result));
    for (const job of alone) record(job, measure('measure.js', [job.subject, job.scene]));
  }
  const probes = {};
  for (const name of scenes.filter((scene) => scene in PROBES)) {
    announce(name);
    probes[name] = await PROBES[name]();
  }
  const pages = { 'docs/performance.md': report(results, probes) };
  if (probes.gpu) pages['docs/gpu.md'] = gpuReport(probes.gpu);
  for (const [file, tables] of Object.entries(pages)) {
    console.log(`\n${tables}`);
    if (write) writeIntoManual(file, tables);
  }
});
