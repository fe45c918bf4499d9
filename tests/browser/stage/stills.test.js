// Under reduced motion, a still shows what the page last asked for.
import { emitting, expectNear, openStage, screenshot } from './support.js';

const look = { sprite: 'square', size: 10, color: 'red' };
const slider = {
  ...emitting({ count: 1 }, { step: ['position.x = params.x'], look }),
  params: { x: 0 },
};
const stream = emitting({ rate: 20, speed: 10 }, { life: 1, look: { ...look, color: 'blue' } });
const isRed = ([red]) => red > 200;

async function open() {
  const page = await openStage();
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.evaluate(async () => {
    stage.dispose();
    globalThis.stage = await createStage(element, { camera: flat, seed: 1 });
  });
  return page;
}

const dotReaches = (page, x) =>
  page.evaluate(async (x) => {
    while (!stage.world.read().some(({ position }) => position[0] === x)) await frames(1);
    await frames(2);
  }, x);

test('it follows set, and leaves other plays as they were', async () => {
  const page = await open();
  const other = () => page.evaluate(() => stage.world.read().filter(({ color }) => color[2]));
  await page.evaluate(
    (slider, stream) => {
      globalThis.fx = stage.play(slider);
      globalThis.other = stage.play(stream, { position: [0, 50, 0] });
    },
    slider,
    stream,
  );
  const before = await other();
  await page.evaluate(() => fx.set({ x: 60 }));
  await dotReaches(page, 60);
  expectNear((await screenshot(page)).bounds(isRed), { x: 160, y: 80 }, 1);
  expect(await other()).toEqual(before);
  expect(await page.evaluate(() => globalThis.other.paused)).toBe(false);
});

test('a run of changes gives a still at its start and one at its end, and an equal value none', async () => {
  const page = await open();
  const stills = await page.evaluate(async (slider) => {
    // The lull ends when the test says so.
    let lull;
    window.setTimeout = (callback) => ((lull = callback), 1);
    window.clearTimeout = () => {};
    const fx = stage.play(slider, { params: { x: 5 } });
    const shown = [];
    for (const x of [5, 10, 20, 30, undefined, undefined, 30]) {
      if (x) fx.set({ x });
      else lull();
      await frames(2);
      shown.push([stage.world.read()[0].position[0], Math.round(stage.world.time)].join());
    }
    return shown;
  }, slider);
  expect(stills).toEqual(['5,0', '10,4', '10,4', '10,4', '30,8', '30,8', '30,8']);
});

test('a stream is retaken where it is moved to, with no events', async () => {
  const page = await open();
  const heard = await page.evaluate(async (stream) => {
    let heard = 0;
    const fx = stage.play(stream);
    fx.on('birth', 'p', () => heard++);
    fx.moveTo([-60, 0, 0]);
    while (!stage.world.time) await frames(1);
    stage.play(stream).clear();
    return heard;
  }, stream);
  expect(heard).toBe(0);
  expectNear((await screenshot(page)).bounds(), { x: 40, y: 80 }, 6);
});

test('a play that follows the pointer is not part of it', async () => {
  const page = await open();
  await page.evaluate((stream) => void stage.play(stream, { follow: 'pointer' }), stream);
  await page.mouse.move(50, 50);
  await page.evaluate(() => (stage.render(), frames(2)));
  expect((await screenshot(page)).count()).toBe(0);
});
