/* global begin, card, dissolve, done, finish, tick */
import { fakeFrames } from '../stage/support.js';
import { isLit, openEmbedPage, screenshot } from './support.js';

const body = `<div id="card" style="margin: 70px 60px; padding: 20px; height: 60px; border-radius: 12px; font: 20px sans-serif; color: white;
  background: linear-gradient(90deg, #635bff, #ff5b8a); box-shadow: 0 4px 12px #888">A note</div>`;

async function openCard(options) {
  const page = await openEmbedPage({ body, before: fakeFrames, ...options });
  await page.evaluate(async () => {
    const { dissolve } = await import('sparkfield/dissolve');
    Math.random = () => 0.5; // The seed. With some, little of the dust has risen by midway.
    const pause = () => new Promise((done) => setTimeout(done, 10));
    /** Returns once the dust is there, and the wipe has barely begun. */
    globalThis.begin = async (options) => {
      globalThis.done = dissolve(card, { duration: 2, ...options });
      const [wipe] = card.getAnimations();
      for (const start = wipe.currentTime; wipe.currentTime === start && !options?.reverse; await pause())
        tick(1, 0.01);
    };
    globalThis.finish = async () => {
      let isDone = false;
      for (void done.then(() => (isDone = true)); !isDone; await pause()) tick(1, 100);
      return [
        getComputedStyle(card).visibility,
        card.getAnimations().length,
        document.querySelectorAll('canvas, [popover]').length,
      ];
    };
    globalThis.dissolve = dissolve;
  });
  return page;
}

test('it starts as the card, goes as dust of its colours, and comes back', async () => {
  const page = await openCard();
  const card = await screenshot(page);
  await page.evaluate(() => begin());
  expect((await screenshot(page)).difference(card, 2)).toBe(0);

  await page.evaluate(() => tick(10, 80));
  const midway = (await screenshot(page)).save('dissolve');
  expect(midway.count(([r, , b], x, y) => y < 60 && b > 100 && b > r + 20)).toBeGreaterThan(100);
  expect(midway.difference(card)).toBeGreaterThan(5000);

  expect(await page.evaluate(() => finish())).toEqual(['hidden', 0, 0]);
  expect((await screenshot(page)).count(isLit)).toBe(0);
  await page.evaluate(() => begin({ reverse: true }));
  expect((await screenshot(page)).count(isLit)).toBe(0);
  expect(await page.evaluate(() => finish())).toEqual(['visible', 0, 0]);
  expect((await screenshot(page)).difference(card, 2)).toBe(0);
});

test('aborting, or turning round, skips to the end and leaves nothing', async () => {
  const page = await openCard();
  const states = await page.evaluate(async () => {
    const controller = new AbortController();
    await begin({ signal: controller.signal });
    controller.abort();
    const aborted = await finish();
    await begin({ reverse: true });
    await begin();
    await begin({ reverse: true });
    return [aborted, await finish()];
  });
  expect(states).toEqual([
    ['hidden', 0, 0],
    ['visible', 0, 0],
  ]);
});

test('a card that is removed on the way settles its promise', async () => {
  const page = await openCard();
  const [, , left] = await page.evaluate(async () => {
    await begin();
    (globalThis.card = card).remove();
    return finish();
  });
  expect(left).toBe(0);
});

test('bad input leaves the card as it is', async () => {
  const page = await openCard();
  await expect(page.evaluate(() => dissolve(null))).rejects.toThrow('element');
  await expect(page.evaluate(() => dissolve(card, { duration: 0 }))).rejects.toThrow('duration');
  expect(await page.evaluate(() => card.style.visibility)).toBe('');
});
