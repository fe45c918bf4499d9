// What the element shows while it loads, and what it asks the server for.
import { isBlue, isRed, openEmbedPage, openField, screenshot, square, waitForPixels } from './support.js';

const svg = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><rect width="30" height="30" fill="${color}"/></svg>`;

test('the children stay until the effect takes their place', async () => {
  const page = await openEmbedPage({
    body: `<spark-field id="field" src="/red.json">${svg('blue')}</spark-field>`,
    files: { '/red.json': JSON.stringify(square('red')) },
  });
  await page.evaluate(async () => {
    const { instantiate } = WebAssembly;
    globalThis.release = await new Promise((reached) => {
      WebAssembly.instantiate = (...args) => new Promise(reached).then(() => instantiate(...args));
      void import('sparkfield/element');
    });
  });
  expect((await screenshot(page)).count(isBlue)).toBe(900);
  const drawsOfNextFrame = await page.evaluate(async () => {
    globalThis.release();
    await next(field, 'ready');
    await frames(1);
    return field.stage.stats.drawCalls;
  });
  expect(drawsOfNextFrame).toBe(1);
  expect((await waitForPixels(page, isRed)).count(isBlue)).toBe(0);
});

test('every picture of a src file is looked for beside the file', async () => {
  const image = (name) => ({ image: `${name}.svg` });
  const effect = {
    version: 1,
    start: 'p',
    params: { image: 'red', list: { sprites: [image('listed')] }, none: { sprites: [] } },
    particles: {
      p: { look: { size: 4, sprite: image('plain'), trail: { sprite: image('../trail') } } },
      q: { look: { sprite: { pick: [image('picked'), image('/rooted')] } } },
      r: { look: { sprite: { param: 'list' } } },
      s: { look: { sprite: { param: 'none', otherwise: image('other') } } },
    },
  };
  const wanted = ['/a/b/listed', '/a/b/other', '/a/b/picked', '/a/b/plain', '/a/trail', '/rooted'].map(
    (path) => `${path}.svg`,
  );
  const page = await openField('src="a/b/fx.json"', {
    files: {
      '/a/b/fx.json': JSON.stringify(effect),
      ...Object.fromEntries(wanted.map((path) => [path, svg('red')])),
    },
  });
  expect(await page.evaluate(() => events)).toEqual(['ready']);
  expect([...new Set(page.requests.filter((path) => path.endsWith('.svg')))].sort()).toEqual(wanted);
  await waitForPixels(page, isRed);
});

test('a picture that is only beside the page is found there', async () => {
  const effect = square('white', { look: { sprite: { image: 'flake.svg' }, size: 1 } });
  const page = await openField('src="/a/fx.json"', {
    files: { '/a/fx.json': JSON.stringify(effect), '/flake.svg': svg('red') },
  });
  await waitForPixels(page, isRed);
  expect(page.takeErrors()).toEqual([expect.stringContaining('404')]);
});

test('with no WebGL2, nothing fetches the engine', async () => {
  const page = await openField('src="/red.json"', {
    before: () => (HTMLCanvasElement.prototype.getContext = () => null),
  });
  const codes = await page.evaluate(async (effect) => {
    const { burst, createStage } = await import('sparkfield');
    const calls = [burst(effect, { duration: 1 }), createStage(document.body)];
    return [field.error, ...(await Promise.all(calls.map((call) => call.catch((error) => error))))].map(
      ({ code }) => code,
    );
  }, square('red'));
  expect(codes).toEqual(Array(3).fill('no-webgl2'));

  // A world needs none, and shows which files hold the engine.
  const before = [...page.requests];
  await page.evaluate(async () => void (await (await import('sparkfield')).createWorld()));
  expect(page.requests.filter((path) => !before.includes(path)).sort()).toEqual([
    expect.stringContaining('/chunks/binary-head-'),
    expect.stringContaining('/chunks/binary-tail-'),
    expect.stringContaining('/chunks/start-'),
  ]);
});
