import { differs, isLit, openDemo, screenshot, waitForPixels } from './support.js';

test('the product page has a background, a trail and a burst, and its controls work through them', async () => {
  const page = await openDemo('product/', { viewport: { width: 360, height: 300 } });
  await page.waitForFunction(() => document.querySelector('#background').currentPlay?.count > 100);
  const shown = await page.$eval('#background', (field) => field.stage.pause()).then(() => screenshot(page));
  await page.$eval('#background', (field) => (field.hidden = true));
  const bare = await screenshot(page);
  expect(bare.difference(shown)).toBeGreaterThan(20);

  await page.mouse.move(40, 150);
  await page.waitForFunction(() => document.querySelector('#trail').currentPlay);
  await waitForPixels(
    page,
    (pixel, x, y) => Math.hypot(x - 40, y - 150) < 12 && differs(pixel, bare.at(x, y), 100),
    5,
  );

  await page.click('#add');
  await page.$eval('#trail', (field) => field.remove());
  await waitForPixels(page, ([red, , blue]) => blue > 200 && red < 150, 10); // Only the confetti is blue.
  expect(await page.$eval('#count', (count) => count.textContent)).toBe('1');
});

test('the worker demo draws while the page is frozen', async () => {
  const page = await openDemo('worker/');
  await page.waitForSelector('#freeze:enabled');
  await waitForPixels(page, (pixel, x, y) => y < 100 && isLit(pixel) && pixel[2] > 120);
  expect(page.workers()).toHaveLength(1);
  await page.$eval('button', (button) => button.click());
  await page.waitForFunction(() => /frozen: [1-9]/.test(document.querySelector('#status').textContent));
});
