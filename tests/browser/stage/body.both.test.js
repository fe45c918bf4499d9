// A stage on the body fills the viewport, whatever the body's styles.
import { expectNear, openStagePage, redSquare, screenshot } from './support.js';

const isRed = ([red, green]) => red > 200 && green < 60;

async function open(css) {
  const page = await openStagePage({
    head: `<style>html { scrollbar-width: none } body { margin: 8px !important } ${css}</style>`,
    body: '<div id="box" style="height: 3000px"></div>',
  });
  await page.evaluate(async (effect) => {
    globalThis.stage = await createStage(document.body, { clock: 'manual', camera: flat });
    stage.play(effect);
    stage.advance(0.1);
  }, redSquare);
  return page;
}

async function expectCentred(page, change) {
  await page.evaluate(change);
  await page.evaluate(() => frames(4));
  await page.waitForFunction(() => stage.canvas.width === 200 && stage.canvas.height === 160);
  const picture = await screenshot(page, { captureBeyondViewport: false });
  expectNear(picture.bounds(isRed), { x: 100, y: 80, width: 20, height: 20 }, 1);
  expectNear(await page.evaluate(() => stage.toWorld({ x: 130, y: 80 })), [30, 0, 0], 1);
}

test.each([
  'body { transform: translateZ(0) }',
  'body { transform: translateX(10px) scale(0.9) }',
  'body { filter: opacity(1) }',
  'body { will-change: transform }',
  'html { perspective: 500px }',
])('%s', async (css) => {
  const page = await open(css);
  await expectCentred(page, 'scrollTo(0, 500)');
});

test('a transform may come and go, and the canvas does not hold the page open', async () => {
  const page = await open('.moved { transform: translateZ(0) }');
  await expectCentred(page, 'scrollTo(0, 500); document.body.className = "moved"');
  await expectCentred(page, 'document.body.className = ""');
  await expectCentred(page, 'document.styleSheets[1].insertRule("body { scale: 1 }")');
  await expectCentred(page, 'element.style.height = "200px"');
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(216);
});
