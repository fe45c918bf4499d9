// What a standalone effect does on a page.
import { readFileSync } from 'node:fs';
import { isBlue, isLime, isRed, waitForPixels } from '../embed/support.js';
import { isLit, openPage, screenshot } from '../harness/index.js';
import { openWith, square } from './support.js';

const box = '<div id="box" style="width: 200px; height: 100px"></div>';
const markup = (page) => page.evaluate(() => document.documentElement.outerHTML);
const boundsOf = async (page, test) => (await screenshot(page)).bounds(test);

test('over the page it plays at a place, follows its handle, and leaves nothing', async () => {
  const look = { color: { param: 'color' }, size: { param: 'size' } };
  const page = await openWith({ effect: square({ look }, { params: { color: 'red', size: 1 } }) });
  const before = await markup(page);
  await page.evaluate(() => {
    window.fx = window.effect({ at: { x: 60, y: 50 } });
    window.other = window.effect({ params: { color: 'blue' }, scale: 0.4 });
    window.runFrames();
  });
  expect(await boundsOf(page, isRed)).toMatchObject({ x: 60, y: 50, width: 50 });
  expect(await boundsOf(page, isBlue)).toMatchObject({ x: 160, y: 120, width: 20 });
  expect(await page.evaluate(() => document.querySelectorAll('spark-burst').length)).toBe(1);

  await page.evaluate(() => {
    window.fx.set({ color: 'lime', size: 0.8 });
    window.fx.moveTo({ x: 250, y: 200 });
    window.other.clear();
    window.runFrames();
  });
  const picture = await screenshot(page);
  expect(picture.bounds(isLit)).toEqual(picture.bounds(isLime));
  expect(picture.bounds(isLime)).toMatchObject({ x: 250, y: 200, width: 40 });

  const states = await page.evaluate(async () => {
    const { fx, other, stateOf } = window;
    const whilePlaying = [await stateOf(fx.finished), await stateOf(other.finished)];
    fx.stop();
    fx.moveTo({ x: 0, y: 0 });
    return [...whilePlaying, await stateOf(fx.finished), window.wantsFrame()];
  });
  expect(states).toEqual(['playing', 'finished', 'finished', false]);
  expect(await markup(page)).toBe(before);
});

test('it finishes with its last particle, after `stop`, a duration or a signal', async () => {
  const page = await openWith({ confetti: 'confetti', smoke: 'smoke' });
  const seen = await page.evaluate(async () => {
    const { confetti, smoke, runFrames, stateOf } = window;
    const tiny = { scale: 0.05 };
    const pop = confetti(tiny);
    const pieces = [
      runFrames(21, 100),
      await stateOf(pop.finished),
      runFrames(15, 100),
      await stateOf(pop.finished),
    ];

    const plume = smoke({ ...tiny, prewarm: 1, duration: 0.01 });
    await stateOf(plume.finished);
    const puffs = [
      runFrames(21, 100),
      await stateOf(plume.finished),
      runFrames(41, 100),
      await stateOf(plume.finished),
    ];

    const controller = new AbortController();
    const aborted = smoke({ signal: controller.signal });
    controller.abort();
    const late = smoke({ signal: controller.signal });
    return { pieces, puffs, signals: [await stateOf(aborted.finished), await stateOf(late.finished)] };
  });
  expect(seen).toEqual({
    pieces: [160, 'playing', 0, 'finished'],
    puffs: [90, 'playing', 0, 'finished'],
    signals: ['finished', 'finished'],
  });
});

test('in an element it shows its view, and a population follows a resize', async () => {
  const effect = {
    version: 1,
    start: 'sky',
    view: { size: [4, 2, 0], pixelsPerUnit: 50 },
    particles: {
      sky: {
        emit: [
          { particle: 'dot', keep: { formula: '25 * viewSize.x * viewSize.y' }, shape: { type: 'view' } },
        ],
      },
      dot: { look: { sprite: 'square', size: 0.1 } },
    },
  };
  const page = await openWith({ effect }, { body: box });
  const resizeTo = (width) =>
    page.evaluate(async (width) => {
      document.querySelector('#box').style.width = `${width}px`;
      await window.until(() => document.querySelector('canvas').width === width);
      return window.runFrames();
    }, width);
  await page.evaluate(() => void window.effect({ in: document.querySelector('#box'), seed: 1 }));
  for (const [width, dots] of [
    [200, 200],
    [300, 300],
    [100, 100],
  ]) {
    expect(await resizeTo(width)).toBe(dots);
    const { left, right, bottom } = await boundsOf(page, isLit);
    expect([left < 5, width - right < 5 && right <= width, bottom > 95 && bottom <= 100]).toEqual([
      true,
      true,
      true,
    ]);
  }
});

test('plays in one canvas share it, and it is given back as it was', async () => {
  const effect = square(
    { look: { color: { param: 'color' } } },
    { params: { color: 'red' }, view: { size: [4, 2, 0] } },
  );
  const page = await openWith({ effect }, { body: '<canvas width="200" height="100"></canvas>' });
  const before = await markup(page);
  await page.evaluate(() => {
    const play = (x, color) =>
      window.effect({ in: document.querySelector('canvas'), at: { x, y: 50 }, params: { color } });
    window.plays = [play(30, 'red'), play(100, 'lime'), play(170, 'blue')];
    window.plays[0].clear();
    window.runFrames();
  });
  const picture = await screenshot(page);
  expect([isRed, isLime, isBlue].map((test) => picture.bounds(test)?.x)).toEqual([undefined, 100, 170]);
  await page.evaluate(() => window.plays.forEach((play) => play.stop()));
  expect(await markup(page)).toBe(before);
});

test('after a lost context, the same particles and pictures show again', async () => {
  const look = { sprite: { path: 'M0 0h1v1h-1z' }, color: 'red' };
  const page = await openWith({ effect: square({ look }, { view: { size: [2, 2, 0] } }) }, { body: box });
  await page.evaluate(async () => {
    window.effect({ in: document.querySelector('#box') });
    await window.firstFrame();
  });
  const before = await screenshot(page);
  expect(before.count(isRed)).toBeGreaterThan(2000);
  const wantedWhileLost = await page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    const next = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    extension.loseContext();
    await next('webglcontextlost');
    const wanted = window.wantsFrame();
    extension.restoreContext();
    await next('webglcontextrestored');
    window.runFrames();
    return wanted;
  });
  expect(wantedWhileLost).toBe(false);
  expect((await screenshot(page)).difference(before)).toBe(0);
});

test('a script for a tag plays under a strict policy, and asks for no other file', async () => {
  const page = await openPage({
    // Firefox asks for an icon by itself.
    csp: "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'",
    body: '<script src="/confetti.js"></script><script src="/app.js"></script>',
    files: {
      '/confetti.js': readFileSync('dist/standalone/confetti.min.js'),
      '/app.js': `setInterval(() => confetti({ params: { sprites: [{ text: 'O' }], colors: ['red'], speed: 3 } }), 300);`,
    },
  });
  await waitForPixels(page, isRed);
  expect(page.requests.sort()).toEqual(['/app.js', '/confetti.js', '/page.css', '/test.html']);
});
