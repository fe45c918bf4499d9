// What `follow: 'pointer'` does until there is a pointer.
import { advance, box, emitting, expectNear, openStage, show } from './support.js';

const dust = { life: 5, look: { sprite: 'square', size: 10 } };
const trail = emitting({ rate: 100, perDistance: 1 }, dust);
const follow = 'pointer';

test('an endless effect leaves nothing before the pointer comes, and then starts under it', async () => {
  const page = await openStage();
  expect((await show(page, trail, { follow, seconds: 1 })).count()).toBe(0);
  expect(await page.evaluate(() => [fx.paused, fx.visible, fx.done])).toEqual([false, true, false]);
  await page.mouse.move(30, 40);
  expectNear((await advance(page, 0.2)).bounds(), { x: 30, y: 40, width: 10, height: 10 }, 1);
});

test("the page's own `visible` outlasts the wait, and a snapshot does not bring the wait back", async () => {
  const page = await openStage();
  await show(page, trail, { follow });
  await page.evaluate(() => {
    globalThis.saved = stage.world.snapshot();
    stage.world.restore(globalThis.saved);
    fx.visible = false;
  });
  await advance(page, 0.2);
  expect(await page.evaluate(() => fx.count)).toBe(1);
  await page.mouse.move(30, 40);
  expect((await advance(page, 0.2)).count()).toBe(0);
  await page.evaluate(() => stage.world.restore(globalThis.saved));
  expect((await advance(page, 0.2)).at(30, 40).slice(0, 3)).toEqual([255, 255, 255]);
});

test('one that has a position starts there, and one that ends or is stopped finishes', async () => {
  const page = await openStage();
  expectNear((await show(page, trail, { follow, position: [20, 0, 0] })).bounds(), { x: 120, y: 80 }, 1);
  await show(page, emitting({ count: 1 }, dust), { follow, seconds: 6 });
  expect(await page.evaluate(() => fx.done)).toBe(true);
  await show(page, trail, { follow });
  expect(await page.evaluate(() => (fx.stop(), stage.advance(0.1), fx.done))).toBe(true);
});

test('the pointer is heard in a frame that loads later', async () => {
  const page = await openStage({}, { body: box });
  await show(page, trail, { follow });
  await page.evaluate(async () => {
    const frame = Object.assign(document.createElement('iframe'), { srcdoc: '<p></p>' });
    frame.style.cssText =
      'position: absolute; left: 20px; top: 20px; width: 80px; height: 80px; border: 0; opacity: 0';
    document.body.append(frame);
    await new Promise((loaded) => (frame.onload = loaded));
    await frames(2);
  });
  await page.mouse.move(50, 60);
  expectNear((await advance(page, 0.2)).bounds(), { x: 50, y: 60 }, 1);
});
