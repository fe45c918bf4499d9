// Times Chromium's main thread on 2,000 linked dots, beside tsParticles. docs/performance.md has the method.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { announce, root, run } from '../../web/tools/shell.js';
import { launch } from '../browser/harness/launch.js';
import { screenshot } from '../browser/harness/pixels.js';
import { serve } from '../browser/harness/server.js';
import { median } from './statistics.js';

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, frames: { type: 'string', default: '20' } },
});
const scene = { width: 1280, height: 720, dots: 2000, distance: 50 };
const target = 20;

async function measure(browser, origin, library) {
  const page = await browser.newPage();
  await page.setViewport({ width: scene.width, height: scene.height });
  await page.goto(origin);
  const subject = await page.evaluateHandle(
    async (library, scene) => (await import('/tests/bench/links/in-page.js')).start(library, scene),
    library,
    scene,
  );
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const frames = Number(flags.frames);
  const draw = () => subject.evaluate((subject, frames) => subject.draw(frames), frames);

  await draw(); // Warms it up.
  const before = await busy();
  const callbacks = await draw();
  const thread = (1000 * ((await busy()) - before)) / frames;
  const { dots, pairs } = await subject.evaluate((subject) => subject.count());
  const picture = (await screenshot(page)).save(`links-${library}`);
  await page.close();
  if (dots !== scene.dots) throw new Error(`${library} has ${dots} dots.`);
  const light = picture.data.reduce((sum, byte, i) => (i % 4 ? sum : sum + byte), 0) / 255;
  return { thread, callback: median(callbacks), pairs, light };
}

const bench = join(root, 'tests/bench');
if (!existsSync(join(bench, 'node_modules/tsparticles')))
  run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: bench });
const server = await serve({
  folder: root,
  files: {
    '/index.html': `<!doctype html><body style="margin: 0; background: #000"><div id="box" style="height: 100vh"></div>
      <script src="/tests/bench/node_modules/tsparticles/tsparticles.bundle.min.js"></script>`,
  },
  // An isolated page gets a clock that ticks in 5 microseconds, not 100.
  headers: { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' },
});
const browser = await launch('chromium');
const rounds = { tsParticles: [], Sparkfield: [] };
try {
  for (let round = 0; round < Number(flags.rounds); round++) {
    announce(`Round ${round + 1} of ${flags.rounds}, in ${await browser.version()}`);
    for (const [library, results] of Object.entries(rounds))
      results.push(await measure(browser, server.origin, library));
  }
} finally {
  await browser.close();
  server.close();
}

const figures = (key) => Object.values(rounds).map((results) => median(results.map((result) => result[key])));
console.log('| A frame | tsParticles | Sparkfield | Ratio |\n|---|---|---|---|');
for (const [key, title, unit] of [
  ['thread', 'All work on the main thread', ' ms'],
  ['callback', 'The frame callback alone', ' ms'],
  ['pairs', 'Pairs within reach', ''],
  ['light', 'Light in the picture, in white pixels', ''],
]) {
  const [theirs, ours] = figures(key);
  const cells = [theirs, ours].map((figure) =>
    unit ? figure.toFixed(2) + unit : Math.round(figure).toLocaleString('en'),
  );
  const verdict = unit && theirs / ours < target ? `, missed (target ${target})` : '';
  console.log(`| ${title} | ${cells.join(' | ')} | ${(theirs / ours).toFixed(unit ? 1 : 2)}${verdict} |`);
}
// A side that draws fewer lines would win unfairly.
const [theirs, ours] = figures('light');
if (Math.abs(ours / theirs - 1) > 0.2) throw new Error('The two pictures are not alike.');
