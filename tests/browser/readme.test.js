// Runs the README's examples for a page as they are written.
import { readFileSync } from 'node:fs';
import { isLit, openEmbedPage, screenshot, waitForPixels } from './embed/support.js';

const readme = readFileSync('README.md', 'utf8');
const first = (language) => readme.match(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``))[1];
const isBright = (pixel) => Math.max(...pixel.slice(0, 3)) > 90;

test('the script tag shows fireworks', async () => {
  const page = await openEmbedPage({
    body: first('html'),
    files: { '/sparkfield.min.js': readFileSync('dist/sparkfield.min.js') },
    viewport: { width: 320, height: 400 },
  });
  await waitForPixels(page, isBright, 5);
  expect(await page.evaluate(() => globalThis.events)).toEqual(['ready']);
});

test('the module shows fireworks, and confetti at a click', async () => {
  const page = await openEmbedPage({
    head: '<script type="module" src="/example.js"></script>',
    body: '<div id="sky" style="height: 120px"></div><button style="margin: 100px 150px 0; opacity: 0">Go</button>',
    files: { '/example.js': first('js') },
  });
  await waitForPixels(page, isBright, 5);
  const belowTheSky = (pixel, x, y) => y > 120 && isLit(pixel);
  expect((await screenshot(page)).count(belowTheSky)).toBe(0);
  await page.click('button');
  await waitForPixels(page, belowTheSky);
});
