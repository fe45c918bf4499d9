import { isBlue, openField, screenshot, square, withImage } from './support.js';

const children = '<svg width="30" height="30"><rect width="30" height="30" fill="blue"/></svg>';

const withoutWebGL = () => (HTMLCanvasElement.prototype.getContext = () => null);

function withoutSimd() {
  WebAssembly.validate = () => false;
  WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('invalid value type'));
}

/** What the browser itself logs about a blocked module or a missing file. */
const takeOwnErrors = (page) =>
  page.takeErrors().filter((text) => !/404|Policy violation: script-src wasm-eval/.test(text));

test.each([
  ['no-webgl2', /WebGL2.*hardware acceleration/, { before: withoutWebGL }],
  ['no-simd', /SIMD.*Use Chrome/, { before: withoutSimd }],
  ['wasm-blocked', /policy.*Add 'wasm-unsafe-eval'/, { csp: "script-src 'self'" }],
])('%s: the element shows its children, and burst rejects and cleans up', async (code, message, options) => {
  const page = await openField('src="/red.json"', { children, ...options });
  const seen = await page.evaluate(
    async (effect) => {
      const { burst, SparkfieldError } = await import('/dist/index.js');
      const before = document.documentElement.outerHTML;
      const rejection = await burst(effect).catch((error) => error);
      return {
        events,
        errors: [field.error, rejection].map((error) => [
          error instanceof SparkfieldError,
          error.code,
          error.message,
        ]),
        clean: document.documentElement.outerHTML === before && !field.shadowRoot.querySelector('canvas'),
        clickable: document.elementFromPoint(15, 15).localName,
      };
    },
    square('red', { life: 1 }),
  );
  const error = [true, code, expect.stringMatching(message)];
  expect(seen).toEqual({ events: ['error'], errors: [error, error], clean: true, clickable: 'rect' });
  expect((await screenshot(page)).count(isBlue)).toBe(900);
  expect(takeOwnErrors(page)).toEqual([]);
});

test('each bad input gives one error that says where it is, and mending it recovers', async () => {
  const page = await openField('src="/red.json"', {
    children,
    files: {
      '/cut.json': '{\n  "version": 1,\n  "start" }',
      '/wrong.json': JSON.stringify(square('redd')),
      '/image.json': JSON.stringify(withImage('/missing.png')),
    },
  });
  const cases = [
    ['src', '/cut.json', { code: 'invalid-json', line: 3 }],
    ['src', '/wrong.json', { code: 'invalid-effect', path: 'particles.p.look.color' }],
    [
      'src',
      '/image.json',
      {
        code: 'load-failed',
        path: 'particles.p.look.sprite',
        message: expect.stringContaining('missing.png'),
      },
    ],
    ['effect', 'firework', { path: 'effect', message: expect.stringContaining('fireworks') }],
    ['effect', 'constructor', { path: 'effect' }],
    ['params', '{ tint: 1 }', { code: 'invalid-argument', path: 'params' }],
    ['params', '{ "tint": 1 }', { code: 'unknown-name', path: 'params.tint' }],
    ['max-fps', 'fast', { path: 'maxFps' }],
    ['camera', '{ "zoom": 2 }', { path: 'camera.zoom' }],
  ];
  for (const [name, value, expected] of cases) {
    const seen = await page.evaluate(
      async (name, value) => {
        const showing = () => [
          field.firstChild.checkVisibility(),
          !!field.shadowRoot.querySelector('canvas'),
        ];
        events.length = 0;
        // One that has started would play on through a refused setting.
        const element = field;
        element.remove();
        await frames(1);
        document.body.append(element);
        field.setAttribute(name, value);
        const { error } = await next(field, 'error');
        const failed = showing();
        field.removeAttribute(name);
        field.setAttribute('src', '/red.json');
        await next(field, 'ready');
        return { ...error, message: error.message, events, failed, mended: showing() };
      },
      name,
      value,
    );
    expect(seen).toMatchObject({
      ...expected,
      events: ['error', 'ready'],
      failed: [true, false],
      mended: [false, true],
    });
  }
  expect(takeOwnErrors(page)).toEqual([]);

  await page.evaluate(async () => {
    globalThis.leaveErrors = true;
    field.effect = 'nothing';
    await next(field, 'error');
  });
  expect(page.takeErrors()).toHaveLength(1);
});
