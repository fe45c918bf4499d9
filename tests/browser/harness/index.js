// What a browser test imports. Pages close after each test, and an error left on one fails the test.
import { build } from 'esbuild';
import { root } from '../../../web/tools/shell.js';
import { launch } from './launch.js';
import { newPage } from './page.js';

export * from './pixels.js';

/** Files named *.both.test.js run again with 'firefox', and *.all.test.js with 'webkit' too. */
export const browserName = globalThis.SPARKFIELD_BROWSER ?? 'chromium';

let launching;
const pages = [];

/** Opens a page. page.js lists the options. */
export async function openPage(options) {
  const page = await newPage(await (launching ??= launch(browserName)), options);
  pages.push(page);
  return page;
}

/** Opens a page of the built demos, such as 'fireworks/', which are served under a sub-path. */
export const openDemo = (path, options) => openPage({ path: `/build/demos/${path}`, ...options });

/** Bundles a module's source (JSX allowed) with its imports, for packages such as React that need it. */
export async function bundleScript(contents, options) {
  const stdin = { contents, resolveDir: root, loader: 'jsx' };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

afterEach(async () => {
  const errors = pages.flatMap((page) => page.takeErrors());
  for (const page of pages.splice(0)) if (!page.isClosed()) await page.close();
  if (errors.length) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
});

afterAll(async () => (await launching)?.close());
