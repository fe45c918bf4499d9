// The results as Markdown, laid out as Prettier would.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, type } from 'node:os';
import { mean, median } from './statistics.js';
import { SCENES, SUBJECTS } from './subjects.js';
import { comparisons, gpuComparisons, gpuSceneTitle, verdict } from './targets.js';

const versions = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8')).dependencies;

const computer = () => `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${type()} ${machine()}`;

const figure = (value) =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

function table(title, heading, rows, note) {
  if (!rows.length) return [];
  const cells = [heading, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)),
  );
  const widths = heading.map((_, i) => Math.max(3, ...cells.map((row) => row[i].length)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const lines = cells.map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
  return [`### ${title}`, ...(note ? [note] : []), lines.join('\n')];
}

/** @param {string} title @param {import('./targets.js').Comparison[]} compared @param {string} [note] */
export function targetTable(title, compared, note) {
  const rows = compared.map((row) => {
    const { scene, measure, value, unit, least, most } = row;
    const target =
      least !== undefined ? `at least ${least}${unit}` : most !== undefined ? `at most ${most}${unit}` : '';
    return [scene, measure, figure(value) + unit, target, verdict(row).replace('miss', '**miss**')];
  });
  return table(title, ['Scene', 'Measure', 'Result', 'Target', 'Verdict'], rows, note);
}

function timeTable(results) {
  const rows = Object.entries(SCENES).flatMap(([scene, sceneTitle]) =>
    Object.entries(SUBJECTS).flatMap(([subject, { title, package: name }]) => {
      const times = results.runs(subject, scene).map(({ ns }) => ns);
      if (!times.length) return [];
      const get = (key) => results.get(subject, scene, key);
      const range =
        times.length > 1
          ? `${figure(Math.min(...times))} to ${figure(Math.max(...times))} (${times.length})`
          : '(1)';
      // Pulses have empty frames, so their mean would say nothing.
      const meanMs = scene === 'spikes' ? '' : get('meanMs');
      return [
        [
          sceneTitle,
          name ? `${title} ${versions[name]}` : title,
          get('live'),
          get('ms'),
          meanMs,
          get('ns'),
          range,
        ],
      ];
    }),
  );
  return table(
    'Frame times in Node',
    ['Scene', 'Engine', 'Live', 'Median ms', 'Mean ms', 'ns a particle', 'Range (processes)'],
    rows,
  );
}

function steadyTable(steady = []) {
  const rows = steady.flatMap(({ scene, small, large }) =>
    [small, large].map(({ live, batchCount, frames, allocations, garbage }) => [
      SCENES[scene],
      live,
      batchCount,
      frames,
      allocations,
      garbage,
    ]),
  );
  return table(
    'Steady state',
    ['Scene', 'Live', 'Batches', 'Frames', 'Calls of `malloc`', 'Garbage, bytes a frame'],
    rows,
  );
}

function browserTable(browser) {
  if (!browser) return [];
  const rows = browser.scenes.map(({ title, live, stepMs, drawMs, frameMs, drawCalls, uploadedBytes }) => [
    title,
    live,
    stepMs,
    drawMs,
    frameMs,
    drawCalls,
    uploadedBytes / live,
  ]);
  const heading = [
    'Scene',
    'Live',
    'Step ms',
    'Pack, upload and GL calls, ms',
    'Whole frame ms',
    'Draw calls',
    'Bytes uploaded a particle',
  ];
  const note = `${browser.version}, drawing with ${browser.renderer}. These are main-thread times alone, and say nothing about a GPU.`;
  return table('In Chromium', heading, rows, note);
}

/** The tables of docs/gpu.md. */
export function gpuReport({ version, renderer, rows }) {
  const titles = {
    gpu: 'Sparkfield on the GPU',
    babylon: `Babylon.js ${versions[SUBJECTS.babylon.package]}`,
    release: `${SUBJECTS.release.title}, on the CPU`,
  };
  const named = (row, ...cells) => [gpuSceneTitle(row), titles[row.name], ...cells];
  const mainThread = rows.map((row) => {
    const { frames, idleMs, bytes = '', births = '', bytesWithNoBirths = '' } = row;
    return named(row, median(frames), mean(frames), idleMs, bytes, births, bytesWithNoBirths);
  });
  const standIn = rows
    .filter(({ name }) => name !== 'release')
    .map((row) => named(row, row.stepMs, row.passesMs));
  return [
    `Measured on ${computer()}, in ${version}, drawing with ${renderer}.`,
    ...targetTable('Targets on the GPU', gpuComparisons(rows)),
    ...table(
      'The main thread, in a frame',
      [
        'Scene',
        'Engine',
        'Median ms',
        'Mean ms',
        'Renderer idle, ms',
        'Bytes uploaded',
        'Births',
        'Bytes with no births',
      ],
      mainThread,
    ),
    ...table(
      "The renderer's own time",
      ['Scene', 'Engine', 'A step, ms', 'A frame without its sprites, ms'],
      standIn,
      "With a software renderer this is only a stand-in for the GPU's work, and says little of a real one.",
    ),
  ].join('\n\n');
}

/** @param {import('./results.js').Results} results */
export function report(results, probes) {
  const note =
    'Sparkfield applies size and colour curves in the vertex shader, outside these times. So does the "loop with no curves".';
  return [
    `Measured on ${computer()}, with Node ${process.versions.node}.`,
    ...targetTable('Targets', comparisons(results, probes), note),
    ...targetTable('Against the release', probes.release ?? []),
    ...targetTable('The manager', probes.manager ?? []),
    ...timeTable(results),
    ...steadyTable(probes.steady),
    ...browserTable(probes.browser),
  ].join('\n\n');
}
