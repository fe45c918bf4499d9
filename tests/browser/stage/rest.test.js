// A stage rests when nothing moves or nothing shows, and only then.
import { emitting, expectNear, fakeFrames, openStage, redSquare, screenshot, single } from './support.js';

const look = { sprite: 'square', size: 10 };
const spring = { type: 'spring', stiffness: 30, damping: 9 };
const logo = emitting({ count: 1 }, { forces: [spring], look });

/** `isDrawing(seconds)` lets so much made-up time pass, and says whether the next frame draws. */
async function open(options) {
  const page = await openStage({ clock: 'auto', pixelRatio: 0.5, ...options }, { before: fakeFrames });
  await page.evaluate(() => {
    globalThis.isDrawing = (seconds) => {
      tick(10 * seconds, 100);
      const before = stage.stats.frames;
      tick(1, 100);
      return stage.stats.frames > before;
    };
  });
  return page;
}
const play = (page, effect) => page.evaluate((effect) => void (globalThis.fx = stage.play(effect)), effect);
const isDrawing = (page, seconds) => page.evaluate((seconds) => globalThis.isDrawing(seconds), seconds);

test('a logo rests once it has settled, and a morph wakes it until it has arrived', async () => {
  const page = await open();
  await play(page, logo);
  expect(await isDrawing(page, 2)).toBe(false);
  await page.evaluate(() => fx.morph({ points: [[60, 0, 0]] }));
  expect([await isDrawing(page, 1), await isDrawing(page, 8)]).toEqual([true, false]);
  expectNear(await page.evaluate(() => stage.world.read()[0].position[0]), 60, 0.01);
  expectNear((await screenshot(page)).bounds(), { x: 160, y: 80 }, 1);
});

test('what stands still now, but will not stay so, keeps the stage running', async () => {
  const page = await open();
  const dot = { life: 0.1, look };
  const restless = {
    life: single(look, { life: 100 }),
    delay: emitting({ count: 1, delay: 100 }, dot),
    every: emitting({ count: 1, every: 100 }, dot),
    'slow stream': emitting({ rate: 0.01 }, dot),
    'slow drift': emitting({ count: 1, speed: 0.05 }, { look }),
    'drift by steps': single(look, { step: ['position.x += 0.05 * dt'] }),
    time: single({ size: { formula: 'time > 100 ? 20 : 10' } }),
    age: single(look, { dieWhen: 'age > 100' }),
    counter: single(look, { variables: { n: 0 }, step: ['n += dt'], dieWhen: 'n > 100' }),
    flicker: single({ ...look, flicker: {} }),
    tumble: single({ ...look, tumble: 90 }),
    spin: single({ ...look, spin: 10 }),
    'unseen mover': emitting({ count: 1, speed: 1 }, { edges: 'die' }),
    'hidden sprite': emitting({ count: 1, speed: 1 }, { look: { sprite: 'none' } }),
  };
  const resting = await page.evaluate(
    (effects) =>
      Object.keys(effects).filter((name) => {
        stage.world.clear();
        stage.play(effects[name]);
        return !globalThis.isDrawing(3);
      }),
    { ...restless, square: redSquare, 'idle gun': emitting({ rate: 0 }, dot) },
  );
  expect(resting).toEqual(['square', 'idle gun']);
});

test('a paused play rests, and a system, a followed element or onFrame prevents it', async () => {
  const page = await open();
  await play(page, emitting({ rate: 20 }, { life: 1, look }));
  const seen = await page.evaluate(async (square) => {
    const { isDrawing } = globalThis;
    const system = { with: ['position'], run() {} };
    const after = (change) => (change(), isDrawing(2));
    const seen = [
      after(() => (fx.paused = true)),
      after(() => (fx.paused = false)),
      after(() => (fx.clear(), stage.play(square))),
      after(() => stage.world.addSystem(system)),
      after(() => stage.world.removeSystem(system)),
      after(() => stage.play(square, { follow: element })),
    ];
    stage.dispose();
    globalThis.stage = await createStage(element, { onFrame() {}, pixelRatio: 0.5 });
    return [...seen, after(() => stage.play(square))];
  }, redSquare);
  expect(seen).toEqual([false, true, false, true, false, true, true]);
});

test('the pointer wakes an effect that reads it', async () => {
  const page = await open();
  await play(page, single(look, { step: ['position = hasPointer ? pointer : position'] }));
  expect(await isDrawing(page, 2)).toBe(false);
  await page.mouse.move(30, 40);
  expect(await isDrawing(page, 3)).toBe(false);
  expectNear((await screenshot(page)).bounds(), { x: 30, y: 40 }, 1);
});

test('time stands still under visibility: hidden, and goes on afterwards', async () => {
  const page = await open();
  await play(page, emitting({ rate: 20 }, { life: 1, look }));
  expect(await isDrawing(page, 1)).toBe(true);
  await page.evaluate(() => void (document.body.style.visibility = 'hidden'));
  expect(await isDrawing(page, 0.1)).toBe(false);
  await page.evaluate(async () => {
    document.body.style.visibility = '';
    while (!globalThis.isDrawing(0)) await frames(1);
  });
  expect(await isDrawing(page, 1)).toBe(true);
});

test('a pile rests once it lies still, and the pointer wakes it', async () => {
  const page = await open({ camera: {} });
  await page.evaluate(async () => void stage.play((await import('/dist/presets.js')).ballPit));
  expect([await isDrawing(page, 3), await isDrawing(page, 15)]).toEqual([true, false]);
  await page.mouse.move(100, 140);
  await page.mouse.down();
  expect(await isDrawing(page, 0.5)).toBe(true);
});
