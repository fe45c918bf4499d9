// The element's properties, as a script and as Vue and React 19 use them.
/* global state */
import { bundleScript, isBlue, isRed, openEmbedPage, square, waitForPixels } from './support.js';

const values = {
  src: '/red.json',
  params: {},
  prewarm: 1,
  follow: 'pointer',
  paused: true,
  background: 'blue',
  bloom: { strength: 0.1 },
  camera: { fit: 'cover' },
  orbit: true,
  maxFps: 30,
  frameBudget: 20,
  reducedMotion: 'ignore',
  pixelRatio: 0.5,
  capacity: 10,
  seed: 3,
  clock: 'auto',
  simulate: 'cpu',
  backend: 'webgl2',
  adaptive: false,
  opacity: 0.9,
  colliders: 'h1',
  on: null,
  layer: null,
  effect: null,
};

/** Runs in the page. */
function shown() {
  const { paused, background, bloom, camera, maxFps } = document.querySelector('spark-field').stage;
  return { paused, background, bloom: bloom && { ...bloom }, fit: camera.fit, maxFps: String(maxFps) };
}
const asSet = { paused: true, background: 'blue', bloom: { strength: 0.1 }, fit: 'cover', maxFps: '30' };
const asUnset = {
  paused: false,
  background: 'transparent',
  bloom: false,
  fit: 'contain',
  maxFps: 'Infinity',
};

test('every attribute is a property, which may be set before the element is defined', async () => {
  const page = await openEmbedPage({
    body: '<spark-field id="field" background="lime"></spark-field>',
    files: { '/red.json': JSON.stringify(square('red')), '/blue.json': JSON.stringify(square('blue')) },
  });
  const { attributes, read, own, width } = await page.evaluate(async (values) => {
    Object.assign(field, values);
    await Promise.all([next(field, 'ready'), import('sparkfield/element')]);
    return {
      attributes: field.constructor.observedAttributes,
      read: Object.fromEntries(Object.keys(values).map((name) => [name, field[name] ?? null])),
      own: Object.keys(field),
      width: field.stage.canvas.width,
    };
  }, values);
  const dashed = Object.keys(values).map((name) => name.replace(/[A-Z]/, (it) => `-${it.toLowerCase()}`));
  expect(attributes.sort()).toEqual(dashed.sort());
  expect([read, own, width]).toEqual([values, ['error'], 160]);
  expect(await page.evaluate(shown)).toEqual(asSet);

  const read2 = await page.evaluate(() => {
    for (const name of ['paused', 'background', 'bloom', 'camera', 'follow']) field[name] = null;
    field.setAttribute('max-fps', '20');
    Object.assign(field, { src: '/blue.json', seed: '4' });
    return next(field, 'ready').then(() => [field.maxFps, field.seed, field.hasAttribute('src')]);
  });
  expect(read2).toEqual([20, 4, false]);
  expect(await page.evaluate(shown)).toEqual({ ...asUnset, maxFps: '20' });
  await waitForPixels(page, isBlue);

  const failure = await page.evaluate(
    () => ((field.maxFps = -1), next(field, 'error').then(() => field.error.path)),
  );
  expect(failure).toBe('maxFps');
});

const apps = {
  Vue: `
    import 'sparkfield/element/vue';
    import { createApp, h, ref } from 'vue';
    const props = ref();
    createApp(() => props.value && h('spark-field', { ...props.value, onReady: () => (state.heard = true) })).mount('main');
    globalThis.render = (given) => void (props.value = given);`,
  React: `
    import 'sparkfield/element/jsx';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('main'));
    globalThis.render = (given) => root.render(<spark-field {...given} onready={() => (state.heard = true)} />);`,
};

test.each(Object.keys(apps))('%s passes objects, and takes them away again', async (name) => {
  const page = await openEmbedPage({
    head: '<script type="module" src="/app.js"></script>',
    body: '<main></main>',
    files: { '/app.js': await bundleScript(`globalThis.state = {}; ${apps[name]}`) },
  });
  const show = async (props) => {
    await page.evaluate((props) => ((state.heard = false), render(props)), props);
    await page.waitForFunction(() => state.heard || events.includes('error'));
    return page.evaluate(shown);
  };
  const { paused, background, bloom, camera, maxFps } = values;
  const effect = square('red');
  expect(await show({ effect, paused, background, bloom, camera, maxFps })).toEqual(asSet);
  expect(await show({ effect })).toEqual(asUnset);
  await waitForPixels(page, isRed);
});
