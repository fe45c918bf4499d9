// Runs each file in its own engine and in ours, and gives it its `differences`.
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { importEffect } from '../../../dist/import.js';
import { launch } from '../../browser/harness/launch.js';
import { newPage } from '../../browser/harness/page.js';
import { installPeers } from '../peers/install.js';
import { designerEngine } from './designer.js';
import { differencesOf } from './differences.js';
import { ourEngine } from './ours.js';
import { FRAMES, watch } from './sampling.js';
import { installOriginals, pageOptions, sideBySide } from './side-by-side.js';
import { withStandIns } from './stand-ins.js';

const gameEffort = { runs: 100, enough: 4000 };
const pageEffort = { runs: 12, enough: 1000, seconds: 0.7 };
/** Where each run has a fate of its own, such as a field of noise, four tell too little. So a file that differs is run again. */
const secondEffort = { runs: 16, enough: 1e9 };
const patience = 240_000;

const engineOf = ({ format, bytes }) =>
  format !== 'tsparticles' ? format : /"(paint|key)"\s*:/.test(bytes) ? '4' : '2';

async function compareInNode(file) {
  const isPixi = file.format.startsWith('pixi');
  if (isPixi) installPeers();
  const original = isPixi ? (await import('./pixi.js')).pixiEngine(file) : designerEngine(String(file.bytes));
  const theirs = await watch(FRAMES.game, original, gameEffort);
  const ours = await watch(FRAMES.game, ourEngine(file.effect), gameEffort);
  return differencesOf(FRAMES.game, theirs, ours, ['speed', 'nearness']);
}

async function runInPage(browser, file, effort) {
  const config = withStandIns(file.bytes);
  const { effect } = await importEffect(config);
  const page = await newPage(browser, pageOptions);
  const result = await Promise.race([
    sideBySide(page, engineOf(file), config, effect, effort),
    sleep(patience, { differences: ['not compared: it took too long'] }, { ref: false }),
  ]).catch((error) => ({ differences: [`not compared: ${error.message.split('\n')[0]}`] }));
  await page.close();
  return result;
}

async function compareInPage(browser, file, folder) {
  const run = (effort) => runInPage(browser, file, { ...effort, keepsPictures: !!folder });
  const first = await run(pageEffort);
  const { differences, pictures = {} } =
    first.differences.length && first.pictures ? await run(secondEffort) : first;
  for (const [side, url] of folder ? Object.entries(pictures) : []) {
    const name = `${basename(dirname(file.path))}-${basename(file.path, '.json')}-${side}.png`;
    writeFileSync(join(folder, name), Buffer.from(url.split(',')[1], 'base64'));
  }
  return differences;
}

/** With a `folder`, it writes the last picture of each engine there. */
export async function compareAll(files, folder) {
  installOriginals();
  const browser = await launch('chromium', {}, ['--disable-accelerated-2d-canvas']);
  try {
    for (const file of files) {
      const isDrawn = ['tsparticles', 'particles.js', 'quarks'].includes(file.format);
      file.differences = await (isDrawn ? compareInPage(browser, file, folder) : compareInNode(file));
      console.error(`${file.path}: ${file.differences.join('; ') || 'agrees'}`);
    }
  } finally {
    await browser.close();
  }
}
