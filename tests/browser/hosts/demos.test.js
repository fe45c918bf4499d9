// The two games, played with keys and the pointer, and the campfire.
/* global demo */
import { openDemo, screenshot } from './support.js';

const viewport = { width: 480, height: 300 };

async function open(name) {
  const page = await openDemo(`${name}/?clock=manual&seed=1`, { viewport });
  await page.waitForFunction('window.demo');
  await page.addStyleTag({ content: 'header, .readout { opacity: 0 }' });
  return page;
}

const skip = (page, seconds) => page.evaluate((seconds) => demo.skip(seconds), seconds);
const score = (page) => page.$eval('#score', (element) => Number(element.textContent));

test('the three.js game: shots throw sparks off a turned wall, a blast sets off another, and time obeys', async () => {
  const page = await open('game');
  const isFiery = ([red, green, blue]) => red > 200 && green > 100 && green > blue + 30;
  const before = (await screenshot(page)).count(isFiery);

  await page.evaluate(() => {
    const { ship, walls } = demo.game;
    ship.object.position.set(walls[0].position.x, 1, walls[0].position.z + 6);
    demo.normals = [];
    ship.gun.on('collision', 'bolt', ({ normal }) => demo.normals.push(normal));
  });
  await page.keyboard.press('ArrowLeft'); // Takes over from the autopilot.
  await skip(page, 0.05);
  await page.keyboard.down('Space');
  await skip(page, 0.15);
  await page.keyboard.up('Space');
  const { normal, sparks } = await page.evaluate(() => ({
    normal: demo.normals[0],
    sparks: demo.game.particles.world.counts().spark,
  }));
  const angle = (35 * Math.PI) / 180;
  expect(normal).toEqual([Math.sin(angle), 0, Math.cos(angle)].map((part) => expect.closeTo(part, 3)));
  expect([sparks, await score(page)]).toEqual([45, 0]);

  // One shot, at a mine with another beside it.
  await page.evaluate(() => {
    const { ship, mines } = demo.game;
    ship.object.position.set(0, 1, 13);
    mines.all[0].mesh.position.set(0, 1, 7);
    mines.all[1].mesh.position.set(2.5, 1, 7);
    demo.normals.length = 0;
    mines.all[0].health = 1;
  });
  await skip(page, 0.05);
  await page.keyboard.down('Space');
  await skip(page, 0.1);
  await page.keyboard.up('Space');
  await skip(page, 0.5);
  expect(await page.evaluate(() => demo.normals.length)).toBe(1);
  expect(await score(page)).toBeGreaterThan(1);
  expect((await screenshot(page)).count(isFiery)).toBeGreaterThan(before + 300);

  const passed = () =>
    page.evaluate(() => {
      const { particles, ship } = demo.game;
      const [time, z] = [particles.world.time, ship.object.position.z];
      demo.skip(0.5);
      return [particles.world.time - time, ship.object.position.z < z];
    });
  await page.keyboard.down('ArrowUp');
  await page.keyboard.press('p');
  expect(await passed()).toEqual([0, false]);
  await page.click('#pause');
  await page.click('#slow');
  expect(await passed()).toEqual([expect.closeTo(0.1, 1), true]);
});

test('the Pixi game: coins that land in the wagon count, and others do not', async () => {
  const page = await open('pixi');
  const isGold = ([red, green, blue], x, y) => x < 100 && y > 190 && red > 200 && green > 130 && blue < 80;
  expect((await screenshot(page)).count(isGold)).toBe(0);
  await page.mouse.click(50, 200);
  await skip(page, 1.9);
  expect((await screenshot(page)).count(isGold)).toBeGreaterThan(50);
  await skip(page, 1.2);
  expect(await score(page)).toBe(0);

  const { x, y } = await page.evaluate(() => ({ ...demo.game.train.object.toGlobal({ x: -70, y: -160 }) }));
  await page.mouse.click(x, y);
  await skip(page, 3.1);
  expect(await score(page)).toBeGreaterThan(4);

  await page.keyboard.press('p');
  const plays = () => page.evaluate(() => demo.game.near.world.playing);
  const before = await plays();
  await page.mouse.click(x, y);
  expect(await plays()).toBe(before);
});

test('a game leaves the browser its keys, and starts the score when the visitor takes over', async () => {
  const page = await open('game');
  const press = (altKey) =>
    page.evaluate((altKey) => {
      demo.game.mines.destroyed = 7;
      const isLeft = dispatchEvent(
        new KeyboardEvent('keydown', { code: 'ArrowLeft', altKey, cancelable: true }),
      );
      return [isLeft, demo.game.mines.destroyed];
    }, altKey);
  expect([await press(true), await press(false)]).toEqual([
    [true, 7],
    [false, 0],
  ]);
});

test.each(['game', 'pixi'])(
  '%s: a pause dims the picture and says so, and Space does not press its button',
  async (name) => {
    const page = await open(name);
    await skip(page, 0.5);
    const isBright = (pixel) => Math.max(...pixel.slice(0, 3)) > 150;
    const inMiddle = (x, y) => Math.abs(x - 240) < 75 && Math.abs(y - 150) < 20;
    const around = (pixel, x, y) => y < 240 && !inMiddle(x, y) && isBright(pixel);
    expect((await screenshot(page)).count(around)).toBeGreaterThan(100);
    await page.click('#pause');
    await page.keyboard.press('Space');
    const paused = await screenshot(page);
    expect(paused.count(around)).toBe(0);
    expect(paused.count((pixel, x, y) => inMiddle(x, y) && Math.min(...pixel) > 240)).toBeGreaterThan(400);
  },
);

test.each(['three', 'three-webgpu', 'three-fallback', 'babylon', 'babylon-webgpu'])(
  'the campfire in %s: the fire lights its smoke and the ground',
  async (renderer) => {
    const page = await openDemo(`campfire/?clock=manual&seed=1&renderer=${renderer}`, { viewport });
    await page.waitForFunction('window.demo');
    await page.addStyleTag({ content: 'body > :not(#stage) { opacity: 0 }' });
    const warmth = async (lights) => {
      await page.evaluate(async (lights) => {
        demo.game.particles.lights = lights;
        for (let round = 0; round < 2; round++) {
          demo.skip(0);
          await (demo.game.scene.whenReadyAsync?.() ?? new Promise(requestAnimationFrame));
        }
        demo.skip(0);
      }, lights);
      const picture = await screenshot(page);
      return [picture.at(240, 135)[0], picture.at(172, 228)[0]];
    };
    const [lit, unlit] = [await warmth(3), await warmth(0)];
    expect(lit.map((red, i) => red > unlit[i] + 15)).toEqual([true, true]);
  },
  120_000,
);
