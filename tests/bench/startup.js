// Times a page from navigation to its first draw, on a slow network, beside two other libraries.
// docs/building.md has the method. `--dist` names another build, and `--rounds` the loads for each figure.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { announce, root, run } from '../../web/tools/shell.js';
import { launch } from '../browser/harness/launch.js';
import { serve } from '../browser/harness/server.js';
import { median } from './statistics.js';

const { values: flags } = parseArgs({
  options: { dist: { type: 'string', default: 'dist' }, rounds: { type: 'string', default: '5' } },
});
const dist = resolve(root, flags.dist);
const network = { download: 9e6 / 8, upload: 9e6 / 8, latency: 60 };
const target = 1.5;

/** Each page shows 160 moving particles as soon as it can. */
const pages = {
  tsParticles: `<div id="box"></div><script src="tsparticles.js"></script><script>
    loadFull(tsParticles).then(() =>
      tsParticles.load({ id: 'box', options: { particles: { number: { value: 160 }, move: { enable: true } } } }))
    </script>`,
  // Its default draws in a worker, which the page cannot watch.
  'canvas-confetti': `<script src="confetti.js"></script><script>confetti.create(null, { resize: true })({ particleCount: 160 })</script>`,
  'The smaller script tag, `burst`': `<script src="sparkfield.js"></script><script>Sparkfield.burst(Sparkfield.presets.confetti)</script>`,
  'The smaller script tag, the element': `<script src="sparkfield.js"></script><spark-field effect="confetti"></spark-field>`,
  'The full script tag, `burst`': `<script src="full.js"></script><script>Sparkfield.burst(Sparkfield.presets.confetti)</script>`,
  'Vite, `burst`': `<script type="module" src="app.js"></script>`,
};

async function viteFiles() {
  const app = `import { burst } from '${dist}/index.js'; import { confetti } from '${dist}/presets.js'; burst(confetti);`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? app : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'app', output: { entryFileNames: 'app.js' } } },
  });
  return output.map(({ fileName, code }) => [`/${fileName}`, code]);
}

async function startServer() {
  const bench = join(root, 'tests/bench');
  const peer = (path) => readFileSync(join(bench, 'node_modules', path));
  if (!existsSync(join(bench, 'node_modules/tsparticles')))
    run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: bench });
  const files = [
    ['/tsparticles.js', peer('tsparticles/tsparticles.bundle.min.js')],
    ['/confetti.js', peer('canvas-confetti/dist/confetti.browser.js')],
    ['/sparkfield.js', readFileSync(join(dist, 'sparkfield.min.js'))],
    ['/full.js', readFileSync(join(dist, 'sparkfield.full.min.js'))],
    ...(await viteFiles()),
    ...Object.values(pages).map((body, i) => [`/${i}.html`, `<!doctype html><body>${body}</body>`]),
  ];
  const gzipped = Object.fromEntries(files.map(([path, body]) => [path, gzipSync(body, { level: 9 })]));
  return {
    gzipped,
    ...(await serve({ folder: dist, files: gzipped, headers: { 'content-encoding': 'gzip' } })),
  };
}

/** Runs in the page. `firstDraw` gives the time at which the first call that draws a particle returned. */
function watchDraws() {
  globalThis.firstDraw = new Promise((done, fail) => {
    setTimeout(fail, 10_000, new Error(`${location.pathname} drew nothing.`));
    const calls = [
      [WebGL2RenderingContext, 'drawArraysInstanced'],
      [CanvasRenderingContext2D, 'fill'],
      [OffscreenCanvasRenderingContext2D, 'fill'],
    ];
    for (const [{ prototype }, name] of calls) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        draw.apply(this, args);
        if (args[3] === 1) return; // One instance is a background.
        prototype[name] = draw;
        done(performance.now());
      };
    }
  });
}

/** A new browser for each load, so that no code or shader is cached. */
async function timeLoad(url) {
  const browser = await launch('chromium');
  try {
    const page = await browser.newPage();
    await page.emulateNetworkConditions(network);
    await page.evaluateOnNewDocument(watchDraws);
    await sleep(500); // A browser is busy for a while after it starts.
    await page.goto(url);
    return await page.evaluate(() => globalThis.firstDraw);
  } finally {
    await browser.close();
  }
}

process.env.MESA_SHADER_CACHE_DISABLE = 'true';
const server = await startServer();
const rows = Object.keys(pages).map((name) => ({ name, times: [], bytes: 0 }));
for (let round = 0; round < Number(flags.rounds); round++) {
  announce(`Round ${round + 1} of ${flags.rounds}`);
  for (const [i, row] of rows.entries()) {
    row.times.push(await timeLoad(`${server.origin}/${i}.html`));
    row.bytes = server.requests.splice(0).reduce((sum, path) => sum + server.gzipped[path].length, 0);
  }
}
server.close();

console.log(
  `| Page | Gzipped | First draw | Range | Against tsParticles (target ${target}) |\n|---|---|---|---|---|`,
);
for (const { name, times, bytes } of rows) {
  const ratio = median(times) / median(rows[0].times);
  const cells = [
    name,
    `${Math.round(bytes / 1000)} KB`,
    `${Math.round(median(times))} ms`,
    `${Math.round(Math.min(...times))} to ${Math.round(Math.max(...times))}`,
    ratio.toFixed(2) + (ratio > target ? ', missed' : ''),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
