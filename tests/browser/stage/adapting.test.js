/* global live, plays */
import { snow, word } from 'sparkfield/presets';
import { fakeFrames, openStage } from './support.js';

async function openSlow(options, effects = [snow]) {
  const page = await openStage(
    { clock: 'auto', camera: {}, ...options },
    { before: fakeFrames, viewport: { width: 40, height: 32, deviceScaleFactor: 2 } },
  );
  await page.evaluate(async (effects) => {
    globalThis.plays = effects.map((effect) => stage.play(effect, { prewarm: 1 }));
    await frames(3);
    /** Gives each state that it passes through. */
    globalThis.live = (seconds, milliseconds) => {
      const states = new Set();
      for (let left = (1000 * seconds) / milliseconds; left > 0; left--) {
        tick(1, milliseconds);
        states.add(`${stage.stats.pixelRatio} ${stage.stats.ambientDensity}`);
      }
      return [...states];
    };
  }, effects);
  return page;
}

test('a slow stage lowers its pixel ratio to 1, then thins to half, and takes both back', async () => {
  const page = await openSlow();
  const down = await page.evaluate(() => live(8, 60));
  expect(down).toEqual(['2 1', '1.5 1', '1.125 1', '1 1', '1 0.85', '1 0.7', '1 0.5']);
  expect(await page.evaluate(() => live(16, 20))).toEqual(down.toReversed());
});

test('it thins snow, and never a word', async () => {
  const counts = async (options) => {
    const page = await openSlow(options, [snow, word]);
    return page.evaluate(() => {
      live(5, 60);
      stage.advance(30);
      return plays.map(({ count }) => count);
    });
  };
  const [whole, thinned] = [await counts({ adaptive: false }), await counts()];
  expect(thinned[0] / whole[0]).toBeCloseTo(0.5, 1);
  expect(thinned[1]).toBe(whole[1]);
});

test('a screen that is held to 30 frames a second gets everything back', async () => {
  const page = await openSlow();
  await page.evaluate(() => live(6, 33));
  expect(await page.evaluate(() => live(6, 33))).toEqual(['2 1']);
});

test.each([{ adaptive: false }, { clock: 'manual' }, { maxFps: 16 }])(
  'with %j nothing changes',
  async (options) => {
    const page = await openSlow(options);
    expect(await page.evaluate(() => live(4, 60))).toEqual(['2 1']);
  },
);

test('a pixel ratio that was given stays', async () => {
  const page = await openSlow({ pixelRatio: 2 });
  expect(await page.evaluate(() => live(6, 60))).toEqual(['2 1', '2 0.85', '2 0.7', '2 0.5']);
});
