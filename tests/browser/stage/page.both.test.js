// A stage as a guest on someone's page.
import { advance, expectNear, openPage, openStage, openStagePage } from './support.js';
import { redSquare, screenshot, show, single } from './support.js';

const flood = single({ sprite: 'square', size: 1000, color: 'red' });
const letter = single({ sprite: { text: 'T' }, size: 60, color: 'lime' });

test('it stays inside its element, moves nothing, lets clicks through and leaves no trace', async () => {
  const body = `<div id="box" style="margin: 20px; padding: 10px; width: 100px">
    <button style="display: block; height: 40px">Buy</button></div>`;
  const page = await openStagePage({ body });
  const layout = () =>
    page.$$eval('div, button', (all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const markup = () => page.evaluate(() => [element.style.cssText, element.innerHTML]);
  const before = [await layout(), await markup()];

  await page.evaluate(async () => {
    globalThis.stage = await createStage(element, { clock: 'manual', camera: flat });
    document.querySelector('button').onclick = () => (document.title = 'Bought');
  });
  expectNear((await show(page, flood)).bounds(), { left: 20, top: 20, width: 120, height: 60 }, 0);
  expect(await layout()).toEqual(before[0]);
  await page.mouse.click(40, 50);
  expect(await page.title()).toBe('Bought');

  await page.evaluate(() => (stage.dispose(), stage.dispose()));
  expect([await layout(), await markup()]).toEqual(before);
});

test('it follows resizes, down to nothing and back, with no restart', async () => {
  const page = await openStage({ bloom: { strength: 0 } });
  await show(page, redSquare);
  const time = await page.evaluate(() => stage.world.time);
  const restyle = async (css) => {
    await page.evaluate(
      async (css) => ((element.style.cssText += css), await frames(2), stage.render()),
      css,
    );
    return (await screenshot(page)).bounds();
  };
  expectNear(await restyle('width: 100px; height: 60px'), { x: 50, y: 30, width: 20, height: 20 }, 0);
  expect(await restyle('width: 0')).toBeUndefined();
  expect(await restyle('width: 180px; display: none')).toBeUndefined();
  expectNear(await restyle('display: block'), { x: 90, y: 30, width: 20, height: 20 }, 0);
  expect(await page.evaluate(() => [stage.world.time, stage.world.stats.born])).toEqual([time, 1]);
});

test.each([1, 2, 3])('it is sharp and the same CSS size at a pixel ratio of %i', async (ratio) => {
  // A canvas with no CSS size is the hard case: its pixel size is its layout size.
  const body = '<canvas id="box" width="120" height="80" style="display: block"></canvas>';
  const page = await openStage({}, { body, viewport: { deviceScaleFactor: ratio } });
  const picture = await show(page, redSquare);
  const sizes = await page.evaluate(
    async () => (await frames(3), [element.clientWidth, element.width, element.height]),
  );
  expect(sizes).toEqual([120, 120 * ratio, 80 * ratio]);
  expectNear(picture.bounds(), { x: 60 * ratio, width: 20 * ratio }, 0);
  expect(picture.count(([red]) => red > 250)).toBe(picture.count());
});

test('40 stages all draw, and cost the page none of its own contexts', async () => {
  const page = await openStagePage({ body: '<div id="box" style="display: flex; flex-wrap: wrap"></div>' });
  const hostLost = await page.evaluate(async (effect) => {
    const host = document.createElement('canvas').getContext('webgl2');
    for (let i = 0; i < 40; i++) {
      const cell = element.appendChild(document.createElement(i % 2 ? 'canvas' : 'div'));
      cell.style.cssText = `width: 25px; height: ${i % 8 ? 20 : 32}px`;
      const stage = await createStage(cell, {
        clock: 'manual',
        camera: flat,
        bloom: i % 3 === 0 && { strength: 0 },
      });
      effect.particles.p.look = { sprite: 'square', size: 6, color: `rgb(255 ${6 * i} 0)` };
      stage.play(structuredClone(effect), { position: [0, 4, 0] });
      stage.advance(0.05);
    }
    await frames(2);
    return host.isContextLost();
  }, redSquare);
  const picture = await screenshot(page);
  for (let i = 0; i < 40; i++) {
    const [x, y] = [12 + 25 * (i % 8), 32 * Math.floor(i / 8) + (i % 8 ? 10 : 16)];
    expectNear(picture.at(x, y - 4), [255, 6 * i, 0]);
    expectNear(picture.at(x, y + 4), [0, 0, 0]);
  }
  expect(hostLost).toBe(false);
});

test('after a lost context is restored, every stage draws again, textures and bloom included', async () => {
  const page = await openStagePage({
    before() {
      const { getContext } = HTMLCanvasElement.prototype;
      globalThis.contexts = new Set();
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (kind === 'webgl2') globalThis.contexts.add(context);
        return context;
      };
    },
  });
  await page.evaluate(async (letter) => {
    globalThis.stages = [];
    // The fifth is drawn in the shared context.
    for (let i = 0; i < 5; i++)
      globalThis.stages.push(await createStage(element, { clock: 'manual', camera: flat, bloom: true }));
    for (const [stage, x] of [
      [globalThis.stages[0], -50],
      [globalThis.stages[4], 50],
    ]) {
      await stage.world.load(letter);
      stage.play(letter, { position: [x, 0, 0] });
      stage.advance(0.05);
    }
  }, letter);
  const before = await screenshot(page);
  expect([before.at(50, 80)[1], before.at(150, 80)[1]]).toEqual([255, 255]);

  await page.evaluate(async () => {
    for (const gl of globalThis.contexts) {
      const next = (type) =>
        new Promise((resolve) => gl.canvas.addEventListener(type, () => setTimeout(resolve)));
      const extension = gl.getExtension('WEBGL_lose_context');
      extension.loseContext();
      for (const stage of globalThis.stages) stage.render();
      await next('webglcontextlost');
      globalThis.stages[4].canvas.getContext('2d').clearRect(0, 0, 200, 160);
      extension.restoreContext();
      await next('webglcontextrestored');
    }
  });
  expect((await screenshot(page)).difference(before, 0)).toBe(0);
});

test('it draws from a worker, on an OffscreenCanvas, with text and images', async () => {
  const pixel = await (
    await openPage({ body: '<p style="margin: 0; height: 240px; background: blue">' })
  ).screenshot();
  const worker = `
    import { createStage } from '/dist/index.js';
    onmessage = async ({ data: { canvas, camera, effects } }) => {
      const stage = await createStage(canvas, { camera, onFrame: () => stage.world.time > 0.1 && (stage.pause(), postMessage('drawn')) });
      stage.resize(200, 160, 2);
      for (const effect of effects) await stage.world.load(effect);
      effects.forEach((effect, i) => stage.play(effect, { position: stage.toWorld({ x: 50 + 100 * i, y: 40 }) }));
    };`;
  const page = await openStagePage({
    body: '<canvas id="box" style="display: block; width: 200px; height: 160px"></canvas>',
    files: { '/worker.js': worker, '/blue.png': Buffer.from(pixel) },
  });
  const effects = [letter, single({ sprite: { image: '/blue.png' }, size: 20 })];
  await page.evaluate(async (effects) => {
    const canvas = element.transferControlToOffscreen();
    const worker = new Worker('/worker.js', { type: 'module' });
    worker.postMessage({ canvas, camera: flat, effects }, [canvas]);
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    await frames(10);
  }, effects);
  const picture = await screenshot(page);
  expectNear(picture.at(50, 40), [0, 255, 0]);
  expectNear(picture.at(150, 40), [0, 0, 255]);
});

test('it breaks no strict content security policy', async () => {
  const script = `
    import { createStage } from '/dist/index.js';
    globalThis.ready = createStage(document.body, { clock: 'manual', bloom: true, orbit: true, camera: { pixelsPerUnit: 1, type: 'orthographic' } });`;
  const page = await openPage({
    csp: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'",
    body: '<script type="module" src="/main.js"></script>',
    files: { '/main.js': script },
  });
  await page.evaluate(async () => void (globalThis.stage = await globalThis.ready));
  expectNear((await show(page, letter)).at(160, 120), [0, 255, 0]);
});

test('with no WebGL2 there is one clear error, and the page is as it was', async () => {
  const page = await openStagePage({
    before: () => void (HTMLCanvasElement.prototype.getContext = () => null),
  });
  const [error, children] = await page.evaluate(async () => [
    await createStage(element).catch(({ name, code, message }) => ({ name, code, message })),
    element.children.length,
  ]);
  expect(error).toEqual({
    name: 'SparkfieldError',
    code: 'no-webgl2',
    message: expect.stringContaining('acceleration'),
  });
  expect(children).toBe(0);
});

test("a user's canvas is given back clear, and can be used again", async () => {
  const page = await openStage({}, { body: '<canvas id="box" width="200" height="160"></canvas>' });
  await show(page, flood);
  expect(await page.evaluate(() => (stage.dispose(), element.outerHTML))).toBe(
    '<canvas id="box" width="200" height="160"></canvas>',
  );
  expect((await screenshot(page)).count()).toBe(0);
  await page.evaluate(async (effect) => {
    globalThis.stage = await createStage(element, { clock: 'manual', camera: flat });
    stage.play(effect);
  }, redSquare);
  expect((await advance(page, 0.05)).count()).toBe(400);
});
