/* global runFrames */
import { screenshot } from '../harness/index.js';
import { openWith, square } from './support.js';

test('a standalone effect takes its element’s colours, and follows them', async () => {
  const tinted = square(
    { look: { color: { param: 'color' } } },
    { params: { color: 'white' }, view: { size: [2, 2, 0] } },
  );
  const page = await openWith(
    { tinted },
    { body: '<div id="box" style="height: 240px; --brand: red"></div>' },
  );
  const after = async (code) => {
    await page.evaluate(code);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 110)).then(() => runFrames(2))); // It asks every 0.1 s.
    return (await screenshot(page)).at(160, 120).slice(0, 3);
  };
  expect(await after("tinted({ in: box, params: { color: 'var(--brand)' } }), firstFrame()")).toEqual([
    255, 0, 0,
  ]);
  expect(await after("box.style.setProperty('--brand', 'color-mix(in srgb, blue 80%, lime)')")).toEqual([
    0, 51, 204,
  ]);
});
