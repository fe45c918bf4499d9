// Framing, and the way from the screen into the world.
import { advance, emitting, expectNear, openStage, redSquare, screenshot, show, single } from './support.js';

const types = ['perspective', 'orthographic'];
const filling = { ...single({ sprite: 'square', size: 6, aspect: 0.5 }), view: { size: [6, 3, 0] } };
const marker = { ...single({ sprite: 'disc', size: 2 }), view: { center: [5, 20, 0], size: [30, 30, 10] } };

async function resize(page, width, height) {
  await page.evaluate(
    async (width, height) => (
      Object.assign(element.style, { width: `${width}px`, height: `${height}px` }),
      frames(2)
    ),
    width,
    height,
  );
  return screenshot(page);
}

test('an orthographic camera shows 50 CSS pixels a unit', async () => {
  const page = await openStage({ camera: { type: 'orthographic' } });
  const picture = await show(page, single({ sprite: 'square', size: 1 }), { position: [1, 1, -1000] });
  expectNear(picture.bounds(), { x: 150, y: 30, width: 50, height: 50 }, 0);
});

test('the picture stays the same CSS size when the pixel ratio changes', async () => {
  const page = await openStage();
  await show(page, redSquare);
  await page.setViewport({ width: 201, height: 160, deviceScaleFactor: 2 });
  await page.waitForFunction(() => stage.canvas.width === 400, { timeout: 10_000 });
  expect((await screenshot(page)).count()).toBe(40 * 40);
});

test('a perspective camera shrinks what is far, and hides what is behind it', async () => {
  const page = await openStage({ camera: { distance: 80, fov: 90 } });
  expectNear((await show(page, redSquare)).bounds().width, 20);
  expectNear((await show(page, redSquare, { position: [40, 0, -80] })).bounds(), { x: 120, width: 10 });
  expect((await show(page, redSquare, { position: [0, 0, 100] })).count()).toBe(0);
});

test.each(types)('a view is framed at any aspect ratio (%s)', async (type) => {
  const page = await openStage({ camera: { type } });
  expectNear((await show(page, filling)).bounds(), { width: 200, height: 100, y: 80 });
  expectNear((await resize(page, 200, 50)).bounds(), { width: 100, height: 50, x: 100 });
  expectNear((await resize(page, 60, 160)).bounds(), { width: 60, height: 30, y: 80 });
  await page.evaluate(() => void (stage.camera.fit = 'cover'));
  expectNear((await advance(page, 0)).bounds(), { width: 60, height: 160 });
});

test('a play leaves the camera alone while others play, or once the user has placed it', async () => {
  const page = await openStage({ camera: {} });
  const targets = await page.evaluate(
    (marker, filling) => {
      const after = (effect) => (stage.play(effect), stage.camera.target);
      const seen = [after(marker), after(filling)];
      stage.world.clear();
      seen.push(after(filling));
      stage.world.clear();
      stage.camera.target = [1, 2, 3];
      seen.push(after(marker));
      stage.camera.frame(marker.view);
      return [...seen, stage.camera.target];
    },
    marker,
    filling,
  );
  expect(targets).toEqual([
    [5, 20, 0],
    [5, 20, 0],
    [0, 0, 0],
    [1, 2, 3],
    [5, 20, 0],
  ]);
});

test.each(types)('an effect played at a click shows there, though it moves the camera (%s)', async (type) => {
  const body = '<div id="box" style="margin: 10px 30px; width: 160px; height: 140px"></div>';
  const page = await openStage({ camera: { type, yaw: 50, pitch: 25 } }, { body });
  await page.evaluate((marker) => {
    element.onclick = (click) => stage.play(marker, { position: stage.toWorld(click) });
  }, marker);
  await page.mouse.click(60, 120);
  expectNear((await advance(page, 0.05)).bounds(), { x: 60, y: 120 }, 1);
});

test('an effect follows the pointer, or an element', async () => {
  const body = `<div id="box" style="height: 160px"></div>
    <p id="leader" style="position: absolute; margin: 0; left: 20px; top: 20px; width: 20px; height: 40px"></p>`;
  const page = await openStage({}, { body });
  await show(page, redSquare, { follow: 'pointer' });
  for (const [x, y] of [
    [40, 50],
    [150, 120],
  ]) {
    await page.mouse.move(x, y);
    expectNear((await advance(page, 0.1)).bounds(), { x, y }, 1);
  }

  await page.evaluate((effect) => {
    stage.world.clear();
    stage.play(effect, { follow: document.getElementById('leader') });
  }, redSquare);
  expectNear((await advance(page, 0.1)).bounds(), { x: 30, y: 40 }, 1);
  await page.$eval('#leader', (leader) => void (leader.style.left = '120px'));
  expectNear((await advance(page, 0.1)).bounds(), { x: 130, y: 40 }, 1);
  await page.$eval('#leader', (leader) => leader.remove());
  expectNear((await advance(page, 0.1)).bounds(), { x: 130, y: 40 }, 1);
});

test('dragging orbits, by mouse and by touch, only when asked', async () => {
  const page = await openStage({}, { viewport: { hasTouch: true } });
  const angles = () => page.evaluate(async () => (await frames(2), [stage.camera.yaw, stage.camera.pitch]));
  async function drag() {
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.move(150, 100);
    await page.mouse.up();
    await page.mouse.move(10, 10);
  }
  await drag();
  expect(await angles()).toEqual([0, 0]);

  await page.evaluate(() => void (stage.orbit = true));
  await drag();
  expectNear(await angles(), [-30, 15], 0.01);
  await page.touchscreen.touchStart(150, 100);
  for (const [x, y] of [
    [100, 75],
    [50, 50],
  ])
    await page.touchscreen.touchMove(x, y);
  await page.touchscreen.touchEnd();
  expectNear(await angles(), [0, 0], 0.01);

  await page.evaluate(() => void (stage.orbit = false));
  expect(await page.evaluate(() => document.elementFromPoint(50, 50).id)).toBe('box');
});

test('under an orthographic camera, the nearer of two solids shows', async () => {
  const page = await openStage();
  const look = {
    mesh: { type: 'box' },
    size: 20,
    light: { ambient: 1 },
    color: { formula: 'rgb(index, 0, 1 - index)' },
  };
  const nearest = async (step) =>
    (await show(page, emitting({ count: 2 }, { birth: [`position.z = ${step} * index`], look }))).at(100, 80);
  expectNear(await nearest(5), [255, 0, 0]);
  expectNear(await nearest(-5), [0, 0, 255]);
});
