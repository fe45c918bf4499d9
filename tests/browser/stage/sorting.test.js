// Types that ask to be sorted are sorted together.
import { blue, red } from './look-support.js';
import { advance, emitting, openStage, show } from './support.js';

/** Squares in a row, each of which overlaps the next. */
const row = (color, count, position, size = 30) =>
  emitting(
    { count },
    { birth: [`position = ${position}`], look: { sprite: 'square', size, color, sort: true } },
  );

async function showBoth(page, first, second) {
  await show(page, first);
  await page.evaluate(async (effect) => {
    await stage.world.load(effect);
    stage.play(effect);
  }, second);
  return advance(page, 0.05);
}

test('two effects interleave by depth, from either side', async () => {
  const page = await openStage();
  const at = (first) => `vec3(40 * index + ${20 * first - 50}, 0, 2 * index + ${first})`;
  const front = await showBoth(page, row('red', 3, at(0)), row('blue', 3, at(1)));
  const overlaps = (picture) => [60, 80, 100, 120, 140].map((x) => picture.at(x, 80));
  expect(overlaps(front)).toEqual([blue, red, blue, red, blue]);

  await page.evaluate(() => stage.camera.set({ yaw: 180 }));
  expect(overlaps(await advance(page, 0.05))).toEqual([red, blue, red, blue, red]);
});

test('thousands that alternate take a bounded number of draw calls, and the nearest is on top', async () => {
  const page = await openStage();
  const at = (offset) => `vec3(0, 0, index / 100 + ${offset})`;
  const picture = await showBoth(page, row('red', 2000, at(1), 4), row('blue', 2000, at(0.005), 4));
  const calls = await page.evaluate(() => stage.stats.drawCalls);
  expect(calls).toBeGreaterThan(100);
  expect(calls).toBeLessThanOrEqual(130);
  expect(picture.at(100, 80)).toEqual(red);
});
