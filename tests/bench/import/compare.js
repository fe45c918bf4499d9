// Runs each file in its own engine and in ours, and gives it its `differences`.
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from '../../../web/tools/shell.js';
import { launch } from '../../browser/harness/launch.js';
import { serve } from '../../browser/harness/server.js';
import { designerEngine } from './designer.js';
import { differencesOf } from './differences.js';
import { ourEngine } from './ours.js';
import { pixiEngine } from './pixi.js';
import { CANVAS, FRAMES, QUANTITIES, watch } from './sampling.js';

const gameEffort = { runs: 100, enough: 4000 };
const pageEffort = { runs: 20, enough: 1000, seconds: 2 };
const patience = 20_000;

const blank =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP4/58BAAT/Af9jgNErAAAAAElFTkSuQmCC';

/** No picture that a file names is fetched: each is replaced, and the page's policy forbids other origins too. */
const configOf = ({ bytes }) =>
  JSON.parse(bytes, (key, value) =>
    key === 'src' ? blank : key === 'image' && typeof value === 'string' ? '' : value,
  );
const policy = "default-src 'self' data: blob: 'unsafe-inline' 'wasm-unsafe-eval'";

const engineOf = ({ format, bytes }) =>
  format === 'particles.js' ? format : /"(paint|key)"\s*:/.test(bytes) ? '4' : '2';

/** Calls `use` with each file, and a page that holds its engine. */
async function inPages(files, use) {
  if (!files.length) return;
  const page = '<!doctype html><body style="margin: 0; overflow: hidden">';
  const server = await serve({
    folder: root,
    files: { '/index.html': page },
    headers: { 'content-security-policy': policy },
  });
  const browser = await launch('chromium');
  try {
    for (const file of files) {
      const tab = await browser.newPage();
      await tab.setViewport({ width: CANVAS[0], height: CANVAS[1] });
      await tab.goto(server.origin);
      await tab.evaluate(
        async (name) => (window.bench = await import('/tests/bench/import/in-page.js')).prepare(name),
        engineOf(file),
      );
      await use(tab, file, engineOf(file));
      await tab.close();
    }
  } finally {
    await browser.close();
    server.close();
  }
}

/** A sprite's size is the engine's diameter times a factor of its shape, so only sizes over their first mean are compared. */
function matchSizes(theirs, ours) {
  const size = QUANTITIES.indexOf('size');
  const meanSize = (tallies) => {
    const sumOf = (part) => tallies.map(part).reduce((a, b) => a + b);
    return sumOf(({ sums }) => sums[size]) / sumOf(({ counts }) => counts.reduce((a, b) => a + b));
  };
  const factor = meanSize(theirs) / meanSize(ours);
  for (const { sums, squares } of ours)
    [sums[size], squares[size]] = [sums[size] * factor, squares[size] * factor ** 2];
}

export async function compareAll(files) {
  const fillsPage = ({ effect }) => !!effect.view.pixelsPerUnit;
  for (const file of files.filter((each) => !fillsPage(each))) {
    const original = file.format.startsWith('pixi') ? pixiEngine(file) : designerEngine(String(file.bytes));
    const theirs = await watch(FRAMES.game, original, gameEffort);
    const ours = await watch(FRAMES.game, ourEngine(file.effect), gameEffort);
    file.differences = differencesOf(FRAMES.game, theirs, ours, ['speed', 'nearness']);
  }
  await inPages(files.filter(fillsPage), async (tab, file, engine) => {
    console.error(`Running ${file.path}`);
    const measured = tab.evaluate(
      (...args) => window.bench.measure(...args),
      engine,
      configOf(file),
      pageEffort,
    );
    const theirs = await Promise.race([measured, sleep(patience, undefined, { ref: false })]).catch(() => {});
    if (!theirs) return void (file.differences = ['not compared: the original failed, or took too long']);
    const ours = await watch(FRAMES.page, ourEngine(file.effect), pageEffort);
    const looks = Object.values(file.effect.particles).flatMap(({ look }) => look ?? []);
    if (looks.some(({ sprite }) => sprite !== 'disc')) matchSizes(theirs, ours);
    // A particle that rolls or tilts is drawn through a matrix, which the original keeps apart from its size and angle.
    file.differences = differencesOf(
      FRAMES.page,
      theirs,
      ours,
      looks.some(({ turn }) => turn) ? ['size', 'cos', 'sin'] : [],
    );
  });
}
