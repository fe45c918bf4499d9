// A browser has only so many WebGL contexts, and takes them back when it likes.
/* global burst, bursts */
import { isRed, square, waitForPixels } from '../embed/support.js';
import { advance, expectNear, openStagePage, redSquare } from './support.js';

/** Runs before the page. Keeps every context in `contexts`, so none is collected. */
function keepContexts() {
  const { getContext } = HTMLCanvasElement.prototype;
  globalThis.contexts = new Set();
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    const context = getContext.call(this, kind, ...rest);
    if (context && kind === 'webgl2') globalThis.contexts.add(context);
    return context;
  };
  globalThis.loseAll = () => {
    for (const gl of globalThis.contexts) gl.getExtension('WEBGL_lose_context')?.loseContext();
  };
}

async function open() {
  const page = await openStagePage({ before: keepContexts });
  await page.evaluate(async () => void (globalThis.burst = (await import('sparkfield')).burst));
  return page;
}

test("bursts and stages that come and go never cost the page's own canvas its context", async () => {
  const page = await open();
  const seen = await page.evaluate(
    async (brief) => {
      const host = document.createElement('canvas').getContext('webgl2');
      for (let i = 0; i < 20; i++) {
        await burst(brief);
        (await createStage(element)).dispose();
      }
      const made = globalThis.contexts.size - 1;
      // A canvas that the page has had in hand may have its listeners, so it serves no other stage.
      const canvases = new Set();
      for (let i = 0; i < 20; i++) {
        const stage = await createStage(element);
        canvases.add(stage.canvas);
        stage.dispose();
      }
      return { made, canvases: canvases.size, hostLost: host.isContextLost() };
    },
    square('red', { life: 0.01 }),
  );
  expect(seen).toEqual({ made: 1, canvases: 20, hostLost: false });
});

test('a new stage joins no dead context, shared or spare', async () => {
  const page = await open();
  await page.evaluate(async (effect) => {
    const make = (target) => createStage(target, { clock: 'manual', camera: flat });
    const old = [];
    for (let i = 0; i < 5; i++) old.push(await make(document.createElement('div')));
    old[0].dispose();
    globalThis.loseAll();
    for (let i = 0; i < 6; i++) {
      globalThis.stage = await make(element);
      stage.play(effect, { position: [30 * i - 75, 0, 0] });
      stage.advance(0.05);
    }
  }, redSquare);
  expect((await advance(page, 0)).count(isRed)).toBe(6 * 400);
});

test.each([
  ['its context is lost', 'loseAll()'],
  ['its overlay is taken off the page', 'document.querySelector("spark-burst").remove()'],
  ['its tab is hidden', 'Object.defineProperty(document, "hidden", { value: true, configurable: true })'],
])('a burst ends when %s, and the next one shows', async (_, mishap) => {
  const page = await open();
  const start = (x) =>
    page.evaluate(
      (effect, x) => void (globalThis.bursts = [burst(effect, { at: { x, y: 80 } })]),
      square('red', { life: 600 }),
      x,
    );
  await start(50);
  await waitForPixels(page, isRed);
  await page.evaluate(`void ${mishap}`);
  await page.evaluate(async () => {
    document.dispatchEvent(new Event('visibilitychange'));
    await bursts[0];
    delete document.hidden;
  });
  await start(150);
  expectNear((await waitForPixels(page, isRed)).bounds(isRed), { x: 150, width: 50 });
});
