// What is refused leaves a page as it was, and is refused for every visitor.
import { bundleScript, isBlue, isRed, openEmbedPage, openField, screenshot } from './support.js';
import { square, waitForPixels, withImage } from './support.js';

const tinted = { ...square({ param: 'tint' }), params: { tint: 'red', shapes: { sprites: [] } } };
tinted.particles.p.look.sprite = { param: 'shapes', otherwise: 'square' };
const broken = 'data:image/png;base64,AAAA';
const open = () =>
  openField('src="/tinted.json"', {
    children: '<p>Poster</p>',
    files: { '/tinted.json': JSON.stringify(tinted) },
  });

test('a refused setting gives one error event, and the element plays on', async () => {
  const page = await open();
  for (const [name, value, path] of [
    ['params', { tint: '' }, 'params.tint'],
    ['params', { tnt: 'blue' }, 'params.tnt'],
    ['params', '{ tint: 1 }', 'params'],
    ['params', { shapes: [{ image: broken }] }, expect.stringMatching(/^particles\.p\.look\.sprite/)],
    ['background', 'blurple', 'background'],
    ['bloom', { radius: 2 }, 'bloom.radius'],
    ['camera', { zoom: 2 }, 'camera.zoom'],
    ['maxFps', 'fast', 'maxFps'],
    ['capacity', -1, 'capacity'],
    ['prewarm', 100, 'prewarm'],
    ['follow', 'mouse', 'follow'],
  ]) {
    const seen = await page.evaluate(
      async (name, value) => {
        const { currentPlay } = field;
        events.length = 0;
        field[name] = value;
        const { error } = await next(field, 'error');
        const shown = [field.error === error, field.firstChild.checkVisibility()];
        field[name] = null;
        await frames(2);
        return [
          error.path,
          ...shown,
          field.error ?? null,
          events,
          field.currentPlay === currentPlay && !currentPlay.done,
        ];
      },
      name,
      value,
    );
    expect(seen).toEqual([path, true, false, null, ['error'], true]);
  }
  await waitForPixels(page, isRed);
});

test('while a refused value stands, the last good one holds and other changes apply', async () => {
  const page = await open();
  const seen = await page.evaluate(async () => {
    field.params = { tint: 'blue' };
    await frames(2);
    field.params = { tint: 'bleu' };
    await next(field, 'error');
    field.seed = 2;
    await next(field, 'ready');
    field.paused = true;
    await frames(2);
    return [events, field.stage.paused];
  });
  expect(seen).toEqual([['ready', 'error', 'ready'], true]);
  await waitForPixels(page, isBlue);
});

test("a picture that fails in a play of the page's own leaves the element's", async () => {
  const page = await open();
  const seen = await page.evaluate(async (effect) => {
    field.stage.play(effect);
    return [(await next(field, 'error')).error.code, field.currentPlay.done];
  }, withImage(broken));
  expect(seen).toEqual(['load-failed', false]);
});

test('React keeps its stage through a refused prop and a change of lone text', async () => {
  const app = await bundleScript(`
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    import { useSparkField } from 'sparkfield/react';

    function Card({ effect, params, text }) {
      const { ref, error } = useSparkField(effect, { params, onError: ({ path }) => events.push(path) });
      return <div ref={ref} style={{ height: 100 }}>{error ? 'Failed' : text}</div>;
    }
    const root = createRoot(document.querySelector('main'));
    globalThis.render = (props) => flushSync(() => root.render(<Card {...props} />));
  `);
  const page = await openEmbedPage({
    head: '<script type="module" src="/app.js"></script>',
    body: '<main></main>',
    files: { '/app.js': app },
  });
  await page.evaluate((effect) => render({ effect, text: 'One' }), tinted);
  await waitForPixels(page, isRed);
  const seen = await page.evaluate(async (effect) => {
    render({ effect, text: 'Two', params: { tint: 'bleu' } });
    while (!events.length) await frames(1);
    await frames(2);
    return [events, document.body.textContent];
  }, tinted);
  expect(seen).toEqual([['params.tint'], 'Two']);
  expect((await screenshot(page)).count(isRed)).toBe(2500);
});

test('burst refuses the same calls under reduced motion', async () => {
  const page = await openEmbedPage({ viewport: { width: 80, height: 60 } });
  const brief = square('red', { life: 0.1 });
  const calls = [
    [null],
    [square('red')],
    [square('red', { life: { formula: 'nothing' } })],
    [brief, { params: { count: 1 } }],
    [brief, { scale: 0 }],
    [brief, { follow: 'mouse' }],
    [brief, { bloom: { radius: 2 } }],
    [brief, { simulate: 'tpu' }],
  ];
  const outcomes = [];
  for (const value of ['no-preference', 'reduce']) {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    const outcome = await page.evaluate(async (calls) => {
      const { burst } = await import('sparkfield');
      return Promise.all(
        calls.map((args) =>
          burst(...args).then(
            () => 'resolved',
            ({ message }) => message,
          ),
        ),
      );
    }, calls);
    outcomes.push(outcome);
  }
  expect(outcomes[0]).not.toContain('resolved');
  expect(outcomes[1]).toEqual(outcomes[0]);
});
