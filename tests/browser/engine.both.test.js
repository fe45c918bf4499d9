// Loading the engine: where it must work, and what it says where it cannot.
import { browserName, openPage, screenshot } from './harness/index.js';

// A policy does not bind code that the test driver evaluates, so the page's own script does the work.
const probe = `
  import { createManager } from '/dist/manager.js';
  globalThis.tryEngine = () => createManager({ components: ['life'] }).then(
    () => ({ code: 'ok' }),
    ({ name, code, message }) => ({ name, code, message }),
  );
  globalThis.outcome = tryEngine();`;

const openProbe = (options) =>
  openPage({
    body: '<script type="module" src="/probe.js"></script>',
    files: { '/probe.js': probe },
    ...options,
  });
const outcome = (page) => page.evaluate(() => globalThis.outcome);

test('the browser under test is the named one, and draws with WebGL2', async () => {
  const page = await openPage({ body: '<canvas width="40" height="30" style="display: block"></canvas>' });
  const agent = await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    gl.clearColor(1, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    return navigator.userAgent;
  });
  expect(agent).toContain(browserName === 'firefox' ? 'Firefox' : 'Chrome');
  const picture = await screenshot(page);
  expect(picture.at(5, 5)).toEqual([255, 0, 0, 255]);
  expect(picture.bounds()).toMatchObject({ width: 40, height: 30 });
});

test('nothing is compiled on import, and one module serves every caller', async () => {
  const page = await openPage();
  const counts = await page.evaluate(async () => {
    let calls = 0;
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (...args) => (calls++, instantiate(...args));
    const { createManager } = await import('sparkfield/manager');
    await new Promise((resolve) => setTimeout(resolve, 50));
    const afterImport = calls;
    await Promise.all([1, 2, 3].map(() => createManager({ components: ['life'] })));
    return [afterImport, calls];
  });
  expect(counts).toEqual([0, 1]);
});

test('it runs under a strict policy, with no violation', async () => {
  const page = await openProbe({
    csp: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'",
  });
  expect(await outcome(page)).toEqual({ code: 'ok' });
});

test('it runs in a worker', async () => {
  const page = await openPage({ files: { '/worker.js': `${probe} outcome.then(postMessage);` } });
  const result = await page.evaluate(
    () =>
      new Promise(
        (resolve) => (new Worker('/worker.js', { type: 'module' }).onmessage = ({ data }) => resolve(data)),
      ),
  );
  expect(result).toEqual({ code: 'ok' });
});

test('a policy that forbids wasm is named, with its cure', async () => {
  const page = await openProbe({ csp: "script-src 'self'" });
  expect(await outcome(page)).toEqual({
    name: 'SparkfieldError',
    code: 'wasm-blocked',
    message: expect.stringContaining("'wasm-unsafe-eval'"),
  });
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100))); // Violations are reported late.
  const errors = page.takeErrors();
  expect(errors.length).toBeGreaterThan(0);
  expect(errors.filter((error) => !/policy/i.test(error))).toEqual([]);
});

test('missing WebAssembly is named, and a later call tries again', async () => {
  const page = await openProbe({
    before() {
      globalThis.hidden = WebAssembly;
      delete globalThis.WebAssembly;
    },
  });
  expect(await outcome(page)).toMatchObject({
    code: 'no-wasm',
    message: expect.stringContaining('Safari 16.4'),
  });
  const retry = await page.evaluate(
    () => ((globalThis.WebAssembly = globalThis.hidden), globalThis.tryEngine()),
  );
  expect(retry).toEqual({ code: 'ok' });
});

test('missing SIMD is named', async () => {
  // No current browser lacks SIMD, so this one is made to refuse as the old ones did.
  const page = await openProbe({
    before() {
      WebAssembly.validate = () => false;
      WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('invalid value type'));
    },
  });
  expect(await outcome(page)).toMatchObject({ code: 'no-simd', message: expect.stringContaining('SIMD') });
});

test('any other failure to start is not blamed on SIMD or the policy', async () => {
  const page = await openProbe({
    before() {
      WebAssembly.instantiate = () => Promise.reject(new RangeError('out of memory'));
    },
  });
  expect(await outcome(page)).toMatchObject({ code: 'out-of-memory' });
});

test('the script-tag file runs under a strict policy', async () => {
  const page = await openPage({
    head: '<script src="/dist/sparkfield.min.js"></script>',
    csp: "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'",
  });
  const count = await page.evaluate(async () => {
    const world = await Sparkfield.createWorld();
    world.play({
      version: 1,
      start: 'a',
      particles: { a: { emit: [{ particle: 'b', count: 7, on: 'birth' }] }, b: { life: 5, look: {} } },
    });
    world.step(1 / 60);
    return world.read().length;
  });
  expect(count).toBe(7);
});

test("a stage makes its context while the engine loads, but leaves a user's canvas alone until it has", async () => {
  const page = await openPage({ body: '<div></div><canvas></canvas>' });
  const seen = await page.evaluate(async () => {
    const contexts = [];
    const { getContext } = HTMLCanvasElement.prototype;
    const made = new Promise((resolve) => {
      HTMLCanvasElement.prototype.getContext = function (...args) {
        resolve();
        return contexts[contexts.push(getContext.apply(this, args)) - 1];
      };
    });
    // It fails, and not before a context has been made.
    WebAssembly.instantiate = () => made.then(() => Promise.reject(new RangeError('out of memory')));
    const { createStage } = await import('sparkfield');
    const targets = [...document.querySelectorAll('canvas, div')];
    const codes = await Promise.all(targets.map((target) => createStage(target).catch(({ code }) => code)));
    // Asking a canvas again gives the context that it has.
    return {
      codes,
      widths: [...new Set(contexts)].map((gl) => gl.canvas.width),
      free: !!targets[1].getContext('2d'),
    };
  });
  expect(seen).toEqual({ codes: ['out-of-memory', 'out-of-memory'], widths: [0], free: true });
});
