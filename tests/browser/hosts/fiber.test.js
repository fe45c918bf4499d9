// sparkfield/fiber, in React's development build.
/* global app, holdings */
import { fiberApp } from './fiber-app.js';
import { draw, expectNear, isBlue, isRed, openApp, single, trackHoldings } from './support.js';

const effect = {
  ...single({ sprite: 'square', size: 20, color: { param: 'tint' } }, { space: 'local' }),
  params: { tint: 'red' },
};

/** Renders, waits until so many events have come in all, and takes a picture. */
async function show(page, props, events) {
  await page.evaluate((props) => app.show(props), props);
  await page.waitForFunction((count) => app.events.length >= count, {}, events);
  return draw(page, () => app.draw());
}
const summary = (page) => page.evaluate(() => [app.events, app.worlds().map((world) => world.playing)]);

test('it plays once in strict mode, follows its parent, takes changes with no restart, and leaves nothing', async () => {
  const page = await openApp(fiberApp, { before: trackHoldings });
  expectNear((await show(page, { effect }, 1)).bounds(isRed), { x: 100, y: 80, width: 20 }, 0);

  const moved = await show(
    page,
    { effect, ship: [40, 20, 0], position: [10, 0, 0], scale: 2, params: { tint: 'blue' } },
    1,
  );
  expectNear(moved.bounds(isBlue), { x: 150, y: 60, width: 40 }, 0);
  expect((await show(page, { effect, visible: false, paused: true }, 1)).count()).toBe(0);
  expect(await page.evaluate(() => app.play.paused)).toBe(true);
  expect((await show(page, { effect, twice: true }, 1)).count(isRed)).toBe(800);
  expect(await summary(page)).toEqual([['ready'], [2]]);
  const passed = await page.evaluate(() => {
    const { world } = app.hooked;
    const before = world.time;
    app.draw();
    return world.time - before;
  });
  expect(passed).toBeCloseTo(0.05, 1.5);

  const held = await page.evaluate(() => holdings().glObjects);
  expect((await show(page, undefined, 1)).count()).toBe(0);
  expect(await summary(page)).toEqual([['ready'], []]);
  expect(await page.evaluate(() => app.play.done)).toBe(true);
  expect(await page.evaluate(() => holdings().glObjects)).toBeLessThan(held);
});

test('a ParticleWorld has its own options, failures are told once, and frames are asked for on demand', async () => {
  const page = await openApp(fiberApp);
  await show(page, { effect, world: { capacity: -1 } }, 1);
  await show(page, { effect: single({ color: 'redd' }), world: { capacity: 1 } }, 2);
  expect((await show(page, { effect, twice: true, world: { capacity: 1 } }, 3)).count(isRed)).toBe(400);
  expect(await summary(page)).toEqual([['capacity', 'particles.p.look.color', 'ready'], [1]]);

  const settings = () => page.evaluate(() => [app.hooked.fog, app.events.length]);
  expect(await settings()).toEqual([true, 3]);
  await show(page, { effect, world: { capacity: 1, fog: false } }, 3);
  expect(await settings()).toEqual([false, 3]);

  await page.evaluate((effect) => app.show({ effect }, 'demand'), single({}, { life: 0.3 }));
  await page.waitForFunction(() => app.events.includes('finished'));
  expect(await page.evaluate(() => [app.events.slice(3), app.worlds().length])).toEqual([
    ['ready', 'finished'],
    1,
  ]);
});
