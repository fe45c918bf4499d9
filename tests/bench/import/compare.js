// Runs each file in its own engine and in ours, and gives it its `differences`.
import { writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { importEffect } from '../../../dist/import.js';
import { launch } from '../../browser/harness/launch.js';
import { newPage } from '../../browser/harness/page.js';
import { installPeers } from '../peers/install.js';
import { designerEngine } from './designer.js';
import { differencesOf } from './differences.js';
import { ourEngine } from './ours.js';
import { FRAMES, watch } from './sampling.js';
import { pageOptions, sideBySide } from './side-by-side.js';

const gameEffort = { runs: 100, enough: 4000 };
const pageEffort = { runs: 12, enough: 1000, seconds: 0.7 };
const patience = 40_000;

const white = new PNG({ width: 8, height: 8 });
const standIn = `data:image/png;base64,${PNG.sync.write(Object.assign(white, { data: white.data.fill(255) })).toString('base64')}`;
const standInMask =
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><path d="M200 0Q400 0 400 400H0z"/></svg>';

/** Nothing that a file names is fetched. Both engines get a white square for a picture, and a plain mask. */
function configOf({ bytes }) {
  return JSON.parse(bytes, (key, value) => {
    if (key === 'polygon' && value.url) return { ...value, url: undefined, data: standInMask };
    if (key === 'src' || (key === 'url' && !/^data:|\.svg$|^$/.test(value))) return standIn;
    return key === 'image' && /^(url|http)/.test(value) ? '' : value;
  });
}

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

async function compareInPage(browser, file, folder) {
  const config = configOf(file);
  if (config.preset) return ["not compared: the original's bundle has no presets"];
  const { effect } = await importEffect(config);
  const page = await newPage(browser, pageOptions);
  const { differences, pictures = {} } = await Promise.race([
    sideBySide(page, engineOf(file), config, effect, { ...pageEffort, keepsPictures: !!folder }),
    sleep(patience, { differences: ['not compared: it took too long'] }, { ref: false }),
  ]).catch((error) => ({ differences: [`not compared: ${error.message.split('\n')[0]}`] }));
  await page.close();
  for (const [side, url] of folder ? Object.entries(pictures) : []) {
    const name = `${basename(dirname(file.path))}-${basename(file.path, '.json')}-${side}.png`;
    writeFileSync(join(folder, name), Buffer.from(url.split(',')[1], 'base64'));
  }
  return differences;
}

/** With a `folder`, it writes the last picture of each engine there. */
export async function compareAll(files, folder) {
  installPeers('tests/bench/import');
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
