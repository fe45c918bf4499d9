// What a stage on WebGPU loads, and does when things go wrong.
/* global createStage, element, flat, stage */
import {
  bundleScript,
  openEmbedPage,
  isBlue,
  isRed,
  openField,
  square,
  waitForPixels,
} from '../embed/support.js';
import { advance, openStage, openStagePage, redSquare, screenshot, show, single } from '../stage/support.js';

/** Runs before the page. */
function watchDevices() {
  const { requestDevice } = GPUAdapter.prototype;
  window.devices = [];
  GPUAdapter.prototype.requestDevice = async function () {
    if (window.refusesDevices) throw new Error('No device.');
    window.devices.push(await requestDevice.call(this));
    return window.devices.at(-1);
  };
}

async function openWatched() {
  const page = await openStagePage({ before: watchDevices });
  await page.evaluate(async () => {
    window.codes = [];
    const onError = ({ code }) => window.codes.push(code);
    window.stage = await createStage(element, { backend: 'webgpu', clock: 'manual', camera: flat, onError });
  });
  return page;
}

const loadsWebGpu = (page) => page.requests.some((path) => path.includes('webgpu'));

test('only a page that asks for it, and has it, loads it', async () => {
  const plain = await openStage();
  const without = await openStage({ backend: 'webgpu' }, { before: () => delete Navigator.prototype.gpu });
  const asking = await openStage({ backend: 'webgpu' });
  const simulating = await openStage({ backend: 'webgpu', simulate: 'gpu' });
  expect([plain, without, asking].map(loadsWebGpu)).toEqual([false, false, true]);
  expect(
    [asking, simulating].map(({ requests }) => requests.some((path) => /\/compute\b/.test(path))),
  ).toEqual([false, true]);
});

test.each([
  ['no WebGPU', () => delete Navigator.prototype.gpu],
  ['no adapter', () => (GPU.prototype.requestAdapter = async () => null)],
  ['no device', () => (GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error('None.')))],
])('with %s, WebGL2 draws', async (_, before) => {
  const page = await openStage({ backend: 'webgpu' }, { before });
  expect((await show(page, redSquare)).count(isRed)).toBe(400);
  expect(await page.evaluate(() => stage.stats.backend)).toBe('webgl2');
});

test('the element needs no WebGL2 for it, and follows a resize', async () => {
  const page = await openField('src="/red.json" backend="webgpu" style="width: 100px; height: 100px"', {
    before: () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) {
        return kind === 'webgl2' ? null : getContext.call(this, kind);
      };
    },
  });
  expect((await waitForPixels(page, isRed)).bounds(isRed).width).toBe(50);
  await page.$eval('spark-field', (field) => (field.style.cssText = 'width: 200px; height: 200px'));
  await waitForPixels(page, isRed, 100 * 100);
});

test('a canvas that has a WebGL2 context keeps it, and an OffscreenCanvas can be read', async () => {
  const page = await openStagePage();
  const seen = await page.evaluate(async (effect) => {
    const canvases = [new OffscreenCanvas(40, 40), new OffscreenCanvas(40, 40)];
    canvases[0].getContext('webgl2');
    const look = async (canvas) => {
      const stage = await createStage(canvas, { backend: 'webgpu', clock: 'manual' });
      stage.play(effect);
      stage.advance(0.1);
      const pen = new OffscreenCanvas(40, 40).getContext('2d');
      pen.drawImage(canvas, 0, 0);
      return [stage.stats.backend, ...pen.getImageData(20, 20, 1, 1).data];
    };
    return [await look(canvases[0]), await look(canvases[1])];
  }, square('red'));
  expect(seen).toEqual([
    ['webgl2', 255, 0, 0, 255],
    ['webgpu', 255, 0, 0, 255],
  ]);
});

test('a lost device is replaced, with the particles and their pictures', async () => {
  const page = await openWatched();
  const before = await show(page, single({ sprite: { text: 'A' }, size: 80, color: 'blue' }));
  expect(before.count(isBlue)).toBeGreaterThan(500);
  await page.evaluate(() => window.devices[0].destroy());
  await page.waitForFunction(() => window.devices.length === 2 && stage.stats.frames > 1);
  expect((await advance(page, 0)).difference(before)).toBe(0);
  expect(await page.evaluate(() => window.codes)).toEqual([]);
});

test.each([
  [
    'a device that is lost for good',
    'gpu-failed',
    () => ((window.refusesDevices = true), window.devices[0].destroy()),
  ],
  [
    'a shader that does not compile',
    'gpu-failed',
    () => {
      const { createShaderModule } = GPUDevice.prototype;
      GPUDevice.prototype.createShaderModule = function ({ code }) {
        return createShaderModule.call(this, { code: `${code} nonsense` });
      };
    },
  ],
  [
    'a refused buffer',
    'gpu-failed',
    () => {
      const { createBuffer } = GPUDevice.prototype;
      GPUDevice.prototype.createBuffer = function (options) {
        return createBuffer.call(this, { ...options, size: 2 ** 40 });
      };
    },
  ],
])('%s gives one error, and the world plays on', async (_, code, sabotage) => {
  const page = await openWatched();
  await page.evaluate(sabotage);
  await show(page, redSquare);
  await page.waitForFunction(() => window.codes.length);
  for (let frame = 0; frame < 3; frame++) await advance(page, 1);
  expect(await page.evaluate(() => [window.codes, Math.floor(stage.world.time), stage.world.count])).toEqual([
    [code],
    3,
    1,
  ]);
});

test('disposing gives the device back, and leaves nothing', async () => {
  const page = await openWatched();
  await show(page, redSquare);
  const left = await page.evaluate(async () => {
    stage.dispose();
    const { reason } = await window.devices[0].lost;
    await frames(3);
    return [reason, window.devices.length, window.codes, element.children.length];
  });
  expect(left).toEqual(['destroyed', 1, [], 0]);
  expect((await screenshot(page)).count()).toBe(0);
});

test('a steady frame makes no buffer, texture or pipeline', async () => {
  const page = await openStage({ backend: 'webgpu', bloom: true });
  await show(page, redSquare);
  const made = await page.evaluate(() => {
    const made = [];
    for (const name of ['createBuffer', 'createTexture', 'createRenderPipeline', 'createShaderModule'])
      GPUDevice.prototype[name] = () => made.push(name);
    for (let frame = 0; frame < 5; frame++) stage.advance(1 / 60);
    return made;
  });
  expect(made).toEqual([]);
});

test.each([
  [
    'the element',
    `import 'sparkfield/element';
    main.innerHTML = '<spark-field backend="webgpu" simulate="gpu" style="height: 100px"></spark-field>';
    main.firstChild.addEventListener('ready', ({ target }) => (globalThis.stage = target.stage));
    main.firstChild.effect = effect;`,
  ],
  [
    'React',
    `import { createRoot } from 'react-dom/client';
    import { SparkField } from 'sparkfield/react';
    createRoot(main).render(
      <SparkField effect={effect} backend="webgpu" simulate="gpu" style={{ height: 100 }} onReady={(stage) => (globalThis.stage = stage)} />,
    );`,
  ],
])('%s draws and simulates with it', async (_, source) => {
  const app = await bundleScript(
    `const main = document.querySelector('main'), effect = ${JSON.stringify(square('red'))}; ${source}`,
  );
  const page = await openEmbedPage({
    head: '<script type="module" src="/app.js"></script>',
    body: '<main></main>',
    files: { '/app.js': app },
  });
  await page.waitForFunction(() => globalThis.stage?.stats.gpuBytes);
  await waitForPixels(page, isRed);
  expect(await page.evaluate(() => [stage.stats.backend, stage.stats.kinds[0].runsOn])).toEqual([
    'webgpu',
    'gpu',
  ]);
});
