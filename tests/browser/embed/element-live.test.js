import {
  isBlue,
  isLime,
  isRed,
  openEmbedPage,
  openField,
  screenshot,
  square,
  trackHoldings,
  waitForPixels,
} from './support.js';

const tinted = {
  version: 1,
  start: 'source',
  params: { tint: 'red', rate: { default: 60 } },
  view: { size: [2, 2, 0] },
  particles: {
    source: { emit: [{ particle: 'p', rate: { param: 'rate' } }] },
    p: { life: 0.1, look: { sprite: 'square', size: 1, color: { param: 'tint' } } },
  },
};

test('params and stage attributes change with no restart, and go back to their defaults', async () => {
  const page = await openField('src="/tinted.json" clock="manual"', {
    files: { '/tinted.json': JSON.stringify(tinted) },
  });
  const change = async (attributes) => {
    await page.evaluate(async (attributes) => {
      for (const [name, value] of Object.entries(attributes)) {
        if (value === null) field.removeAttribute(name);
        else field.setAttribute(name, value);
      }
      await frames(1);
      field.stage.advance(0.5);
    }, attributes);
    return screenshot(page);
  };
  const settings = () =>
    page.evaluate(() => {
      const { bloom, orbit, maxFps, paused } = field.stage;
      return [bloom, orbit, String(maxFps), paused, events.length];
    });

  const changed = await change({ params: '{ "tint": "lime", "rate": 50 }', background: 'blue' });
  expect([isLime(changed.at(160, 80)), isBlue(changed.at(5, 5))]).toEqual([true, true]);
  await change({ bloom: '{ "strength": 2 }', orbit: '', 'max-fps': '30', paused: '' });
  expect(await settings()).toEqual([{ strength: 2 }, true, '30', true, 1]);
  await page.mouse.move(100, 80);
  await page.mouse.down();
  await page.mouse.move(140, 80);
  await page.mouse.up();
  expect(await page.evaluate(() => field.stage.camera.yaw)).not.toBe(0);
  await page.evaluate(() => (field.stage.camera.yaw = 0));
  const plain = await change({
    params: null,
    background: null,
    bloom: null,
    orbit: null,
    'max-fps': null,
    paused: null,
  });
  expect([isRed(plain.at(160, 80)), plain.count(isBlue)]).toEqual([true, 0]);
  expect(await settings()).toEqual([false, false, 'Infinity', false, 1]);

  const flat = (pixelsPerUnit) => JSON.stringify({ type: 'orthographic', pixelsPerUnit });
  // These take a new stage, which is ready only once its shaders have linked.
  await page.evaluate((camera) => {
    field.setAttribute('camera', camera);
    field.setAttribute('pixel-ratio', '2');
    return new Promise((ready) => field.addEventListener('ready', () => ready(), { once: true }));
  }, flat(20));
  expect((await change({})).bounds(isRed).width).toBe(20);
  expect((await change({ camera: flat(40) })).bounds(isRed).width).toBe(40);
  expect(
    await page.evaluate(() => [
      events,
      field.stage.canvas.width,
      field.shadowRoot.querySelectorAll('canvas').length,
    ]),
  ).toEqual([['ready', 'ready'], 640, 1]);
});

test('finished fires for an effect that ends, not one that is replaced; restart plays it again', async () => {
  const page = await openField('src="/red.json" clock="manual"');
  const seen = await page.evaluate(
    async (brief) => {
      // A play starts only once its shaders have linked, which can take many frames.
      const ready = () => new Promise((done) => field.addEventListener('ready', done, { once: true }));
      const settle = async (change, awaited) => {
        change();
        await awaited;
        await frames(1);
        return events.splice(0);
      };
      return [
        await settle(() => (field.effect = brief), ready()),
        await settle(() => (field.effect = structuredClone(brief))),
        await settle(() => field.stage.advance(1)),
        await settle(() => field.restart(), ready()),
        await settle(() => field.remove()),
      ];
    },
    square('red', { life: 0.5 }),
  );
  expect(seen).toEqual([['ready', 'ready'], [], ['finished'], ['ready'], []]);
});

test('a slow src that has been overtaken neither plays nor fails', async () => {
  const page = await openField('');
  await page.evaluate(async () => {
    const realFetch = fetch;
    const held = [];
    globalThis.fetch = async (url) => {
      if (url === '/blue.json') return realFetch(url);
      const response =
        url === '/red.json' ? new Response(await (await realFetch(url)).text()) : Response.error();
      return new Promise((resolve) => held.push(() => resolve(response)));
    };
    for (const [i, src] of ['/red.json', '/broken.json'].entries()) {
      field.setAttribute('src', src);
      while (held.length <= i) await frames(1);
    }
    field.setAttribute('src', '/blue.json');
    await next(field, 'ready');
    for (const release of held) release();
    await frames(5);
  });
  expect((await waitForPixels(page, isBlue)).count(isRed)).toBe(0);
  expect(await page.evaluate(() => events)).toEqual(['ready', 'ready']);
});

test('it lets clicks through, keeps its play when moved, and comes back after removal', async () => {
  const page = await openField('src="/red.json"');
  const moved = await page.evaluate(async () => {
    const { currentPlay } = field;
    const box = document.createElement('div');
    box.style.cssText = 'position: absolute; left: 200px; top: 100px; width: 100px; height: 120px';
    field.style.cssText = 'position: absolute; inset: 0';
    document.body.append(box);
    box.append(field);
    await frames(3);
    return [field.currentPlay === currentPlay, document.elementFromPoint(250, 160) === box, events];
  });
  expect(moved).toEqual([true, true, ['ready']]);
  expect((await screenshot(page)).bounds(isRed)).toMatchObject({ x: 250, y: 160, width: 50 });

  const removed = await page.evaluate(async () => {
    const element = field;
    const { parentNode, currentPlay } = element;
    element.remove();
    await currentPlay.finished;
    const left = [!!element.stage, !!element.shadowRoot.querySelector('canvas')];
    parentNode.append(element);
    return left;
  });
  expect(removed).toEqual([false, false]);
  await waitForPixels(page, isRed);
});

test('properties set before the definition count, and a second copy of the library is harmless', async () => {
  const page = await openEmbedPage({ body: '<spark-field id="field"></spark-field>' });
  await page.evaluate(async (effect) => {
    Object.assign(field, { effect, params: { tint: 'lime' } });
    await import('sparkfield/element');
    await import('/dist/element.js?again');
  }, tinted);
  await waitForPixels(page, isLime);
});

test('200 rounds of create and remove leave nothing behind', async () => {
  const page = await openEmbedPage({ before: trackHoldings });
  const { start, busy, end, uncollected } = await page.evaluate(async (effect) => {
    const { createStage } = await import('sparkfield');
    await import('sparkfield/element');
    // With the page's own contexts taken, the rounds share one, and so take a fraction of the time.
    const others = [];
    while (others.length < 5) others.push(await createStage(new OffscreenCanvas(1, 1), { clock: 'manual' }));
    const elements = [];
    let busy;
    async function round(i) {
      const element = Object.assign(document.createElement('spark-field'), { effect });
      element.style.width = '16px';
      element.setAttribute('follow', 'pointer');
      elements.push(new WeakRef(element));
      document.body.append(element);
      // A quarter of them go while they are still starting, each at a different moment.
      if (i % 4 === 3) for (let tick = 0; tick < i / 4; tick++) await null;
      else {
        await next(element, 'ready');
        element.stage.advance(0.1);
        busy = holdings();
      }
      element.remove();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await round(0);
    const start = holdings();
    for (let i = 0; i < 200; i++) await round(i);
    const end = holdings();
    await frames(2);
    await gc({ type: 'major', execution: 'async' });
    for (const stage of others) stage.dispose();
    return { start, busy, end, uncollected: elements.filter((element) => element.deref()).length };
  }, tinted);
  expect(busy.listeners).toBeGreaterThan(start.listeners);
  expect(busy.glObjects).toBeGreaterThan(start.glObjects);
  expect(start.memory).toBeGreaterThan(0);
  expect(end).toEqual(start);
  expect(uncollected).toBe(0);
});

test('it waits quietly for the objects that a server could write only as text', async () => {
  const page = await openEmbedPage({
    body: '<spark-field effect="[object Object]" params="[object Object]"></spark-field>',
  });
  await page.evaluate(async (effect) => {
    await import('sparkfield/element');
    const field = document.querySelector('spark-field');
    while (!field.stage && !field.error) await frames(1);
    Object.assign(field, { effect, params: { tint: 'blue' } });
  }, tinted);
  await waitForPixels(page, isBlue);
  expect(await page.evaluate(() => events)).not.toContain('error');
});
