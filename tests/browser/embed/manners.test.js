// What a page can count on in each job of the recipes. Every page here is under the strict policy.
/* global calls, census, fx, realFrame */
import { spy } from '../stage/support.js';
import { isLit, openEmbedPage, screenshot, strictPolicy, waitForPixels } from './support.js';

async function open({ still = false } = {}) {
  const page = await openEmbedPage({
    head: '<script src="/dist/sparkfield.min.js"></script>',
    csp: strictPolicy,
    before: spy,
    viewport: { width: 240, height: 120 },
  });
  if (still) await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  return page;
}

const show = (page, effect) =>
  page.evaluate(async (effect) => {
    globalThis.field = Object.assign(document.createElement('spark-field'), { effect, seed: 1 });
    if (effect === 'bubbles') field.params = { density: 100 };
    document.body.append(field);
    while (!events.length) await new Promise(realFrame);
    globalThis.fx = field.currentPlay;
    if (effect === 'word') fx.morph(Sparkfield.pointsFromText('Hi', { height: 6, colors: ['red'] }));
  }, effect);

/** How many frames are asked for, once all has had time to settle. */
const framesAskedFor = (page) =>
  page.evaluate(async () => {
    const wait = async () => {
      for (let i = 0; i < 4; i++) await new Promise(realFrame);
    };
    await wait();
    const before = calls.frames;
    await wait();
    return calls.frames - before;
  });

const backdrops = ['constellation', 'bubbles', 'word'];

test.each(backdrops)('%s rests while it is off screen, and leaves nothing behind', async (effect) => {
  const page = await open();
  const before = await page.evaluate(() => census());
  await show(page, effect);
  await waitForPixels(page, isLit, 100);
  const listeners = () => page.evaluate(() => census().listeners);
  const onScreen = await listeners();
  expect(await framesAskedFor(page)).toBeGreaterThan(0);
  await page.evaluate(() => void (field.style.marginTop = '900px'));
  expect(await framesAskedFor(page)).toBe(0);
  expect(await listeners()).toBeLessThan(onScreen);
  await page.evaluate(() => void (field.style.marginTop = ''));
  expect(await framesAskedFor(page)).toBeGreaterThan(0);
  await page.evaluate(() => (field.remove(), fx.finished));
  expect(await page.evaluate(() => census())).toEqual(before);
});

test.each([...backdrops, 'snow', 'rain'])(
  'under reduced motion %s is a still, whatever the pointer does',
  async (effect) => {
    const page = await open({ still: true });
    await show(page, effect);
    const picture = await waitForPixels(page, isLit, 100);
    await page.mouse.move(120, 60);
    expect(await framesAskedFor(page)).toBe(0);
    expect((await screenshot(page)).difference(picture)).toBe(0);
  },
);

test('under reduced motion a morph shows at once, and confetti does not', async () => {
  const page = await open({ still: true });
  await show(page, 'word');
  await page.evaluate(() => fx.morph(Sparkfield.pointsFromText('I', { height: 6, colors: ['lime'] })));
  const picture = await waitForPixels(page, ([r, g]) => g > 2 * r + 50, 100);
  expect(picture.bounds().width).toBeLessThan(40);
  expect(await page.evaluate(() => [field.stage.world.time, field.remove()][0])).toBe(0);
  const draws = await page.evaluate(async () => {
    const before = calls.draws;
    await Sparkfield.burst(Sparkfield.presets.confetti, { params: { apart: 1, colors: ['red'] } });
    return calls.draws - before;
  });
  expect(draws).toBe(0);
});

test('emoji confetti from both sides leaves nothing behind', async () => {
  const page = await open();
  const before = await page.evaluate(() => {
    const held = census();
    const params = { sprites: ['🍋'], apart: 1, angle: 20, speed: 5, count: 20 };
    globalThis.done = Sparkfield.burst(Sparkfield.presets.confetti, { params });
    return held;
  });
  await waitForPixels(page, isLit, 100);
  await page.evaluate(() => globalThis.done);
  expect(await page.evaluate(() => [census(), document.body.children.length])).toEqual([before, 0]);
});
