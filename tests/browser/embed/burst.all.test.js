import { isBlue, isLime, isRed, openEmbedPage, square, trackHoldings, waitForPixels } from './support.js';

async function openBurstPage(options) {
  const page = await openEmbedPage({ before: trackHoldings, ...options });
  await page.evaluate(async () => void (globalThis.burst = (await import('sparkfield')).burst));
  return page;
}

test('bursts at an element, an event and a point share one overlay, which then goes', async () => {
  const page = await openBurstPage({
    body: '<button style="position: absolute; left: 30px; top: 40px; width: 40px; height: 20px"></button>',
  });
  const start = await page.evaluate(
    (red, lime, blue) => {
      const start = holdings();
      const button = document.querySelector('button');
      globalThis.stops = [new AbortController(), new AbortController()];
      const [first, second] = stops.map(({ signal }) => ({ signal, duration: 600 }));
      globalThis.bursts = [
        burst(red, { at: button, ...first }),
        burst(blue, { at: { x: 250, y: 180 }, scale: 0.4, ...second }),
      ];
      button.style.left = '225px'; // Under the blue one, and too late to move the red one.
      button.style.top = '170px';
      button.onclick = () => (button.textContent = 'Hit');
      document.oncontextmenu = (at) => (bursts.push(burst(lime, { at, ...second })), false);
      return start;
    },
    square('red'),
    square('lime'),
    square('blue'),
  );
  await page.mouse.click(150, 100, { button: 'right' });
  const picture = await waitForPixels(page, isLime);
  expect(picture.bounds(isRed)).toMatchObject({ x: 50, y: 50, width: 50 });
  expect(picture.bounds(isLime)).toMatchObject({ x: 150, y: 100 });
  expect(picture.bounds(isBlue)).toMatchObject({ x: 250, y: 180, width: 20 });
  await page.mouse.click(250, 180);
  expect(await page.$eval('button', (button) => button.textContent)).toBe('Hit');
  expect(await page.evaluate(() => holdings())).toMatchObject({ contexts: 1, elements: start.elements + 1 });

  await page.evaluate(() => (stops[0].abort(), bursts[0]).then(() => frames(2)));
  expect((await waitForPixels(page, isLime)).count(isRed)).toBe(0);
  const end = await page.evaluate(() => (stops[1].abort(), Promise.all(bursts)).then(holdings));
  // The context is kept, empty, for the next burst.
  expect(end).toEqual({ ...start, contexts: 1, memory: expect.any(Number) });
});

test('it shows above a modal dialog, also one opened since the overlay was made', async () => {
  const page = await openBurstPage({
    head: '<style>::backdrop { background: blue } [popover], div { display: none !important } dialog { width: 100px; height: 100px }</style>',
    body: '<dialog><input></dialog>',
  });
  await page.evaluate((red) => void burst(red, { duration: 600, at: { x: 30, y: 30 } }), square('red'));
  expect((await waitForPixels(page, isRed)).count(isBlue)).toBe(0);

  await page.evaluate((lime) => {
    document.querySelector('dialog').showModal();
    burst(lime, { duration: 600 });
  }, square('lime'));
  expect((await waitForPixels(page, isLime)).bounds(isLime)).toMatchObject({ x: 160, y: 120, width: 50 });
  expect(
    await page.evaluate(() => [document.activeElement.localName, document.querySelector('dialog').open]),
  ).toEqual(['input', true]);
});
