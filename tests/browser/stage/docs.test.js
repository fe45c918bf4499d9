// Runs each example of docs/stage.md and docs/gpu.md as a page's script.
import { readFileSync } from 'node:fs';
import { box, openPage, screenshot } from './support.js';

const manual = ['stage', 'gpu'].map((page) => readFileSync(`docs/${page}.md`, 'utf8')).join('');
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code], i) => [i + 1, code]);

test.each(examples)('example %i draws', async (_, code) => {
  const page = await openPage({ body: box, files: { '/example.js': code } });
  await page.evaluate(async () => void (await import('/example.js')));
  await page.mouse.click(50, 50);
  let lit = 0;
  for (let tries = 0; tries < 50 && lit < 300; tries++) lit = (await screenshot(page)).count();
  expect(lit).toBeGreaterThanOrEqual(300);
});
