// Opens a page on the built package. It needs no Jest, so benchmarks and capture scripts use it too.
import { entries, standalonePresets } from '../../../web/tools/entries.js';
import { root } from '../../../web/tools/shell.js';
import { serve } from './server.js';

const imports = {
  ...Object.fromEntries(entries.map(({ specifier, name }) => [specifier, `/dist/${name}.js`])),
  ...Object.fromEntries(
    standalonePresets().map((name) => [`sparkfield/standalone/${name}`, `/dist/standalone/${name}.js`]),
  ),
  three: '/node_modules/three/build/three.module.js',
  'pixi.js': '/node_modules/pixi.js/dist/pixi.mjs',
};

function testPage({ head = '', body = '', csp }, firstScript) {
  // An import map is an inline script, which a policy would forbid: such pages import /dist/*.js.
  const importMap = csp ? '' : `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>
${firstScript ? '<script src="/harness/first.js"></script>' : ''}<link rel="stylesheet" href="/page.css">${importMap}${head}</head><body>${body}</body></html>`;
}

/** Lets the page present its canvases first, so that a screenshot cannot show the drawing before. */
async function screenshotAfterFrames(page) {
  // Kept under another name, because tests count and fake the page's own frames.
  await page.evaluateOnNewDocument(() => void (globalThis.harnessFrame = requestAnimationFrame.bind(window)));
  const take = page.screenshot.bind(page);
  page.screenshot = async (options) => {
    await page.evaluate(
      () => new Promise((done) => globalThis.harnessFrame(() => globalThis.harnessFrame(done))),
    );
    return take(options);
  };
}

/**
 * Gives a Puppeteer page, with `errors` (uncaught errors, console errors and policy violations so far),
 * `takeErrors()` (gives and forgets them), `requests` and `origin`. Closing it closes its server.
 *
 * @param {import('puppeteer-core').Browser} browser
 * @param {object} [options]
 * @param {string} [options.body] HTML. The page is black with no margin.
 * @param {string} [options.head] HTML.
 * @param {string} [options.path] A page to open in place of the generated one.
 * @param {string} [options.folder] What the server serves: the repository, by default.
 * @param {Record<string, string | Buffer>} [options.files] More files, by path.
 * @param {string} [options.csp] A Content-Security-Policy header.
 * @param {import('puppeteer-core').Viewport} [options.viewport] 320 x 240 by default.
 * @param {() => void} [options.before] Runs in the page before its own scripts.
 */
export async function newPage(browser, options = {}) {
  const { path = '/test.html', folder = root, csp, viewport, before } = options;
  const page = await browser.newPage();
  const server = await serve({
    folder,
    files: {
      '/test.html': testPage(options, page.firstScript),
      // These two are for webdriver.js.
      '/harness/window.html': '<!doctype html><body>',
      get '/harness/first.js'() {
        return page.firstScript;
      },
      '/page.css': 'body { margin: 0; background: #000 }',
      ...options.files,
    },
    headers: csp ? { 'content-security-policy': csp } : {},
  });
  const errors = [];
  const close = page.close.bind(page);
  Object.assign(page, {
    errors,
    takeErrors: () => errors.splice(0),
    requests: server.requests,
    origin: server.origin,
    close: () => close().finally(server.close),
  });
  page.on('pageerror', (error) => errors.push(error.stack || String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  try {
    await page.setViewport({ width: 320, height: 240, ...viewport });
    if (/firefox|webkit/i.test(await browser.version())) await screenshotAfterFrames(page);
    if (csp) {
      await page.evaluateOnNewDocument(() =>
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`Policy violation: ${event.violatedDirective} ${event.blockedURI}`),
        ),
      );
    }
    if (before) await page.evaluateOnNewDocument(`(${String(before).replace(/^before\(/, 'function (')})()`);
    await page.goto(server.origin + path);
  } catch (error) {
    await page.close();
    throw error;
  }
  return page;
}
