// How a standalone effect treats its visitor and its page, and what it refuses.
import { setTimeout as sleep } from 'node:timers/promises';
import { isRed } from '../embed/support.js';
import { isLit, screenshot } from '../harness/index.js';
import { openWith, square } from './support.js';

const box = '<div id="box" style="width: 200px; height: 100px"></div>';
const view = { size: [4, 2, 0], pixelsPerUnit: 50 };
const after = async (page, test = isLit) => {
  await page.evaluate(() => window.runFrames());
  return (await screenshot(page)).bounds(test);
};
const isAtRest = (page) => page.evaluate(() => (window.runFrames(), !window.wantsFrame()));
const prefer = async (page, value) => {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  await screenshot(page); // The page hears of it as it is drawn.
};

test('it follows the pointer or an element, and formulas read the pointer', async () => {
  const look = {
    color: { formula: 'pointerDown ? rgb(1, 0, 0) : rgb(1, 1, 1)' },
    size: { formula: 'hasPointer ? 0.4 : 0.2' },
  };
  const page = await openWith(
    {
      plain: square(),
      reader: square({ step: ['position = hasPointer ? pointer : vec3(0)'], look }, { view }),
    },
    {
      body: `${box}<p style="position: absolute; margin: 0; inset: 150px auto auto 200px; width: 40px; height: 40px"></p>`,
    },
  );
  await page.evaluate(() => void (window.fx = window.plain({ follow: 'pointer' })));
  expect([await after(page), await isAtRest(page)]).toEqual([undefined, true]);
  await page.mouse.move(70, 60);
  expect(await after(page)).toMatchObject({ x: 70, y: 60, width: 50 });

  await page.evaluate(
    () => (window.fx.clear(), void (window.fx = window.plain({ follow: document.querySelector('p') }))),
  );
  expect(await after(page)).toMatchObject({ x: 220, y: 170 });
  await page.$eval('p', ({ style }) => (style.left = '100px'));
  expect(await after(page)).toMatchObject({ x: 120, y: 170 });

  await page.evaluate(() => (window.fx.clear(), void window.reader({ in: document.querySelector('#box') })));
  await page.mouse.move(40, 30);
  await page.mouse.down();
  expect(await after(page, isRed)).toMatchObject({ x: 40, y: 30, width: 20 });
  await page.mouse.move(280, 30);
  expect(await after(page)).toMatchObject({ x: 100, y: 50, width: 10 });
});

test('with reduced motion, an endless effect in an element is a still, and all else shows nothing', async () => {
  const page = await openWith({ confetti: 'confetti', smoke: 'smoke' }, { body: box });
  await prefer(page, 'reduce');
  const states = await page.evaluate(async () => {
    const { confetti, smoke, stateOf } = window;
    const box = document.querySelector('#box');
    const plays = [confetti(), smoke(), confetti({ in: box }), confetti({ reducedMotion: 'ignore' })];
    const states = await Promise.all(plays.map(({ finished }) => stateOf(finished)));
    plays[3].clear();
    window.fx = smoke({ in: box });
    return [...states, window.runFrames()];
  });
  expect(states).toEqual(['finished', 'finished', 'finished', 'playing', 360]);
  await screenshot(page);
  expect(await isAtRest(page)).toBe(true);

  await page.evaluate(async () => {
    window.fx.set({ color: 'red' });
    await window.until(window.wantsFrame);
  });
  expect(await after(page, ([red, green]) => red > 60 && green < 10)).toBeDefined();
  expect(await isAtRest(page)).toBe(true);
  await prefer(page, 'no-preference');
  expect(await isAtRest(page)).toBe(false);
});

test('it asks for no frames off screen, and goes on when it is back', async () => {
  const page = await openWith({ smoke: 'smoke' }, { body: `${box}<div style="height: 2000px"></div>` });
  const counts = await page.evaluate(async () => {
    const { runFrames, until, wantsFrame } = window;
    window.smoke({ in: document.querySelector('#box'), params: { rate: 600 } });
    const counts = [runFrames()];
    scrollTo(0, 1000);
    await until(() => !wantsFrame());
    runFrames(5, 1000);
    scrollTo(0, 0);
    await until(wantsFrame);
    return [...counts, runFrames()];
  });
  expect(counts).toEqual([10, 20]);
});

test('ready-made effects share one player, and more elements than contexts all show', async () => {
  const cell = '<div style="float: left; width: 60px; height: 40px"></div>';
  const page = await openWith({ confetti: 'confetti', smoke: 'smoke' }, { body: cell.repeat(20) });
  await page.evaluate(() => {
    for (const cell of document.querySelectorAll('div')) window.smoke({ in: cell, prewarm: 1 });
    window.runFrames();
  });
  const picture = await screenshot(page);
  const litCells = new Set(
    [...picture.where()].map(({ x, y }) => `${Math.floor(x / 60)} ${Math.floor(y / 40)}`),
  );
  expect(litCells.size).toBe(20);
  expect(page.requests.filter((path) => path.startsWith('/dist/')).sort()).toEqual([
    '/dist/standalone.js',
    '/dist/standalone/confetti.js',
    '/dist/standalone/smoke.js',
  ]);
});

test('a flood and a chain reaction stay within the capacity', async () => {
  const fed = (emitter, dot) => ({
    version: 1,
    start: 'source',
    particles: { source: { emit: [{ particle: 'dot', ...emitter }] }, dot: { look: { size: 0 }, ...dot } },
  });
  const chain = fed(
    { count: 1 },
    { life: 1e-6, generations: 1000, emit: [{ particle: 'dot', on: 'death', count: 1e6 }] },
  );
  const page = await openWith({ chain, flood: fed({ rate: 1e12 }, { life: 9 }) });
  const seen = await page.evaluate(async () => {
    const { finished } = window.chain();
    window.flood({ at: { x: -100, y: 0 } });
    return [window.runFrames(2), await window.stateOf(finished)];
  });
  expect(seen).toEqual([65534, 'finished']);
});

test('a wrong call throws and changes nothing, and what fails for one visitor rejects `finished`', async () => {
  const missing = square({ look: { sprite: { image: '/missing.png' } } });
  const page = await openWith({ confetti: 'confetti', missing });
  const before = await page.evaluate(() => document.documentElement.outerHTML);
  const seen = await page.evaluate(async () => {
    const { confetti, missing, stateOf } = window;
    const thrownBy = (call) => {
      try {
        call();
      } catch ({ code, path }) {
        return `${code} ${path}`;
      }
    };
    const wrong = [
      { colour: 'red' },
      { in: null },
      { at: { x: 1 } },
      { follow: 'mouse' },
      { scale: 0 },
      { params: { cuont: 1 } },
      { params: { count: '9' } },
      { params: { colors: ['red', 'redd'] } },
      { params: { colors: Array(25).fill('red') } },
      { params: { sprites: ['star'] } },
      { params: { sprites: [{ image: 'a.png', rect: [0, 0] }] } },
    ].map((options) => thrownBy(() => confetti(options)));
    const fx = confetti();
    const changes = [() => fx.set({ sprites: ['🍎'] }), () => fx.moveTo([1, 2]), () => fx.stop({ fade: 1 })];
    wrong.push(...changes.map(thrownBy));
    fx.clear();

    const failed = [await missing().finished.catch(({ code, path }) => `${code} ${path}`)];
    return { wrong, failed, html: document.documentElement.outerHTML, state: await stateOf(fx.finished) };
  });
  const invalid = (path) => `invalid-argument ${path}`;
  expect(seen).toEqual({
    wrong: [
      ...['options.colour', 'in', 'at.y', 'follow', 'scale'].map(invalid),
      'unknown-name params.cuont',
      ...['count', 'colors[1]', 'colors', 'sprites[0]', 'sprites[0]', 'sprites'].map((name) =>
        invalid(`params.${name}`),
      ),
      ...['at', 'options'].map(invalid),
    ],
    failed: ['load-failed particles.square.look.sprite'],
    html: before,
    state: 'finished',
  });
  await sleep(50);
  expect(page.takeErrors().filter((text) => !text.includes('404'))).toEqual([]);
});

test('with no WebGL2 there is one error, and the page is as it was', async () => {
  const page = await openWith({ confetti: 'confetti' }, { body: box });
  const seen = await page.evaluate(async () => {
    HTMLCanvasElement.prototype.getContext = () => null;
    const before = document.documentElement.outerHTML;
    const plays = [window.confetti(), window.confetti({ in: document.querySelector('#box') })];
    plays[0].stop();
    const errors = await Promise.all(
      plays.map(({ finished }) => finished.catch((error) => [error.code, error.message])),
    );
    return [...errors, document.documentElement.outerHTML === before];
  });
  const error = ['no-webgl2', expect.stringMatching(/hardware acceleration/)];
  expect(seen).toEqual([error, error, true]);
});
