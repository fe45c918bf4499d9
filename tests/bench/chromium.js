import { root } from '../../web/tools/shell.js';
import { launch } from '../browser/harness/launch.js';
import { serve } from '../browser/harness/server.js';

/**
 * Calls a module's `measure` in one page, with each list of arguments in turn.
 * @param {string} module Its path from this folder.
 * @param {unknown[][]} calls
 * @param {Record<string, string>} [files] More files to serve, by path.
 */
export async function measureInChromium(module, calls, files) {
  const server = await serve({
    folder: root,
    files: { '/index.html': '<!doctype html><title>Benchmark</title>', ...files },
    // An isolated page gets a clock that ticks in 5 microseconds, not 100.
    headers: { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' },
  });
  const browser = await launch('chromium');
  try {
    const page = await browser.newPage();
    await page.goto(server.origin);
    const results = [];
    for (const args of calls) {
      const call = async (path, args) => (await import(path)).measure(...args);
      results.push(await page.evaluate(call, `/tests/bench/${module}`, args));
    }
    return { version: (await browser.version()).replace(/^.*\//, 'Chromium '), results };
  } finally {
    await browser.close();
    server.close();
  }
}
