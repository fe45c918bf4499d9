// What a browser test imports. Pages close after each test, and an error left on one fails the test.
import { build } from 'esbuild';
import { root } from '../../../web/tools/shell.js';
import { newPage } from './page.js';
import { borrow, discard } from './pool.js';

export * from './pixels.js';

/** Files named *.both.test.js run again with 'firefox', and *.all.test.js with 'webkit' too. */
export const browserName = globalThis.SPARKFIELD_BROWSER ?? 'chromium';

let borrowing;
const pages = [];
let unclosed = 0;

/** Opens a page. page.js lists the options. */
export async function openPage(options) {
  const page = await newPage(await (borrowing ??= borrow(browserName)), options);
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
  const closing = pages.splice(0).filter((page) => !page.isClosed());
  unclosed += closing.length;
  for (const page of closing) {
    await page.close();
    unclosed--;
  }
  if (errors.length) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
});

afterAll(async () => {
  await (await borrowing)?.disconnect();
  // A page that would not close must not fail the files that follow.
  if (unclosed) await discard(browserName);
});
