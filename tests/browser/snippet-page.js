// Pastes a snippet into an empty page, with beside it only what its note asks for.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRIPT_FILE } from '../../demos/shared/snippets.js';
import { root } from '../../web/tools/shell.js';
import { openPage } from './harness/index.js';

const dist = join(root, 'dist');
const installed = readdirSync(dist, { recursive: true })
  .filter((file) => /\.(js|wasm)$/.test(file))
  .map((file) => [`/site/node_modules/sparkfield/dist/${file}`, readFileSync(join(dist, file))]);

/** Its stage gets a seed of 1 and a manual clock, to compare pictures, and is `window.stage`. */
export async function openSnippet(snippet, viewport) {
  const html = snippet
    .replace(
      'createStage(element',
      "((at, options) => createStage(at, { ...options, seed: 1, clock: 'manual' }))(element",
    )
    .replace(/<\/script>\s*$/, 'Object.assign(window, { stage, fx });</script>');
  const beside = snippet.includes('importmap')
    ? Object.fromEntries(installed)
    : { [`/site/${SCRIPT_FILE}`]: readFileSync(join(dist, SCRIPT_FILE)) };
  const page = await openPage({ path: '/site/', files: { '/site/index.html': html, ...beside }, viewport });
  await page.waitForFunction('window.fx');
  return page;
}

/** Steps a snippet's page as the playground and `demo.skip` do, and draws it. */
export const stepSnippet = (page, steps) =>
  page.evaluate(async (steps) => {
    for (let step = 0; step < steps; step++) window.stage.world.step(1 / 60);
    window.stage.render();
  }, steps);
