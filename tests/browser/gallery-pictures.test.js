// The code that a page of the gallery gives draws what that page drew, pixel for pixel.
/* global demo, stage */
import * as presets from 'sparkfield/presets';
import { copy, open, prefersStill, slide, turn } from './gallery-page.js';
import { screenshot } from './harness/index.js';
import { openSnippet, stepSnippet } from './snippet-page.js';

const skip = (page, steps) => page.evaluate((steps) => demo.skip(steps / 60), steps);

/** The picture with nothing over it, and a viewport of its size. */
async function seenOn(page) {
  await page.addStyleTag({ content: 'body > :not(#stage) { visibility: hidden }' });
  const viewport = await page.$eval('#stage', ({ clientWidth: width, clientHeight: height }) => ({
    width,
    height,
  }));
  return { viewport, picture: await screenshot(await page.$('#stage')) };
}

/** The visitor's values are in the address, so a reload starts with them, as the code does. */
async function reload(page) {
  await page.waitForFunction(() => location.hash);
  await page.reload();
  await page.waitForFunction('window.demo');
}

async function expectPicture(site, { picture }) {
  expect((await screenshot(site)).difference(picture, 2)).toBe(0);
}

test('both forms give the picture, with its backdrop and camera', async () => {
  const page = await open('sparks');
  await turn(page);
  const forms = [await copy(page, 'Script tag'), await copy(page, 'Module')];
  await skip(page, 30);
  const seen = await seenOn(page);
  for (const form of forms) {
    const site = await openSnippet(form, seen.viewport);
    await stepSnippet(site, 30);
    await expectPicture(site, seen);
  }
});

test.each([
  ['glow', 'width'],
  ['sparkle', 'rate'],
  ['snowdrift', 'size'],
])('the code for %s has its elements, and the tuning', async (name, control) => {
  const page = await open(name);
  await slide(page, control, 'End');
  await reload(page);
  const code = await copy(page, 'Script tag');
  await skip(page, 20);
  const seen = await seenOn(page);
  const site = await openSnippet(code, seen.viewport);
  await stepSnippet(site, 20);
  await expectPicture(site, seen);
});

test.each([
  ['explosion', 'debris'],
  ['slash', 'arc'],
  ['impact', 'sparks'],
  ['muzzleFlash', 'length'],
])('the code for %s gives the second play too, with the tuning', async (name, control) => {
  const page = await open(name);
  await slide(page, control, 'End');
  await reload(page);
  const code = await copy(page, 'Script tag');
  const { steps, value } = await page.evaluate((control) => {
    const { fx } = demo;
    const { render } = demo.stage;
    demo.stage.render = () => {}; // Only the last frame is worth drawing.
    let steps = 0;
    for (; demo.fx === fx; steps++) demo.skip(1 / 60);
    demo.stage.render = render;
    return { steps, value: demo.fx.params[control] };
  }, control);
  expect(value).toBe(presets[name].params[control].max);
  await skip(page, 2);
  const seen = await seenOn(page);

  const timer = '((replay, period) => Object.assign(window, { replay, period }))(';
  const site = await openSnippet(code.replace('setInterval(', timer), seen.viewport);
  expect(Math.abs((await site.evaluate('period')) * 0.06 - steps)).toBeLessThan(1.1);
  await stepSnippet(site, steps - 1);
  await site.evaluate('replay()');
  await stepSnippet(site, 3);
  await expectPicture(site, seen);
});

test('the code for the mosaic gives its picture, and the next one after a click', async () => {
  const page = await open('mosaic');
  const code = await copy(page, 'Module');
  await skip(page, 90);
  const first = await seenOn(page);
  await page.mouse.click(200, 300);
  await skip(page, 90);
  const second = await seenOn(page);
  expect(second.picture.difference(first.picture, 40)).toBeGreaterThan(10_000);

  const site = await openSnippet(code, first.viewport);
  await stepSnippet(site, 90);
  await expectPicture(site, first);
  await site.mouse.click(200, 300);
  await stepSnippet(site, 90);
  await expectPicture(site, second);
});

test('a typed label stays text in the code, and the glow runs round it', async () => {
  const page = await open('glow');
  await page.click('[name=text]', { count: 3 });
  await page.keyboard.sendCharacter('<b>');
  const site = await openSnippet(await copy(page, 'Script tag'), { width: 500, height: 300 });
  const { text, spare } = await site.$eval('#button', ({ textContent: text, offsetWidth }) => {
    stage.advance(0.1);
    const reaches = [];
    for (let step = 0; step < 150; step++) {
      stage.world.step(1 / 60);
      reaches.push(50 * stage.world.read({ particle: 'head' })[0].position[0]);
    }
    return { text, spare: Math.max(...reaches) - offsetWidth / 2 };
  });
  expect([text, Math.abs(spare) < 2]).toEqual(['<b>', true]);
});

test.each(['impact', 'muzzleFlash'])('the still of %s has its flash', async (name) => {
  const page = await open(name, { before: prefersStill });
  await skip(page, 0);
  const isFiery = ([red, green, blue]) => red > 200 && green > 130 && blue < red - 40;
  expect((await seenOn(page)).picture.count(isFiery)).toBeGreaterThan(300);
});
