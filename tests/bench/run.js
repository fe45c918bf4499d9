// Runs the benchmark and prints its tables as Markdown. docs/performance.md has the method and the flags.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { announce, main, root, run, ToolError } from '../../web/tools/shell.js';
import { PEERS, SCENES, SUBJECTS } from './subjects.js';

/**
 * @typedef {{ dist: string, beside?: string, repeat: number, scenes: string[], peers: string[] }} Options
 * @typedef {(options: Options) => string[] | Promise<string[]>} Part Measures, and gives blocks of Markdown.
 */

/** The page that shows each file of parts/. */
const PARTS = {
  frames: 'performance',
  steady: 'performance',
  'first-play': 'performance',
  browser: 'performance',
  links: 'performance',
  games: 'performance',
  mesh: 'performance',
  hosts: 'performance',
  neighbors: 'performance',
  native: 'performance',
  manager: 'performance',
  calls: 'performance',
  gpu: 'gpu',
  webgpu: 'webgpu',
  standalone: 'standalone',
  sizes: 'building',
  startup: 'building',
};

const usage = `npm run bench -- [parts] [flags]
  parts            ${Object.keys(PARTS).join(', ')}
  --scenes a,b     ${Object.keys(SCENES).join(', ')}
  --peers a,b      ${PEERS.join(', ')}; or none
  --repeat N       rounds for each figure (5)
  --dist FOLDER    measure this build of the package
  --beside FOLDER  this build takes turns with it, in the part "frames"
  --write          put the tables into the manual`;

function readOptions() {
  const refuse = (reason) => {
    throw new ToolError(`${reason}\n${usage}`);
  };
  const text = { type: 'string' };
  const options = {
    scenes: text,
    peers: text,
    repeat: text,
    dist: text,
    beside: text,
    write: { type: 'boolean' },
  };
  let values, positionals;
  try {
    ({ values, positionals } = parseArgs({ options, allowPositionals: true }));
  } catch (error) {
    refuse(error.message);
  }
  const choose = (list, known, usual = known) => {
    const names = list === 'none' ? [] : list ? list.split(',') : usual;
    for (const name of names) if (!known.includes(name)) refuse(`Unknown name "${name}".`);
    return names;
  };
  const repeat = Number(values.repeat ?? 5);
  if (!Number.isInteger(repeat) || repeat < 1) refuse('--repeat takes a whole number from 1.');
  if (values.write && (values.scenes || values.beside)) refuse('--write takes no --scenes or --beside.');
  const usualPeers = PEERS.filter((peer) => !SUBJECTS[peer].optional);
  return {
    ...values,
    repeat,
    parts: choose(positionals.join(), Object.keys(PARTS)),
    scenes: choose(values.scenes, Object.keys(SCENES)),
    peers: choose(values.peers, PEERS, usualPeers),
  };
}

/** @param {string} markdown @param {string} filepath */
async function formatted(markdown, filepath) {
  const { format, resolveConfig } = await import('prettier');
  return format(markdown, { ...(await resolveConfig(filepath)), filepath });
}

/** @param {string} path @param {string} part @param {string} tables */
async function writeIntoPage(path, part, tables) {
  const region = new RegExp(`(<!-- bench: ${part} -->)[^]*?(<!-- /bench -->)`);
  const page = readFileSync(path, 'utf8');
  if (!region.test(page)) throw new ToolError(`${path} has lost its <!-- bench: ${part} --> markers.`);
  const written = page.replace(region, (_, start, end) => `${start}\n\n${tables}\n${end}`);
  writeFileSync(path, await formatted(written, path));
}

await main(async () => {
  const options = readOptions();
  if (!options.dist) run(process.execPath, ['web/tools/build.js']);
  const dist = resolve(root, options.dist ?? 'dist');
  for (const part of options.parts) {
    announce(part);
    // Only now, since the build is what installs the npm packages.
    const { measure } = await import(`./parts/${part}.js`);
    const page = join(root, 'docs', `${PARTS[part]}.md`);
    const tables = await formatted((await measure({ ...options, dist })).join('\n\n'), page);
    console.log(`\n${tables}`);
    if (options.write) await writeIntoPage(page, part, tables);
  }
});
