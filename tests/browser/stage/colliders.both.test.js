// Elements that particles land on. Only the particles are red.
/* global events, heading, shelf */
import { snowdrift } from 'sparkfield/presets';
import { isRed, openField, waitForPixels } from '../embed/support.js';
import { advance, emitting, expectNear, openStage } from './support.js';

const body = `<div id="box" style="position: fixed; inset: 0"></div><div style="height: 900px; position: relative">
  <div id="shelf" style="position: absolute; left: 10px; top: 110px; width: 60px; height: 20px; background: blue"></div>
  <h1 id="heading" style="position: absolute; left: 80px; right: 0; top: 50px; margin: 0; font: bold 90px/1 sans-serif; color: lime">L</h1></div>`;
const hail = emitting(
  { count: 3000, shape: { type: 'box', size: [200, 0, 0], offset: [0, 78, 0] } },
  {
    forces: [{ type: 'gravity', acceleration: [0, -400, 0] }],
    colliders: [{ type: 'world', bounce: 0, friction: 1, radius: 2 }],
    look: { sprite: 'square', size: 3, color: 'red' },
  },
);
const isGreen = ([r, g, b]) => g > 128 && r + b < 60;
const onShelf = (pixel, x) => isRed(pixel) && x < 75;
const speeds = (page) =>
  page.evaluate(() =>
    stage.world
      .read()
      .filter(({ position }) => position[1] > -80)
      .map(({ velocity }) => Math.hypot(...velocity)),
  );

async function openHail(options) {
  const page = await openStage({}, { body });
  await page.evaluate(
    (effect, options) => {
      globalThis.solids = [stage.addCollider(shelf), stage.addCollider(heading, options)];
      stage.play(effect);
    },
    hail,
    options,
  );
  return page;
}

test('a box holds them on its top, and text on each part of its letters', async () => {
  const picture = await advance(await openHail(), 3);
  expectNear(picture.bounds(onShelf), { left: 9, right: 71, bottom: 110 });
  const letter = picture.bounds(isGreen);
  const over = (from, to) => picture.bounds((pixel, x) => isRed(pixel) && x > from && x < to);
  const foot = picture.bounds((pixel, x) => isGreen(pixel) && x > letter.right - 8);
  expectNear(over(letter.left + 3, letter.left + 8).bottom, letter.top);
  expectNear(over(letter.right - 12, letter.right - 4).bottom, foot.top);
  expect(over(letter.right + 4, 200)).toBeUndefined();
});

test('text can be a box', async () => {
  const picture = await advance(await openHail({ shape: 'box' }), 3);
  expectNear(
    picture.bounds((pixel, x) => isRed(pixel) && x > 75),
    { left: 79, right: 200, bottom: 50 },
  );
});

test('scrolling takes along what lies there, and flings nothing', async () => {
  const page = await openHail();
  const before = await advance(page, 3);
  for (const top of [45, 3, 30]) {
    await page.evaluate((top) => scrollTo(0, top), top);
    const picture = await advance(page, 1 / 60);
    expectNear(picture.bounds(onShelf).bottom, 110 - top);
    expectNear(picture.count(isRed) / before.count(isRed), 1, 0.1);
    expect(Math.max(...(await speeds(page)))).toBeLessThan(20);
  }
});

test('what falls is not flung by a page that scrolls through it', async () => {
  const page = await openHail();
  await advance(page, 0.25);
  await page.evaluate(() => scrollTo(0, 105));
  await advance(page, 0.05);
  expect(Math.max(...(await speeds(page)))).toBeLessThan(125);
});

test('a restore leaves one solid for each element, where that is now', async () => {
  const page = await openHail();
  await advance(page, 3);
  await page.evaluate(() => {
    const saved = stage.world.snapshot();
    scrollTo(0, 40);
    heading.textContent = '.';
    stage.advance(0.1);
    stage.world.restore(saved);
  });
  const picture = await advance(page, 2);
  expectNear(picture.bounds(onShelf).bottom, 70);
  expect(picture.count((pixel, x, y) => isRed(pixel) && x > 75 && y < 55)).toBe(0);
});

test.each(['shelf.hidden = true', 'shelf.remove()', 'solids[0].remove()'])(
  'they fall after %s',
  async (code) => {
    const page = await openHail();
    await advance(page, 3);
    await page.evaluate(code);
    expect((await advance(page, 1)).count(onShelf)).toBe(0);
  },
);

test('what is no element is refused', async () => {
  const page = await openStage();
  await expect(page.evaluate(() => stage.addCollider('h1'))).rejects.toThrow('element: expected an element');
  await expect(page.evaluate(() => stage.addCollider(element, { shape: 'disc' }))).rejects.toThrow('shape');
});

test('the element’s colliders are there for its prewarm, and change with no restart', async () => {
  const field = `<spark-field id="field" src="/snow.json" colliders="p" prewarm="20" params='{ "color": "red" }' style="position: fixed; inset: 0"></spark-field>`;
  const page = await openField('', {
    body: `<p style="margin: 150px 60px; height: 30px; background: blue"></p>${field}`,
    files: { '/snow.json': JSON.stringify(snowdrift) },
  });
  const isOnTop = (pixel, x, y) => isRed(pixel) && y > 143 && y < 150;
  expect((await waitForPixels(page, isRed)).count(isOnTop)).toBeGreaterThan(600);
  await page.evaluate(async () => {
    field.removeAttribute('colliders');
    await frames(10);
    field.stage.advance(2);
  });
  expect((await waitForPixels(page, isRed)).count(isOnTop)).toBeLessThan(200);
  expect(await page.evaluate(() => events)).toEqual(['ready']);
});
