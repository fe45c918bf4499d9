import { counts, firstCount } from '../../demos/galaxy/galaxy.js';
import { Governor } from '../../demos/shared/governor.js';
import { isLit, openDemo, screenshot } from './harness/index.js';

const small = { width: 320, height: 240 };

/** The page reads a clock that the test moves, so that the test decides how fast the device is. */
function fakeClock() {
  window.clock = 0;
  performance.now = () => window.clock;
}

async function open(query = '', options) {
  const page = await openDemo(`galaxy/?clock=manual&seed=1&${query}`, {
    viewport: small,
    before: fakeClock,
    ...options,
  });
  await page.waitForFunction('window.demo');
  return page;
}

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
const count = (page) => page.evaluate(() => window.demo.stage.world.counts().star);
const hidePanel = (page) =>
  page.addStyleTag({
    content: 'body > :not(#stage) { display: none } #stage { inset: 0; background: #000 }',
  });
const show = (page, stars) => page.evaluate((stars) => (window.demo.show(stars), window.demo.skip(1)), stars);
/** Frames that each seem to take some milliseconds. */
const frames = (page, number, milliseconds) =>
  page.evaluate(
    (number, milliseconds) => {
      for (let frame = 0; frame < number; frame++) {
        window.clock += milliseconds;
        window.demo.stage.advance(1 / 60);
      }
    },
    number,
    milliseconds,
  );

describe('the governor', () => {
  /** Runs it on a 60 Hz device that carries `smooth` stars, and gives its slowest frame. */
  function run(governor, smooth) {
    let slowest = 0;
    for (let reading = 0; reading < 60; reading++) {
      const frame = 16.7 * Math.max(1, governor.count / smooth);
      slowest = Math.max(slowest, frame);
      governor.read({ frame, live: governor.count }, true);
    }
    return slowest;
  }

  test.each([
    [3e7, 1e7],
    [1.1e6, 1e6],
    [1e5, 1e5],
    [6e3, 2e4],
    [100, 5e3],
  ])('on a device that carries %d, it settles at %d', (smooth, settled) => {
    const governor = new Governor(counts, firstCount);
    run(governor, smooth);
    expect(governor.count).toBe(settled);
  });

  test('it gives a chosen count at a lower frame rate, and never tries one far beyond the device', () => {
    const governor = new Governor(counts, firstCount);
    governor.choose(2e6);
    run(governor, 1e6);
    expect(governor).toMatchObject({ count: 2e6, limit: undefined });
    governor.choose(1e7);
    expect(run(governor, 1e6)).toBeLessThan(100);
    expect(governor).toMatchObject({ count: 2e6, limit: { count: 5e6 } });
  });

  test('one stall, or a count that is still filling, changes nothing', () => {
    const governor = new Governor(counts, firstCount);
    for (const frame of [16, 900, 16, 16]) governor.read({ frame, live: 9e4 }, false);
    expect(governor).toMatchObject({ count: 1e5, limit: undefined });
  });
});

test('it is as bright at every count, and holds its count through a life', async () => {
  const page = await open('simulate=cpu', { viewport: { width: 200, height: 120 } });
  await hidePanel(page);
  const lights = [];
  for (const stars of [20_000, 200_000]) {
    await show(page, stars);
    expect((await count(page)) / stars).toBeCloseTo(1, 1);
    const { data } = await screenshot(page);
    lights.push(data.reduce((sum, value, i) => sum + (i % 4 < 3 ? value : 0), 0) / data.length);
  }
  expect(lights[0]).toBeGreaterThan(15);
  expect(lights[1] / lights[0]).toBeCloseTo(1, 1);

  await show(page, 5000);
  for (let turn = 0; turn < 4; turn++) {
    await page.evaluate(() => window.demo.skip(2.5));
    expect((await count(page)) / 5000).toBeCloseTo(1, 1);
  }
});

test('the switch moves the stars between GPU and CPU, and the figures follow', async () => {
  const page = await open('', { viewport: { width: 320, height: 568 } });
  const uploads = {};
  for (const where of ['GPU', 'CPU']) {
    await page.click(`label:has([value=${where.toLowerCase()}])`);
    await page.waitForSelector('#simulate[aria-busy=false]');
    await show(page, 5000);
    await frames(page, 3, 50);
    await frames(page, 7, 50);
    expect(await text(page, '#where')).toBe(where);
    expect(await text(page, '#rate')).toBe('20 fps');
    uploads[where] = parseFloat(await text(page, '#uploaded'));
  }
  expect(uploads.GPU).toBeLessThan(uploads.CPU / 4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test.each([
  ['mouse', {}, (page) => page.mouse.move(220, 130)],
  ['finger', { hasTouch: true, isMobile: true }, (page) => page.touchscreen.touchStart(220, 130)],
])('a %s stirs the stars under it', async (_, device, point) => {
  const page = await open('', { viewport: { ...small, ...device } });
  await hidePanel(page);
  await show(page, 10_000);
  // Stirred stars turn orange, which no star so far from the core is otherwise.
  const isStirred = ([r, g, b], x) => Math.abs(x - 160) > 40 && r > 110 && r > g && g > 1.15 * b;
  expect((await screenshot(page)).count(isStirred)).toBeLessThan(5);
  await point(page);
  await page.evaluate(() => window.demo.stage.advance(1));
  const stirred = [...(await screenshot(page)).where(isStirred)];
  expect(stirred.length).toBeGreaterThan(20);
  const [x, y] = ['x', 'y'].map((axis) => stirred.reduce((sum, at) => sum + at[axis], 0) / stirred.length);
  expect(Math.hypot(x - 220, y - 130)).toBeLessThan(12);
});

test('on a slow device it steps down before it has filled, and says so', async () => {
  const page = await open();
  await frames(page, 3, 400);
  expect(await text(page, '#status')).toBe('Stepped down: with 100,000 stars, frames were too slow.');
  expect(await text(page, '#target')).toBe('5,000');
  await page.evaluate(() => window.demo.skip(1));
  expect((await count(page)) / 5000).toBeCloseTo(1, 1);
});

test('when the GPU has no more memory it steps down, and says so', async () => {
  const page = await open();
  await page.evaluate(() => {
    const gl = window.demo.stage.canvas.getContext('webgl2');
    let asked = 0;
    gl.getError = () => (asked++ % 2 ? gl.NO_ERROR : gl.OUT_OF_MEMORY);
    gl.drawArraysInstanced = () => {};
    window.demo.show(1_000_000);
    window.demo.stage.world.step(0.5);
  });
  await frames(page, 2, 250);
  expect(await text(page, '#status')).toBe('Stepped down: with 1,000,000 stars, memory ran out.');
});

test('after a lost context it starts again with fewer, and in the end gives up', async () => {
  const page = await open();
  await page.evaluate(() => window.demo.show(20_000));
  async function lose() {
    await page.evaluate(() => {
      window.lost = window.demo.stage;
      window.lost.canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    });
    await page.waitForFunction(
      () => (window.demo.stage ?? window.lost) !== window.lost || document.querySelector('[role=alert]'),
    );
  }
  await lose();
  expect(await text(page, '#status')).toBe('Stepped down: with 20,000 stars, the browser took the GPU away.');
  const style = await hidePanel(page);
  await page.evaluate(() => window.demo.skip(1));
  expect((await count(page)) / 10_000).toBeCloseTo(1, 1);
  expect((await screenshot(page)).count(isLit)).toBeGreaterThan(10_000);
  await style.evaluate((element) => element.remove());
  for (let time = 0; time < 3; time++) await lose();
  expect(await text(page, '[role=alert]')).toMatch(/^It has stopped, because the browser took the GPU away/);
});

test('without WebGL2 it says so', async () => {
  const before = () => {
    HTMLCanvasElement.prototype.getContext = OffscreenCanvas.prototype.getContext = () => null;
  };
  expect(await text(await open('', { before }), '[role=alert]')).toMatch(/^This page needs WebGL2/);
});

test('a visitor who prefers no motion gets a still, and a Play button', async () => {
  const before = () => {
    const match = window.matchMedia;
    window.matchMedia = (query) => match(query.includes('reduced-motion') ? 'all' : query);
  };
  const page = await open('simulate=cpu', { before });
  expect(await page.evaluate(() => window.demo.stage.paused)).toBe(true);
  expect((await count(page)) / 100_000).toBeCloseTo(1, 1);
  expect(await text(page, '#pause')).toBe('Play');
  await page.click('#pause');
  expect(await page.evaluate(() => window.demo.stage.paused)).toBe(false);
});
