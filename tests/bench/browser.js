// Measures the main thread's cost of whole frames in Chromium, and prints JSON.
import { root } from '../../web/tools/shell.js';
import { launch } from '../browser/harness/launch.js';
import { serve } from '../browser/harness/server.js';
import { SCENES } from './subjects.js';

/** Few, because a software renderer takes long over each. */
const FRAMES = { fountain: 15, kinds: 9, plays: 9, million: 3 };

const server = await serve({
  folder: root,
  files: { '/index.html': '<!doctype html><title>Benchmark</title>' },
  // An isolated page gets a clock that ticks in 5 microseconds, not 100.
  headers: { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' },
});
const browser = await launch('chromium');
try {
  const page = await browser.newPage();
  await page.goto(server.origin);
  const scenes = [];
  for (const [scene, frames] of Object.entries(FRAMES)) {
    const result = await page.evaluate(
      async (...args) => (await import('/tests/bench/sparkfield/in-page.js')).measure(...args),
      scene,
      frames,
    );
    scenes.push({ title: SCENES[scene], ...result });
  }
  const version = (await browser.version()).replace(/^.*\//, 'Chromium ');
  console.log(JSON.stringify({ version, renderer: scenes[0].renderer, scenes }));
} finally {
  await browser.close();
  server.close();
}
