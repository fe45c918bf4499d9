// Plays on elements and text, and the layer above the page.
/* global field, go, pill, saved, words */
import { isRed, openField, square, waitForPixels } from '../embed/support.js';
import { advance, emitting, expectNear, isLit, openStage, screenshot } from './support.js';

const body = `<div id="box" style="position: relative; width: 200px; height: 160px; font: 20px/30px monospace; color: transparent">
  <div id="pill" style="position: absolute; left: 20px; top: 100px; width: 120px; height: 40px; border-radius: 20px"></div>
  <span id="words">aaaa bbbb cccc dddd eeee</span></div>`;
const spray = (shape) =>
  emitting(
    { rate: 60000, shape: { type: 'target', ...shape } },
    { life: 0.1, space: 'local', look: { sprite: 'square', size: 2, color: 'red' } },
  );

test('a play lies on an element’s rounded edge, through changes of layout and a restore', async () => {
  const page = await openStage({}, { body });
  await page.evaluate((effect) => void stage.play(effect, { on: pill }), spray({ surface: true }));
  const picture = await advance(page, 0.2);
  expectNear(picture.bounds(), { left: 19, top: 99, width: 122, height: 42 });
  expect([picture.at(80, 100), picture.at(80, 120), picture.at(21, 101)].map(isLit)).toEqual([
    true,
    false,
    false,
  ]);

  await page.evaluate(() => {
    globalThis.saved = stage.world.snapshot();
    pill.style.cssText += 'top: 10px; width: 60px';
  });
  expectNear((await advance(page, 0.2)).bounds(), { left: 19, top: 9, width: 62, height: 42 });
  await page.evaluate(() => stage.world.restore(saved));
  expectNear((await advance(page, 0.2)).bounds(), { left: 19, top: 9, width: 62, height: 42 });
  await page.evaluate(() => void (pill.hidden = true));
  expect((await advance(page, 0.02)).count()).toBe(0);
});

test('a play on a range covers each of its lines, and nothing between', async () => {
  const page = await openStage({}, { body });
  const lines = await page.evaluate((effect) => {
    const on = new Range();
    on.setStart(words.firstChild, 10);
    on.setEnd(words.firstChild, 19);
    stage.play(effect, { on });
    return [...on.getClientRects()].filter(({ width }) => width > 20).map((rect) => rect.toJSON());
  }, spray());
  const picture = await advance(page, 0.2);
  expect(lines).toHaveLength(2);
  for (const { left, top, bottom } of lines)
    expectNear(
      picture.bounds((pixel, x, y) => isLit(pixel) && y > top - 2 && y < bottom + 1),
      { left, top },
      3,
    );
  expect(isLit(picture.at(lines[1].left + 10, lines[0].top + 10))).toBe(false);
});

test('the front layer lies above a modal dialog, takes no clicks, and goes with its element', async () => {
  const page = await openField('src="/red.json" layer="front" on="#go"', {
    body: `<dialog style="width: 200px; height: 100px; background: white"><button id="go" onclick="this.title = 'hit'" style="margin: 30px 70px">Go</button></dialog>
      <spark-field id="field" src="/red.json" layer="front" on="#go"></spark-field>`,
    files: { '/red.json': JSON.stringify(square('red')) },
  });
  await page.evaluate(() => document.querySelector('dialog').showModal());
  const { x, y, width, height } = await (await page.$('#go')).boundingBox();
  expectNear((await waitForPixels(page, isRed, 2400)).bounds(isRed), {
    x: x + width / 2,
    y: y + height / 2,
    width: 50,
  });
  await page.click('#go');
  expect(await page.evaluate(() => [go.title, field.offsetHeight])).toEqual(['hit', 0]);
  await page.evaluate(() => field.remove());
  await page.waitForFunction(() => !document.querySelector('canvas, [popover]'));
  expect((await screenshot(page)).count(isRed)).toBe(0);
});
