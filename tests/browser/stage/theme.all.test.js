/* global saved */
import { isBlue, isLime, isRed, openField, square, waitForPixels } from '../embed/support.js';
import { advance, differs, emitting, openStage, screenshot, show, single } from './support.js';

const style = (page, css) => page.evaluate((css) => void (element.style.cssText += css), css);
const tile = (color) => single({ sprite: 'square', size: 40, color });
const middle = (picture) => picture.at(100, 80).slice(0, 3);

test('each kind of colour is the browser’s, in an effect and in a parameter, and follows a theme', async () => {
  const page = await openStage();
  await page.evaluate(() =>
    element.insertAdjacentHTML('beforeend', '<div style="width: 20px; height: 20px"></div>'),
  );
  const colors = [
    'var(--brand)',
    'currentColor',
    'color-mix(in oklab, var(--brand) 60%, white)',
    'var(--none, teal)',
  ];
  if (await page.evaluate(() => CSS.supports('color', 'light-dark(red, red)')))
    colors.push('light-dark(gold, purple)');
  for (const [k, color] of colors.entries()) {
    await style(page, '--brand: #635bff; color: tomato; color-scheme: light');
    await page.evaluate((color) => void (element.querySelector('div').style.background = color), color);
    const first = await (k % 2
      ? show(page, { ...tile({ param: 'tint' }), params: { tint: 'red' } }, { params: { tint: color } })
      : show(page, tile(color)));
    await style(page, '--brand: seagreen; color: skyblue; color-scheme: dark');
    for (const picture of [first, await advance(page, 0)])
      expect([color, differs(picture.at(100, 80), picture.at(10, 10), 2)]).toEqual([color, false]);
  }
});

test('curves, ramps and a background follow it too', async () => {
  const page = await openStage({ background: 'var(--paper)' });
  await style(page, '--brand: red; --paper: white');
  const stops = [
    [0, 'var(--brand)'],
    [1, 'var(--brand)'],
  ];
  for (const look of [{ color: { overLife: stops } }, { ramp: ['var(--brand)', 'var(--brand)'] }]) {
    await style(page, '--brand: red; --paper: white');
    const effect = emitting({ count: 1 }, { life: 100, look: { sprite: 'square', size: 40, ...look } });
    expect(middle(await show(page, effect))).toEqual([255, 0, 0]);
    await style(page, '--brand: blue; --paper: lime');
    const picture = await advance(page, 0);
    expect([middle(picture), picture.at(5, 5).slice(0, 3)]).toEqual([
      [0, 0, 255],
      [0, 255, 0],
    ]);
  }
});

test('a variable that is not set is refused, and one that goes keeps its colour', async () => {
  const page = await openStage();
  await expect(show(page, tile('var(--brand)'))).rejects.toThrow('--brand');
  await style(page, '--brand: red');
  await show(page, tile('var(--brand)'));
  await page.evaluate(() => element.style.removeProperty('--brand'));
  expect(middle(await advance(page, 0.1))).toEqual([255, 0, 0]);
});

test('a restore does not bring an old theme back', async () => {
  const page = await openStage();
  await style(page, '--brand: red');
  await show(page, tile('var(--brand)'));
  await page.evaluate(() => void (globalThis.saved = stage.world.snapshot()));
  await style(page, '--brand: blue');
  await advance(page, 0.1);
  await page.evaluate(() => stage.world.restore(saved));
  expect(middle(await advance(page, 0))).toEqual([0, 0, 255]);
});

test('an element that is paused follows a style sheet that changes', async () => {
  const page = await openField('src="/brand.json" paused style="width: 200px; height: 160px"', {
    files: {
      '/brand.json': JSON.stringify(square('var(--brand)')),
      '/page.css': ':root { --brand: red } .dark { --brand: lime }',
    },
  });
  await waitForPixels(page, isRed);
  await page.evaluate(() => document.body.classList.add('dark'));
  await waitForPixels(page, isLime);
  await page.evaluate(() => document.styleSheets[0].insertRule('body.dark { --brand: blue }'));
  await waitForPixels(page, isBlue);
  expect((await screenshot(page)).count(isLime)).toBe(0);
});
