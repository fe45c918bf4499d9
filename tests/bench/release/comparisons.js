// This build beside the release. Each comparison gives rows for the table of targets.
import { root } from '../../../web/tools/shell.js';
import { measure } from '../child.js';
import { buildNative, costRatio, runInTurns } from '../native/programs.js';
import { Results } from '../results.js';
import { loadPresets } from '../sparkfield/load.js';
import { median } from '../statistics.js';
import { RELEASE, SCENES, SUBJECTS } from '../subjects.js';
import { measureInTurns } from '../turns.js';
import { expectNear } from '../verify.js';
import { buildRelease, releaseSource } from './build.js';

/** @typedef {import('../targets.js').Comparison} Comparison */
/** @typedef {[subject: string, scene: string]} Job */

const [ours, theirs] = [SUBJECTS.sparkfield.dist, SUBJECTS.release.dist];

/**
 * The cost a particle of one job over another's. Both play the release's presets.
 * @param {Job} over @param {Job} under @param {string[]} [flags] For measure.js.
 */
async function jobRatio(over, under, flags = []) {
  buildRelease();
  const jobs = [over, under].map(([subject, scene]) => ({
    subject,
    scene,
    flags: ['--presets', theirs, ...flags],
  }));
  const results = new Results();
  for (const [i, result] of (await measureInTurns(jobs)).entries()) {
    const { subject, scene } = jobs[i];
    results.add(subject, scene, { ...result, round: 0 });
    console.error(
      `${subject} ${scene}: ${result.ns.toFixed(2)} ns a particle, of ${Math.round(result.live)}`,
    );
  }
  return results.ratio(over, under);
}

/** @param {string} scene @param {number} [least] @returns {Promise<Comparison[]>} */
async function speed(scene, least, { subject = 'release', name = `release ${RELEASE}`, flags = [] } = {}) {
  const value = await jobRatio([subject, scene], ['sparkfield', scene], flags);
  return [{ scene: SCENES[scene], measure: `Speed, over ${name}`, value, unit: 'x', least }];
}

/** @returns {Promise<Comparison[]>} */
async function kinds() {
  const value = await jobRatio(['sparkfield', 'kinds'], ['sparkfield', 'fountain']);
  return [
    { scene: SCENES.kinds, measure: "Cost a particle, over the fountain's", value, unit: 'x', most: 2 },
  ];
}

/** A preset that the release lacks is held against the release's median one. @returns {Promise<Comparison[]>} */
async function firstPlay() {
  buildRelease();
  const old = await loadPresets(theirs);
  const names = Object.keys({ ...old, ...(await loadPresets(ours)) });
  const times = names.map((name) => {
    const time = (dist) => measure('release/first-play.js', [dist, name in old ? theirs : ours, name]);
    const rounds = [0, 1, 2].map(() => [time(ours), name in old ? time(theirs) : NaN]);
    // A stall only ever adds, and the worst of many presets would be sure to find one.
    const [now, before] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side])));
    console.error(`first play of ${name}: ${now.toFixed(1)} ms, and ${before.toFixed(1)} in the release`);
    return { name, now, before };
  });
  const usual = median(times.map(({ before }) => before).filter(Number.isFinite));
  const [worst] = times
    .map(({ name, now, before }) => ({ name, value: now - (name in old ? before : usual) }))
    .sort((a, b) => b.value - a.value);
  const scene = `First play of the worst preset (\`${worst.name}\`)`;
  return [{ scene, measure: `Time beyond release ${RELEASE}'s`, value: worst.value, unit: ' ms', most: 10 }];
}

/** @returns {Promise<Comparison[]>} */
async function calls() {
  buildRelease();
  const rounds = [0, 1, 2].map(() =>
    [ours, theirs].map((dist) => measure('release/manager-calls.js', [dist])),
  );
  return Object.keys(rounds[0][0]).map((call) => {
    const [now, before] = [0, 1].map((side) => Math.min(...rounds.map((round) => round[side][call])));
    console.error(`manager.${call}: ${now.toFixed(0)} ns, and ${before.toFixed(0)} in the release`);
    // `count` was a single crossing already, and has no target.
    const most = call === 'count' ? undefined : 0.66;
    const scene = `\`manager.${call}\` from JavaScript`;
    return { scene, measure: `Cost, over release ${RELEASE}'s`, value: now / before, unit: 'x', most };
  });
}

const NATIVE_SCENES = {
  fountain: SCENES.fountain,
  fireworks: SCENES.fireworks,
  forces: SCENES.forces,
  turbulence: 'The fountain under turbulence',
};

/** @returns {Promise<Comparison[]>} */
async function native() {
  const programs = [buildNative('world', 'current', root), buildNative('world', RELEASE, releaseSource())];
  const rows = [];
  for (const [scene, title] of Object.entries(NATIVE_SCENES)) {
    const [now, before] = await runInTurns(programs.map((program) => [program, scene]));
    // The two draw other random numbers, so they agree only in their means.
    for (const key of ['count', 'distance', 'speed'])
      expectNear(`the native ${scene}'s ${key}`, now.state[key], before.state[key], 0.1 * before.state[key]);
    const [ns, old] = [now, before].map(({ turns }) => median(turns).toFixed(2));
    console.error(`native ${scene}: ${ns} ns a particle, and ${old} in the release`);
    const value = costRatio(now, before);
    rows.push({ scene: title, measure: `Native cost, over release ${RELEASE}'s`, value, unit: 'x', most: 2 });
  }
  return rows;
}

/** @type {Record<string, () => Promise<Comparison[]>>} */
export const COMPARISONS = {
  forces: () => speed('forces', 1.8),
  vortex: () => speed('vortexPreset', 2),
  // Its count swings with each shell, so it is timed over many of them.
  fireworks: () => speed('fireworksPreset', 1.5, { flags: ['--frames', '6000'] }),
  fountain: () => speed('fountain', 0.95),
  kinds,
  plays: () => speed('plays'),
  field: async () => [
    ...(await speed('field', 3, { subject: 'field-loop', name: 'one fused JavaScript loop' })),
    ...(await speed('field', 3, { subject: 'field-table', name: 'that loop with a table of sines' })),
  ],
  first: firstPlay,
  native,
  calls,
};
