// A stage keeps `world.view` and `world.pointer` current.
import { browserName, emitting, expectNear, openStage, screenshot, single, spy } from './support.js';

const reader = single({ sprite: 'disc', size: 8, color: 'red' }, { step: ['position = pointer'] });
const filled = emitting(
  { keep: { formula: 'viewSize.x * viewSize.y / 100' }, shape: { type: 'view' } },
  { look: { sprite: 'square', size: 4 } },
);
const chromiumOnly = browserName === 'chromium' ? test : test.skip;

/** The pointer after a frame, rounded, and whether it is pressed. */
const pointerIn = (page) =>
  page.evaluate(() => {
    stage.advance(1 / 60);
    const { pointer, pointerDown } = stage.world;
    return pointer ? [Math.round(pointer[0]), Math.round(pointer[1]), pointerDown] : 'absent';
  });

test('the view is what the camera shows, through its changes and resizes', async () => {
  const page = await openStage();
  const views = await page.evaluate(async () => {
    const seen = [];
    const note = () => seen.push([...stage.world.view.center, ...stage.world.view.size].map(Math.round));
    note();
    stage.camera.set({ target: [5, 6, 7], pixelsPerUnit: 2 });
    note();
    element.style.width = '100px';
    await frames(2);
    note();
    stage.camera.pitch = 90;
    note();
    stage.camera.set({ type: 'perspective', pitch: 0, fov: 90, distance: 40 });
    note();
    stage.world.view = { size: [1, 2, 3] };
    stage.advance(0.1);
    note();
    return seen;
  });
  expect(views).toEqual([
    [0, 0, 0, 200, 160, 0],
    [5, 6, 7, 100, 80, 0],
    [5, 6, 7, 50, 80, 0],
    [5, 6, 7, 50, 0, 80],
    [5, 6, 7, 50, 80, 0],
    [0, 0, 0, 1, 2, 3],
  ]);
});

test('an orthographic view holds until another is framed, unless a type was chosen', async () => {
  const page = await openStage({ camera: {} });
  const types = await page.evaluate((effect) => {
    function typeFor(orthographic) {
      stage.play({ ...effect, view: { size: [1, 1, 0], orthographic } }).clear();
      return stage.camera.type;
    }
    const seen = [typeFor(true), typeFor(undefined)];
    stage.camera.type = 'perspective';
    return [...seen, typeFor(true)];
  }, filled);
  expect(types).toEqual(['orthographic', 'perspective', 'perspective']);
});

test("a view's pixelsPerUnit holds at any size, with either camera", async () => {
  const page = await openStage({ camera: {} });
  const sizes = await page.evaluate(async (effect) => {
    const size = () => stage.world.view.size.map(Math.round);
    stage.play({ ...effect, view: { size: [1, 1, 0], pixelsPerUnit: 4 } });
    const seen = [size()];
    element.style.width = '100px';
    await frames(2);
    seen.push(size());
    stage.camera.type = 'orthographic';
    seen.push(size());
    stage.camera.frame({ size: [1, 1, 0], pixelsPerUnit: 2 });
    return [...seen, size()].join(' ');
  }, filled);
  expect(sizes).toBe('50,40,0 25,40,0 25,40,0 50,80,0');
});

test('a mouse is followed, and its clicks reach the page', async () => {
  const body =
    '<div id="box" style="width: 160px; height: 120px"><button style="width: 100%; height: 100%; opacity: 0"></button></div>';
  const page = await openStage({}, { body });
  await page.evaluate((reader) => {
    stage.play(reader);
    globalThis.clicks = 0;
    document.querySelector('button').onclick = () => globalThis.clicks++;
  }, reader);
  expect(await pointerIn(page)).toBe('absent');
  await page.mouse.move(100, 30);
  expect(await pointerIn(page)).toEqual([20, 30, false]);
  await page.evaluate(() => stage.advance(1 / 60));
  expectNear((await screenshot(page)).bounds(), { left: 96, top: 26, right: 104, bottom: 34 });
  await page.mouse.down();
  expect([await pointerIn(page), await pointerIn(page)]).toEqual(Array(2).fill([20, 30, true]));
  await page.mouse.up();
  expect(await pointerIn(page)).toEqual([20, 30, false]);
  // One that is over between two frames still shows in the next.
  await page.mouse.click(100, 30);
  expect([(await pointerIn(page))[2], (await pointerIn(page))[2]]).toEqual([true, false]);
  expect(await page.evaluate(() => globalThis.clicks)).toBe(2);
  await page.mouse.move(180, 30);
  expect(await pointerIn(page)).toBe('absent');
  await page.evaluate(() => void (stage.world.pointer = [1, 2, 0]));
  expect(await pointerIn(page)).toEqual([1, 2, false]);
});

chromiumOnly('a finger is followed while it scrolls the page, and a pen while it hovers', async () => {
  const body = '<div id="box" style="width: 200px; height: 2000px"></div>';
  const page = await openStage({}, { body, viewport: { hasTouch: true } });
  await page.evaluate((reader) => void stage.play(reader), reader);
  await page.touchscreen.touchStart(60, 140);
  expect(await pointerIn(page)).toEqual([-40, 860, true]);
  for (let y = 120; y >= 60; y -= 20) await page.touchscreen.touchMove(60, y);
  // While it scrolls, Chromium passes on one move in 200 ms, and may hold that back until the next.
  for (const x of [70.2, 70.1, 70]) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    await page.touchscreen.touchMove(x, 40);
  }
  await page.waitForFunction(() => scrollY > 50);
  await page.evaluate(() => frames(3));
  const scrolled = await page.evaluate(() => scrollY);
  expectNear(await pointerIn(page), { 0: -30, 1: 960 - scrolled });
  await page.touchscreen.touchEnd();
  expect(await pointerIn(page)).toBe('absent');

  const input = await page.createCDPSession();
  await input.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: 150, y: 20, pointerType: 'pen' });
  await page.evaluate(() => frames(2));
  expect(await pointerIn(page)).toEqual([50, expect.any(Number), false]);
});

test('it listens only while an effect that is on screen reads the pointer', async () => {
  const page = await openStage({ clock: 'auto' }, { before: spy });
  const counts = await page.evaluate(
    async (reader, other) => {
      const seen = [];
      const note = async () => (await frames(3), seen.push(census().listeners));
      await note();
      stage.play(other);
      await note();
      const fx = stage.world.play(reader);
      await note();
      element.style.marginTop = '900px';
      await note();
      element.style.marginTop = '';
      await note();
      fx.clear();
      await note();
      stage.play(reader);
      stage.dispose();
      return [seen.map((count) => count > seen[0]), census().listeners];
    },
    reader,
    filled,
  );
  expect(counts).toEqual([[false, false, true, false, true, false], 0]);
});

chromiumOnly(
  'with reduced motion, a still picture fills a stage that grows, and ignores the pointer',
  async () => {
    const page = await openStage({ clock: 'auto' });
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.evaluate(
      async (...effects) => {
        element.style.width = '50px';
        await frames(3);
        for (const effect of effects) stage.play(effect);
        element.style.width = '200px';
        await frames(3);
      },
      filled,
      reader,
    );
    await page.mouse.move(50, 50);
    await page.evaluate(() => frames(3));
    expect(await page.evaluate(() => [stage.world.count, stage.world.time, stage.world.pointer])).toEqual([
      322,
      0,
      null,
    ]);
    const picture = await screenshot(page);
    expectNear(picture.bounds(), { left: 0, top: 0, right: 200, bottom: 160 }, 4);
    expect(picture.count()).toBeGreaterThan(320 * 12);
  },
);
