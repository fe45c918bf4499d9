// When a stage works, when it rests, and what it leaves behind.
import { emitting, expectNear, fakeFrames, openStage, openStagePage, redSquare } from './support.js';
import { screenshot, single, spy } from './support.js';

const stream = emitting({ rate: 100, speed: 40 }, { life: 1, look: { size: 6 } });
const flash = emitting({ count: 10 }, { life: 0.1, look: { size: 20 } });
const auto = { clock: 'auto' };

/** How many frames the page asks for, and how far time moves, once things have settled. */
const activity = (page) =>
  page.evaluate(async () => {
    await frames(4);
    const [{ time }, requested] = [stage.world, calls.frames];
    await frames(4);
    return { working: calls.frames > requested, moving: stage.world.time > time };
  });
const [resting, running] = [
  { working: false, moving: false },
  { working: true, moving: true },
];
const play = (page, effect) => page.evaluate((effect) => void (globalThis.fx = stage.play(effect)), effect);

test('it does no work while empty, paused, off screen, of no size or in a hidden tab', async () => {
  const page = await openStage(auto, { before: spy });
  expect(await activity(page)).toEqual(resting);
  await play(page, flash);
  await page.evaluate(() => fx.finished);
  expect(await activity(page)).toEqual(resting);
  expect((await screenshot(page)).count()).toBe(0);

  await page.evaluate((effect) => void stage.world.play(effect), stream);
  const hide = `Object.defineProperty(document, 'hidden', { value: true, configurable: true })`;
  const tell = `; document.dispatchEvent(new Event('visibilitychange'))`;
  for (const [stop, start] of [
    ['stage.pause()', 'stage.resume()'],
    ['element.style.marginTop = "900px"', 'element.style.marginTop = 0'],
    ['element.style.height = 0', 'element.style.height = "160px"'],
    [hide + tell, 'delete document.hidden' + tell],
  ]) {
    await page.evaluate(stop);
    expect([stop, await activity(page)]).toEqual([stop, resting]);
    await page.evaluate(start);
    expect([start, await activity(page)]).toEqual([start, running]);
  }
});

test('a paused stage still shows changes', async () => {
  const page = await openStage(auto);
  await play(page, redSquare);
  await page.evaluate(async () => {
    while (stage.world.time < 0.05) await frames(1);
    stage.pause();
    stage.camera.pixelsPerUnit = 2;
    await frames(2);
  });
  expectNear((await screenshot(page)).bounds().width, 40, 0);
});

test('time passes at one speed at any frame rate, and under a cap', async () => {
  const page = await openStage(auto, { before: fakeFrames });
  await play(page, single({ size: 20 }, { life: 1000 })); // With no life, the stage would rest.
  const second = (hertz, maxFps) =>
    page.evaluate(
      (hertz, maxFps) => {
        stage.maxFps = maxFps ?? Infinity;
        stage.pause();
        tick(1, 5000);
        stage.resume();
        tick(1, 1000 / hertz);
        const [{ time }, drawn] = [stage.world, stage.stats.frames];
        tick(hertz, 1000 / hertz);
        return { frames: stage.stats.frames - drawn, steps: 60 * (stage.world.time - time) };
      },
      hertz,
      maxFps,
    );
  expectNear(await second(30), { frames: 30, steps: 60 }, 1.1);
  expectNear(await second(144), { frames: 144, steps: 60 }, 1.1);
  expectNear(await second(60, 30), { frames: 30, steps: 60 }, 1.1);
  expectNear(await second(144, 60), { frames: 60, steps: 60 }, 1.1);
  expectNear(await second(60, 5), { frames: 5, steps: 60 }, 1.1);

  // A stall is reported in full, and not caught up with.
  expectNear(await second(1), { frames: 1, steps: 6 }, 1.1);
  expectNear(await page.evaluate(() => stage.stats.frameTime), 1000, 0.01);
});

test('the first frame after a rest, however long, takes one step and shows the play', async () => {
  const page = await openStage(auto, { before: fakeFrames });
  await play(page, redSquare);
  const first = await page.evaluate(() => (tick(1, 5000), [60 * stage.world.time, stage.stats.drawCalls]));
  expectNear(first, [1, 1], 1e-6);
});

test('late frames thin the births, which come back when frames are on time', async () => {
  // Only the made-up frame times may count, not this machine's speed.
  const page = await openStage({ ...auto, frameBudget: 20 }, { before: fakeFrames });
  await page.evaluate(() => void (performance.now = () => 0));
  await play(page, stream);
  const run = (count, gap) =>
    page.evaluate((count, gap) => (tick(count, gap), stage.world.count), count, gap);
  expectNear(await run(90, 1000 / 60), 100, 3);
  expect(await run(90, 50)).toBeLessThan(25);
  expectNear(await run(400, 1000 / 60), 100, 3);

  await page.evaluate(() => void (stage.maxFps = 20));
  expectNear(await run(200, 1000 / 60), 100, 3);
});

test('a 30 Hz screen is not lateness, from the start or once it has slowed down', async () => {
  const page = await openStage({ ...auto, frameBudget: 8 }, { before: fakeFrames });
  await page.evaluate(() => void (performance.now = () => 0));
  await play(page, stream);
  const run = (count, hertz) =>
    page.evaluate((count, hertz) => (tick(count, 1000 / hertz), stage.world.density), count, hertz);
  expect([await run(20, 30), await run(200, 30)]).toEqual([1, 1]);
  expect(await run(20, 15)).toBeLessThan(0.6);
  expect(await run(300, 60)).toBe(1);
  // Missing every other frame looks the same at first, but thinning would have cured that.
  expect(await run(20, 30)).toBeLessThan(0.6);
  expect([await run(30, 30), await run(200, 30)]).toEqual([1, 1]);
});

test('a manual clock asks for no frame, and never thins', async () => {
  const page = await openStage({ frameBudget: 0.1 }, { before: spy });
  await play(page, stream);
  await page.evaluate(() => void [1, 2, 3].map(() => stage.advance(0.05)));
  expect(await activity(page)).toEqual(resting);
  expect(await page.evaluate(() => [calls.frames, stage.world.density])).toEqual([0, 1]);
});

test('reduced motion shows a still of an endless effect and ends any other, also when it changes', async () => {
  const page = await openStage(auto, { before: spy });
  const prefer = (value) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  await play(page, single({}, { life: 1000 }));
  await prefer('reduce');
  await page.evaluate(() => fx.finished);
  expect(await page.evaluate((effect) => stage.play(effect).done, flash)).toBe(true);

  await play(page, stream);
  expect(await activity(page)).toEqual(resting);
  expect((await screenshot(page)).bounds().width).toBeGreaterThan(60);
  await prefer('no-preference');
  expect(await activity(page)).toEqual(running);
  await prefer('reduce');
  expect(await activity(page)).toEqual(resting);
  await page.evaluate(() => (fx.stop(), fx.finished));

  await page.evaluate(
    async () => void (globalThis.stage = await createStage(element, { reducedMotion: 'ignore' })),
  );
  await play(page, stream);
  expect(await activity(page)).toEqual(running);
});

test('an error in a frame is reported once, and pauses the stage', async () => {
  const page = await openStagePage();
  const seen = await page.evaluate(async (effect) => {
    const errors = [];
    const onFrame = () => JSON.parse('{');
    const stage = await createStage(element, { onFrame, onError: (error) => errors.push(error.name) });
    stage.play(effect);
    await frames(6);
    return [errors, stage.paused];
  }, stream);
  expect(seen).toEqual([['SyntaxError'], true]);
});

test('200 rounds of create and dispose leave nothing behind', async () => {
  const page = await openStagePage({
    before: spy,
    body: '<div id="box" style="width: 32px; height: 32px"></div>',
  });
  const pictured = emitting({ count: 500 }, { life: 9, look: { sprite: { text: 'a' }, trail: {} } });
  const { first, last, busy, hostLost } = await page.evaluate(async (effect) => {
    const host = document.createElement('canvas').getContext('webgl2');
    const state = () => ({ ...census(), memory: memory.buffer.byteLength, nodes: element.children.length });
    const round = async (full) => {
      const stage = await createStage(element, { orbit: true, bloom: full });
      if (full) await stage.world.load(effect);
      const { finished } = stage.play(effect, { follow: 'pointer' });
      stage.advance(0.05);
      const busy = state();
      stage.dispose();
      await finished;
      return busy;
    };
    const busy = await round(true);
    const first = state();
    // The first few have a context of their own, and the rest share one.
    for (let i = 0; i < 20; i++) await round(i % 10 === 0);
    const others = await Promise.all([1, 2, 3, 4, 5].map(() => createStage(new OffscreenCanvas(1, 1))));
    for (let i = 20; i < 200; i++) await round(i % 10 === 0);
    for (const other of others) other.dispose();
    return { first, busy, last: state(), hostLost: host.isContextLost() };
  }, pictured);
  expect(last).toEqual(first);
  expect(first).toMatchObject({ listeners: 0, observers: 0, frames: 0, objects: 0, nodes: 0 });
  expect(Math.min(...Object.values(busy))).toBeGreaterThan(0);
  expect(hostLost).toBe(false);
});

test('bad options and calls name their field, and change nothing', async () => {
  const page = await openStage();
  const outcomes = await page.evaluate(async (effect) => {
    const outcomes = [];
    for (const attempt of [
      () => createStage(null),
      () => createStage(element, { blom: true }),
      () => createStage(element, { clock: 'Manual' }),
      () => createStage(element, { background: 'blurple' }),
      () => createStage(element, { bloom: { radius: 2 } }),
      () => createStage(element, { maxFps: 0 }),
      () => createStage(element, { onFrame: 1 }),
      () => stage.camera.set({ yaw: 10, pitch: 91 }),
      () => stage.camera.frame({ size: [1, 1] }),
      () => stage.toWorld({ x: NaN, y: 0 }),
      () => stage.play(effect, { follow: 'mouse' }),
      () => stage.advance(-1),
      () => (stage.dispose(), stage.play(effect)),
    ]) {
      outcomes.push(await (async () => attempt())().catch(({ code, path }) => path ?? code));
    }
    return [outcomes.join(' '), stage.camera.yaw, element.children.length];
  }, redSquare);
  const paths =
    'target options.blom clock background bloom.radius maxFps onFrame camera.pitch view.size at.x follow seconds disposed';
  expect(outcomes).toEqual([paths, 0, 0]);
});
