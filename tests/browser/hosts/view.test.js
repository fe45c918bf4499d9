// `world.view` and `world.pointer` in a host's scene.
/* global app */
import { draw, expectNear, isRed, openApp, pixiApp, single, threeApp } from './support.js';

const chaser = single(
  { sprite: 'square', size: 10, color: 'red' },
  { step: ['position = hasPointer ? pointer : vec3(900, 0, 0)'] },
);
const frames = () => [0, 1, 2].forEach(() => (app.draw(), app.particles.update(0.05)));
const rounded = (page) =>
  page.evaluate(() => {
    const { center, size } = app.particles.world.view;
    return [center, size].map((vector) => vector.map((part) => Math.round(100 * part) / 100 + 0));
  });

async function expectToFollowPointer(page) {
  await page.evaluate((effect) => void app.particles.play(effect), chaser);
  await page.evaluate(frames);
  await page.mouse.move(150, 40);
  await page.mouse.down();
  expectNear((await draw(page, frames)).bounds(isRed), { x: 150, y: 40 });
  expect(await page.evaluate(() => app.particles.world.pointerDown)).toBe(true);
  await page.mouse.up();
}

test('in three.js they lie in the plane through the object that faces the camera, until the page sets them', async () => {
  const page = await openApp(threeApp());
  await draw(page);
  expect(await rounded(page)).toEqual([
    [0, 0, 0],
    [200, 160, 0],
  ]);
  await page.evaluate(() => {
    app.particles.position.set(10, 0, -80);
    app.particles.scale.setScalar(2);
  });
  await page.evaluate(frames);
  expect(await rounded(page)).toEqual([
    [-5, 0, 0],
    [200, 160, 0],
  ]);
  await page.evaluate(() => {
    app.camera.position.set(10, 80, -80);
    app.camera.lookAt(app.particles.position);
    app.camera.rotation.set(-Math.PI / 2, 0, 0);
  });
  await page.evaluate(frames);
  expect(await rounded(page)).toEqual([
    [0, 0, 0],
    [100, 0, 80],
  ]);
  await expectToFollowPointer(page);

  await page.evaluate(() => {
    Object.assign(app.particles.world, { view: { size: [1, 2, 3] }, pointer: [4, 5, 6] });
    app.camera.position.y = 40;
  });
  await page.mouse.move(20, 20);
  await page.evaluate(frames);
  expect(await rounded(page)).toEqual([
    [0, 0, 0],
    [1, 2, 3],
  ]);
  expect(await page.evaluate(() => app.particles.world.pointer)).toEqual([4, 5, 6]);
});

test("in Pixi they are the screen's, in the container's world", async () => {
  const page = await openApp(pixiApp({ pixelsPerUnit: 2 }, { resolution: 2, autoDensity: true }));
  await draw(page);
  expect(await rounded(page)).toEqual([
    [50, -40, 0],
    [100, 80, 0],
  ]);
  await page.evaluate(() => void Object.assign(app.layer, { x: 100, y: 60, angle: 90, scale: 2 }));
  await page.evaluate(frames);
  expect(await rounded(page)).toEqual([
    [5, 0, 0],
    [40, 50, 0],
  ]);
  await expectToFollowPointer(page);
});
