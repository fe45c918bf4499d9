import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { SparkField } from 'sparkfield/react';
import {
  bundleScript,
  isBlue,
  isRed,
  openEmbedPage,
  square,
  trackHoldings,
  waitForPixels,
} from './support.js';

// React's development build, in which strict mode runs every effect twice and a mismatch is an error.
const app = await bundleScript(`
  import { StrictMode } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot, hydrateRoot } from 'react-dom/client';
  import { SparkField } from 'sparkfield/react';

  // Made anew at each render, as inline objects and callbacks are.
  const App = ({ props }) => (
    <SparkField
      {...structuredClone(props)}
      onReady={(stage, play) => (events.push('ready'), Object.assign(globalThis, { stage, play }))}
      onFinished={() => events.push('finished')}
      onFrame={(...args) => globalThis.onFrame?.(props['aria-label'], ...args)}
      onError={(error) => events.push(error.path)}
    />
  );
  const tree = (props) => <StrictMode>{props && <App props={props} />}</StrictMode>;
  let root;
  globalThis.hydrate = (props) => void (root = hydrateRoot(document.querySelector('main'), tree(props)));
  globalThis.render = (props) => {
    root ??= createRoot(document.querySelector('main'));
    flushSync(() => root.render(tree(props)));
  };
`);

const props = {
  effect: square('red'),
  style: { height: 100 },
  'aria-label': 'A square',
  children: 'Fallback',
};

const openApp = (html = '') =>
  openEmbedPage({
    head: '<script type="module" src="/app.js"></script>',
    body: `<main>${html}</main>`,
    files: { '/app.js': app },
    before: trackHoldings,
  });

test('it hydrates in strict mode to one canvas and one loop, and restarts only for a different effect', async () => {
  const html = renderToString(createElement(SparkField, props));
  expect(html).toMatch(/^<div aria-label="A square" [^>]*><\/div>$/);
  const page = await openApp(html);
  const summary = () =>
    page.evaluate(() => [
      events,
      document.querySelectorAll('canvas').length,
      holdings().frameCallbacks,
      stage.background,
    ]);
  await page.evaluate((props) => hydrate(props), props);
  await waitForPixels(page, isRed);
  expect(await summary()).toEqual([['ready'], 1, 1, 'transparent']);

  await page.evaluate((props) => (render(props), render({ ...props, background: 'blue' })), props);
  await waitForPixels(page, isBlue);
  expect(await summary()).toEqual([['ready'], 1, 1, 'blue']);

  await page.evaluate((props) => render(props), { ...props, effect: square('red', { life: 0.05 }) });
  await page.waitForFunction(() => events.length > 2);
  expect(await page.evaluate(() => events)).toEqual(['ready', 'ready', 'finished']);
});

test('unmounting while the wasm loads leaves nothing, and a failure shows the children once', async () => {
  const page = await openApp();
  const { start, end } = await page.evaluate(async (props) => {
    const { instantiate } = WebAssembly;
    render(null);
    const start = holdings();
    const release = await new Promise((reached) => {
      WebAssembly.instantiate = (...args) => new Promise(reached).then(() => instantiate(...args));
      render(props);
    });
    render(null);
    release();
    while (!holdings().memory) await frames(1);
    await frames(3);
    return { start, end: { ...holdings(), events } };
  }, props);
  expect(end).toEqual({ ...start, memory: expect.any(Number), events: [] });

  const summary = () =>
    page.evaluate(() => [events, document.body.textContent, document.querySelectorAll('canvas').length]);
  await page.evaluate(
    async (props) => {
      render(props);
      while (!events.length) await frames(1);
      render(props);
      await frames(3);
    },
    { ...props, effect: square('redd') },
  );
  expect(await summary()).toEqual([['particles.p.look.color'], 'Fallback', 0]);

  await page.evaluate((props) => render(props), props);
  await waitForPixels(page, isRed);
  expect(await summary()).toEqual([['particles.p.look.color', 'ready'], '', 1]);
  expect(await page.evaluate(() => (render(null), holdings()))).toMatchObject({
    contexts: 1, // It is kept, empty, for the next stage.
    glObjects: 0,
    frameCallbacks: 0,
  });
});

test('onFrame runs before each frame, and a new one restarts nothing', async () => {
  const page = await openApp();
  const { calls, fired } = await page.evaluate(
    async (props) => {
      const calls = [];
      globalThis.onFrame = (label, seconds, given, play) =>
        calls.push([label, seconds, given === stage, play.count, given.world.time]);
      render(props);
      while (!events.length) await frames(1);
      stage.advance(0.05);
      render({ ...props, 'aria-label': 'Later' });
      await frames(2);
      stage.advance(0.1);
      return { calls, fired: events };
    },
    { ...props, clock: 'manual' },
  );
  expect(calls).toEqual([
    ['A square', 0.05, true, 1, 0],
    ['Later', 0.1, true, 1, expect.closeTo(0.05, 1)],
  ]);
  expect(fired).toEqual(['ready']);
});

test('a play is on an element, in the page’s colour, and its opacity changes with no restart', async () => {
  const page = await openApp();
  const onPage = { effect: square('var(--brand)'), layer: 'front', on: '#spot', colliders: '#spot' };
  await page.evaluate((props) => {
    document.body.style.cssText = '--brand: red';
    document.body.insertAdjacentHTML(
      'beforeend',
      '<p id="spot" style="position: fixed; inset: 150px 20px 50px 200px; margin: 0"></p>',
    );
    render(props);
  }, onPage);
  expect((await waitForPixels(page, isRed)).bounds(isRed)).toMatchObject({ x: 250, y: 170 });
  await page.evaluate((props) => render(props), { ...onPage, opacity: 0.5 });
  await waitForPixels(page, ([red]) => Math.abs(red - 128) < 3, 2000);
  expect(await page.evaluate(() => events)).toEqual(['ready']);
});
