/* global events */
import { differs, isLit, open, screenshot, waitForPixels } from '../in-browser.js';

export const fieldOf = async (page) => {
  await page.waitForFunction(() => events.includes('ready'));
  return page.$('spark-field');
};
const near = (color) => (pixel) => !differs(pixel, color, 20);

/** It lies behind its section, at one density on a phone and a wide screen. */
async function constellation(hero) {
  const page = await open(hero, { viewport: { width: 360, height: 300 } });
  const field = await fieldOf(page);
  for (const width of [360, 1400]) {
    await page.setViewport({ width, height: 300 });
    const density = await field.evaluate(async ({ stage, clientWidth, clientHeight }) => {
      await frames(3);
      const { size } = stage.world.view;
      const shown = stage.world
        .read()
        .filter(({ position }) => size.every((side, i) => Math.abs(position[i]) <= side / 2));
      return (shown.length * 500 ** 2) / clientWidth / clientHeight;
    });
    // On the phone it is a random 20 or so.
    expect(Math.abs(Math.log(density / 50))).toBeLessThan(width > 500 ? 0.5 : 1.4);
  }
  const isDrawn = (pixel, x, y) => x > 500 && y < 250 && differs(pixel, [10, 16, 48], 10);
  expect((await screenshot(page)).count(isDrawn)).toBeGreaterThan(2000); // The dots alone are under 1,000.
  await page.click('a');
  expect(await page.evaluate(() => location.hash)).toBe('#start');
  await page.waitForFunction((field) => field.stage.world.pointer, {}, field);
}

/** It comes from both sides in the given colours, and as emoji. */
async function confetti(module) {
  const page = await open(module, { viewport: { width: 900, height: 500 } });
  await page.addStyleTag({ content: 'button { opacity: 0; margin: 400px 0 0 250px }' });
  await page.click('#brand');
  const picture = await waitForPixels(page, isLit, 2000);
  const [left, right] = [(x) => x < 450, (x) => x >= 450].map((half) =>
    picture.count((pixel, x) => half(x) && isLit(pixel)),
  );
  expect(Math.abs(left - right) / (left + right)).toBeLessThan(0.3);
  expect(picture.count(([r, g, b]) => r > 150 && g < 0.4 * r && b < 0.7 * r)).toBe(0); // No red of the preset's own.
  await page.waitForFunction(() => !document.querySelector('canvas'));
  await page.click('#emoji');
  await waitForPixels(page, ([r, g, b]) => r > 200 && g > 170 && b < 110, 100);
}

/** It turns into an emoji of another count, with its colours. */
async function word(html) {
  const page = await open(html, { viewport: { width: 400, height: 200 } });
  const field = await fieldOf(page);
  const settle = () =>
    field.evaluate(({ stage, currentPlay }) => {
      stage.advance(3);
      return { count: currentPlay.count, width: currentPlay.bounds.size[0], plays: stage.world.playing };
    });
  const letters = await settle();
  expect(letters.width).toBeCloseTo(15, 0);
  await page.mouse.click(1, 1);
  const fox = await settle();
  expect([fox.width < 8, Math.abs(fox.count - letters.count) > 500, fox.plays]).toEqual([true, true, 1]);
  expect((await screenshot(page)).count(([r, g, b]) => r > 150 && g > 50 && b < 50)).toBeGreaterThan(3000);
  await page.close();
}

/** It has its true colours on a white page, and turns into a word under the pointer. */
async function logo(module) {
  const page = await open(module, { viewport: { width: 480, height: 260 } });
  expect((await waitForPixels(page, near([255, 184, 0]), 300)).count(near([10, 37, 64]))).toBeGreaterThan(
    3000,
  );
  await page.mouse.move(100, 100);
  expect((await waitForPixels(page, near([99, 91, 255]), 3000)).count(near([255, 184, 0]))).toBe(0);
}

export default {
  'A constellation behind a hero section': constellation,
  'Confetti in your colours, from both sides': confetti,
  async 'Confetti, from canvas-confetti'(module) {
    const page = await open(module);
    await page.click('button');
    await waitForPixels(page, (pixel, x, y) => y > 40 && isLit(pixel));
  },
  async 'A word or logo that turns into another'(html, module) {
    await word(html);
    await logo(module);
  },
};
