import { isLit, openDemo, screenshot } from './harness/index.js';

async function open(viewport) {
  // The page reads a clock that the test moves, so its figures are known.
  const before = () => {
    window.clock = 0;
    performance.now = () => (window.clock += 1);
  };
  const page = await openDemo('benchmark/?clock=manual', { viewport, before });
  await page.waitForFunction(() => window.demo);
  return page;
}

const text = (page, id) => page.$eval(`#${id}`, (element) => element.textContent);

/** Presses a key on the slider, and gives the count once the fountain has adjusted. It draws nothing. */
async function slide(page, key) {
  await page.focus('#count');
  await page.keyboard.press(key);
  return page.evaluate(() => {
    for (let step = 0; step < 26; step++) window.demo.stage.world.step(0.1);
    return window.demo.stage.world.count;
  });
}

test('the slider runs from 10,000 to 1,000,000 live particles', async () => {
  const page = await open({ width: 800, height: 500 });
  expect((await slide(page, 'End')) / 1_000_000).toBeCloseTo(1, 1);
  expect(await text(page, 'target')).toBe('1,000,000');
  expect((await slide(page, 'Home')) / 10_000).toBeCloseTo(1, 1);
  expect(await text(page, 'target')).toBe('10,000');
  expect(await page.evaluate(() => window.demo.stage.world.stats.dropped)).toBe(0);
});

test('it draws the fountain, and shows and plots the time of one step and of a frame', async () => {
  const page = await open({ width: 390, height: 760 });
  await slide(page, 'Home');
  const { stepTime, drawTime, count } = await page.evaluate(() => {
    const { stage } = window.demo;
    for (let frame = 0; frame < 6; frame++) {
      window.clock += 250;
      stage.advance(2 / 60);
    }
    return { ...stage.stats, count: stage.world.count };
  });
  expect(parseFloat(await text(page, 'step'))).toBe(stepTime / 2);
  expect(parseFloat(await text(page, 'work'))).toBe(stepTime + drawTime);
  expect(parseFloat(await text(page, 'frame')) / 250).toBeCloseTo(1, 1);
  expect(Number((await text(page, 'live')).replace(',', '')) / count).toBeCloseTo(1, 1);

  const plotted = await page.$eval('#plot', (canvas) => {
    const pixels = new Uint32Array(
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    // The heights of the lines, by their colours as ABGR: frame, main thread and step.
    return [0xff9cb7, 0x5cb6ff, 0xc4e15c].map((color) =>
      Math.floor(pixels.indexOf(0xff000000 + color) / canvas.width),
    );
  });
  expect(plotted[0]).toBeGreaterThan(0);
  expect(plotted[1]).toBeGreaterThan(plotted[0]);
  expect(plotted[2]).toBeGreaterThan(plotted[1]);

  await page.addStyleTag({ content: 'header, .panel { display: none }' });
  expect((await screenshot(page)).count(isLit)).toBeGreaterThan(3000);
});

test('the switch moves the fountain to the GPU, where only births go up', async () => {
  const page = await open({ width: 390, height: 760 });
  await slide(page, 'Home');
  const uploads = {};
  for (const where of ['CPU', 'GPU']) {
    await page.click(`label:has([value=${where.toLowerCase()}])`);
    await page.waitForSelector('#simulate[aria-busy=false]');
    await page.evaluate(() => {
      for (let frame = 0; frame < 3; frame++) {
        window.clock += 250;
        window.demo.stage.advance(1 / 60);
      }
    });
    expect(await text(page, 'where')).toBe(where);
    expect(Number((await text(page, 'live')).replace(',', '')) / 10_000).toBeCloseTo(1, 0);
    uploads[where] = parseFloat(await text(page, 'uploaded'));
  }
  expect(uploads.GPU).toBeLessThan(uploads.CPU / 10);
  await page.addStyleTag({ content: 'header, .panel { display: none }' });
  expect((await screenshot(page)).count(isLit)).toBeGreaterThan(3000);
});

test('a pause shows no rates, and the true count', async () => {
  const page = await open({ width: 720, height: 520 });
  await page.click('#pause');
  const count = await page.evaluate(() => window.demo.stage.world.count.toLocaleString('en'));
  expect([await text(page, 'rate'), await text(page, 'live')]).toEqual(['–', count]);
});

test('a run ends with a table of each scene on each back end', async () => {
  // Frames seem slow, so that it takes its fewest, and leaves out the large scenes.
  const before = () => {
    const request = requestAnimationFrame;
    let now = 0;
    window.requestAnimationFrame = (callback) => request(() => callback((now += 800)));
  };
  const page = await openDemo('benchmark/?clock=manual', { viewport: { width: 720, height: 620 }, before });
  await page.waitForFunction(() => window.demo);
  await page.click('#run');
  const table = await (
    await page.waitForSelector('dialog pre', { timeout: 170_000 })
  ).evaluate((pre) => pre.textContent);
  for (const backEnd of ['WebGL2, CPU', 'WebGL2, GPU', 'WebGPU, CPU', 'WebGPU, GPU']) {
    expect(table).toMatch(
      new RegExp(`Fountain of 10,000 +. ${backEnd} . (9,9|10,[01])\\d+ +. \\d+\\.\\d\\d`),
    );
    expect(table).toMatch(new RegExp(`Fountain of 1,000,000 +. ${backEnd} . left out`));
  }
  expect(await page.evaluate(() => window.demo.stage.world.count)).toBeGreaterThan(50_000);
}, 180_000);
