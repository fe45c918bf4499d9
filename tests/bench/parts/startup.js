// A page's time from navigation to its first draw, on a slow network, beside two other libraries.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { announce, root } from '../../../web/tools/shell.js';
import { launch } from '../../browser/harness/launch.js';
import { serve } from '../../browser/harness/server.js';
import { versionOf } from '../chromium.js';
import { measuredOn, range, table, versions } from '../markdown.js';
import { installPeers } from '../peers/install.js';
import { importsOf, viteChunks } from '../sparkfield/vite-page.js';
import { median } from '../statistics.js';

const network = { download: 9e6 / 8, upload: 9e6 / 8, latency: 60 };

/** Each page shows 160 moving particles as soon as it can. */
const pages = {
  [`tsParticles ${versions.tsparticles}, the full bundle`]: `<div id="box"></div><script src="tsparticles.js"></script><script>
    loadFull(tsParticles).then(() =>
      tsParticles.load({ id: 'box', options: { particles: { number: { value: 160 }, move: { enable: true } } } }))
    </script>`,
  // Its default draws in a worker, which the page cannot watch.
  [`canvas-confetti ${versions['canvas-confetti']}, with no worker`]: `<script src="confetti.js"></script><script>confetti.create(null, { resize: true })({ particleCount: 160 })</script>`,
  '`standalone/confetti.min.js`': `<script src="standalone.js"></script><script>confetti()</script>`,
  'Vite, standalone `confetti`': `<script type="module" src="alone.js"></script>`,
  '`sparkfield.min.js`, `burst`': `<script src="sparkfield.js"></script><script>Sparkfield.burst(Sparkfield.presets.confetti)</script>`,
  '`sparkfield.min.js`, the element': `<script src="sparkfield.js"></script><spark-field effect="confetti"></spark-field>`,
  '`sparkfield.full.min.js`, `burst`': `<script src="full.js"></script><script>Sparkfield.burst(Sparkfield.presets.confetti)</script>`,
  'Vite, `burst`': `<script type="module" src="app.js"></script>`,
};

async function startServer(dist) {
  const peer = (path) => readFileSync(join(root, 'tests/bench/node_modules', path));
  const imports = importsOf(dist);
  const chunks = [
    ...(await viteChunks(`${imports.engine} burst(confetti);`, 'app.js')),
    ...(await viteChunks(`${imports.standalone} confetti();`, 'alone.js')),
  ];
  const files = [
    ['/tsparticles.js', peer('tsparticles/tsparticles.bundle.min.js')],
    ['/confetti.js', peer('canvas-confetti/dist/confetti.browser.js')],
    ['/sparkfield.js', readFileSync(join(dist, 'sparkfield.min.js'))],
    ['/full.js', readFileSync(join(dist, 'sparkfield.full.min.js'))],
    ['/standalone.js', readFileSync(join(dist, 'standalone/confetti.min.js'))],
    ...chunks.map(({ fileName, code }) => [`/${fileName}`, code]),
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
  const browser = await launch('chromium', { MESA_SHADER_CACHE_DISABLE: 'true' });
  try {
    const page = await browser.newPage();
    await page.emulateNetworkConditions(network);
    await page.evaluateOnNewDocument(watchDraws);
    await sleep(500); // A browser is busy for a while after it starts.
    await page.goto(url);
    return { ms: await page.evaluate(() => globalThis.firstDraw), version: await versionOf(browser) };
  } finally {
    await browser.close();
  }
}

/** @type {import('../run.js').Part} */
export async function measure({ dist, repeat }) {
  installPeers();
  const server = await startServer(dist);
  const results = Object.keys(pages).map((name) => ({ name, times: [] }));
  try {
    for (let round = 0; round < repeat; round++) {
      announce(`Round ${round + 1} of ${repeat}`);
      for (const [i, result] of results.entries()) {
        const { ms, version } = await timeLoad(`${server.origin}/${i}.html`);
        const bytes = server.requests.splice(0).reduce((sum, path) => sum + server.gzipped[path].length, 0);
        Object.assign(result, { version, bytes }).times.push(ms);
      }
    }
  } finally {
    server.close();
  }
  const rows = results.map(({ name, times, bytes }) => [
    name,
    ...[bytes / 1000, median(times), `${range(times)} (${repeat})`],
    ...results.slice(0, 2).map((peer) => median(times) / median(peer.times)),
  ]);
  const heading = [
    'Page',
    'Gzipped, KB',
    'First draw, ms',
    'Range (loads)',
    "Over tsParticles' time",
    "Over canvas-confetti's",
  ];
  return [table(heading, rows), measuredOn(results[0].version)];
}
