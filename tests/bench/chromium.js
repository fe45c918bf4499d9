// The benchmark's pages in Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../web/tools/shell.js';
import { launch } from '../browser/harness/launch.js';
import { serve } from '../browser/harness/server.js';
import { median } from './statistics.js';

export const versionOf = async (browser) => (await browser.version()).replace(/^.*\//, 'Chromium ');

/**
 * Serves the repository, with a build of the package as its /dist, while `use(browser, origin)` runs.
 * @param {string} dist
 * @param {Record<string, string>} files More files to serve, by path.
 */
export async function withChromium(dist, files, use) {
  const built = readdirSync(dist, { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => [`/dist/${file}`, readFileSync(join(dist, file))]);
  const server = await serve({
    folder: root,
    files: {
      '/index.html': '<!doctype html><title>Benchmark</title>',
      ...Object.fromEntries(built),
      ...files,
    },
    // An isolated page gets a clock that ticks in 5 microseconds, not 100.
    headers: { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' },
  });
  let browser;
  try {
    browser = await launch('chromium');
    return await use(browser, server.origin);
  } finally {
    await browser?.close();
    server.close();
  }
}

/**
 * Calls a module's `measure` in one page, with each list of arguments in turn.
 * @param {string} dist
 * @param {string} module Its path from this folder.
 * @param {unknown[][]} calls
 */
export const measureInChromium = (dist, module, calls, files = {}) =>
  withChromium(dist, files, async (browser, origin) => {
    const page = await browser.newPage();
    await page.goto(origin);
    const results = [];
    for (const args of calls) {
      const call = async (path, args) => (await import(path)).measure(...args);
      results.push(await page.evaluate(call, `/tests/bench/${module}`, args));
    }
    return { version: await versionOf(browser), results };
  });

/**
 * The main thread's milliseconds in a frame: for all its work, and for the frame's callbacks alone.
 * @param subject A handle to an object of the page, whose `draw` is from frames-by-hand.js.
 */
export async function timeFrames(page, subject, frames) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const before = await busy();
  const callbacks = await subject.evaluate((subject, frames) => subject.draw(frames), frames);
  const thread = (1000 * ((await busy()) - before)) / frames;
  await session.detach();
  return { thread, callback: median(callbacks) };
}

/**
 * Has two libraries take turns on one page. `compared(key)` gives the median of each, and the first over the second.
 * @param {string} dist
 * @param {string} html
 * @param {[theirs: string, ours: string]} libraries
 * @param {number} repeat
 */
export const compareInChromium = (dist, html, libraries, repeat, timeLibrary) =>
  withChromium(dist, { '/index.html': html }, async (browser, origin) => {
    const rounds = libraries.map(() => []);
    for (let round = 0; round < repeat; round++) {
      for (const [k, library] of libraries.entries())
        rounds[k].push(await timeLibrary(browser, origin, library));
    }
    const compared = (key) => {
      const [theirs, ours] = rounds.map((results) => median(results.map((result) => result[key])));
      return [theirs, ours, theirs / ours];
    };
    return { version: await versionOf(browser), compared };
  });
