// The trail of a particle that has died stays, and runs out.
import { openLooks } from './look-support.js';
import { advance, expectNear } from './support.js';

const look = { sprite: 'square', size: 30, trail: { sprite: 'square', duration: 1, width: 0.2, opacity: 1 } };
const flying = { emit: { direction: [1, 0, 0], speed: 80, shape: { offset: [-80, 0, 0], type: 'sphere' } } };
const state = (page) => page.evaluate(() => [stage.world.count, fx.done]);

test.each([
  ['of age', { life: 1.5 }],
  ['early', { life: 9, dieWhen: 'age >= 1.5' }],
  ['in local space', { life: 1.5, space: 'local' }],
])('when a particle dies %s, its sprite goes and its trail runs out', async (_, type) => {
  const { page, draw } = await openLooks('cpu');
  expectNear((await draw(look, { ...flying, type, seconds: 1.4 })).bounds(), { left: 52, height: 30 }, 2);
  expectNear((await advance(page, 0.2)).bounds(), { left: 68, right: 140, height: 6 }, 2);
  expect(await state(page)).toEqual([0, false]);
  expectNear((await advance(page, 0.5)).bounds(), { left: 108, right: 140, height: 6 }, 2);
  await advance(page, 0.5);
  expect(await state(page)).toEqual([0, true]);
});

test('a stopped trail runs out, waits while paused, hides, is restored, and is cleared', async () => {
  const { page, draw } = await openLooks('cpu');
  await draw(look, { ...flying, type: { life: undefined }, seconds: 1.5 });
  await page.evaluate(() => fx.stop());
  const stopped = { left: 76, right: 140, height: 6 };
  expectNear((await advance(page, 0.2)).bounds(), stopped, 2);

  await page.evaluate(() => void ((window.saved = stage.world.snapshot()), (fx.paused = true)));
  expectNear((await advance(page, 2)).bounds(), stopped, 2);
  await page.evaluate(() => void (fx.visible = false));
  expect((await advance(page, 0.02)).bounds()).toBeUndefined();

  await page.evaluate(() => stage.world.restore(window.saved));
  expectNear((await advance(page, 0.1)).bounds(), { ...stopped, left: 84 }, 2);
  await page.evaluate(() => fx.clear());
  expect(await state(page)).toEqual([0, true]);
  expect((await advance(page, 0.02)).bounds()).toBeUndefined();
});

test('a trail is drawn once in every frame around its death', async () => {
  const { page, draw } = await openLooks('cpu');
  const faint = { ...look, sprite: 'none', opacity: 0.5, blend: 'alpha' };
  const before = (await draw(faint, { ...flying, type: { life: 1.507 }, seconds: 1.45 })).at(110, 80);
  for (let frame = 0; frame < 16; frame++) expect((await advance(page, 0.006)).at(110, 80)).toEqual(before);
});
