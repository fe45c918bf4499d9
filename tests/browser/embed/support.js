// What the embedding tests share.
import { setTimeout as sleep } from 'node:timers/promises';
import { openPage, screenshot } from '../harness/index.js';

export * from '../harness/index.js';

export const strictPolicy = "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'";

/** One still square, 50 pixels wide in a burst. Endless, unless `type` gives it a life. */
export const square = (color, type) => ({
  version: 1,
  start: 'p',
  view: { size: [2, 2, 0] },
  particles: { p: { look: { sprite: 'square', size: 1, color }, ...type } },
});

export const withImage = (image) => ({
  version: 1,
  start: 'p',
  particles: { p: { look: { sprite: { image } } } },
});

const only = (channel) => (pixel) => [0, 1, 2].every((i) => (i === channel ? pixel[i] > 200 : pixel[i] < 60));
export const [isRed, isLime, isBlue] = [0, 1, 2].map(only);

/** Takes pictures until `least` pixels pass the test, and gives that picture. */
export async function waitForPixels(page, test, least = 20) {
  for (const end = Date.now() + 20_000; Date.now() < end; await sleep(30)) {
    const picture = await screenshot(page);
    if (picture.count(test) >= least) return picture;
  }
  throw new Error(`Fewer than ${least} pixels ever passed.`);
}

/** Runs in the page. `events` lists what the elements have fired, and `next` waits for one. */
function addGlobals() {
  globalThis.events = [];
  for (const type of ['ready', 'finished', 'error']) {
    const record = (event) => {
      if (event.target.localName !== 'spark-field') return;
      events.push(type);
      if (!globalThis.leaveErrors) event.preventDefault();
    };
    document.addEventListener(type, record, true);
  }
  globalThis.next = (target, type) =>
    new Promise((done) => target.addEventListener(type, done, { once: true }));
  globalThis.frames = async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  };
}

/** Opens a page with the globals above. `before` runs ahead of the page's scripts. */
export const openEmbedPage = ({ before = '() => {}', ...options } = {}) =>
  openPage({ ...options, before: `() => { (${addGlobals})(); (${before})(); }` });

/** Opens a page with `sparkfield/element` and a global `field`, and waits for its first event. */
export async function openField(attributes, { children = '', files, ...options } = {}) {
  const page = await openEmbedPage({
    head: '<script type="module" src="/dist/element.js"></script>',
    body: `<spark-field id="field" ${attributes}>${children}</spark-field>`,
    files: {
      '/red.json': JSON.stringify(square('red')),
      '/blue.json': JSON.stringify(square('blue')),
      ...files,
    },
    ...options,
  });
  await page.waitForFunction(() => events.length);
  return page;
}

/** For `before`: counts what a stage takes from the page. `holdings()` gives what has not been given back. */
export function trackHoldings() {
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  const listeners = [];
  const find = (target, type, listener) =>
    listeners.findIndex((it) => it[0] === target && it[1] === type && it[2] === listener);
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (!options?.once && find(this, type, listener) < 0) listeners.push([this, type, listener]);
    addEventListener.call(this, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    const index = find(this, type, listener);
    if (index >= 0) listeners.splice(index, 1);
    removeEventListener.call(this, type, listener, options);
  };

  const callbacks = new Set();
  const { requestAnimationFrame: request, cancelAnimationFrame: cancel } = globalThis;
  globalThis.requestAnimationFrame = (callback) => {
    const id = request((time) => callbacks.delete(id) && callback(time));
    return (callbacks.add(id), id);
  };
  globalThis.cancelAnimationFrame = (id) => callbacks.delete(id) && cancel(id);

  const contexts = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2' && context) contexts.add(context);
    return context;
  };

  const objects = new Map();
  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Framebuffer', 'Program', 'Texture', 'VertexArray']) {
    const { [`create${kind}`]: create, [`delete${kind}`]: destroy } = gl;
    gl[`create${kind}`] = function () {
      const object = create.call(this);
      return (objects.set(object, this), object);
    };
    gl[`delete${kind}`] = function (object) {
      objects.delete(object);
      destroy.call(this, object);
    };
  }

  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    memory = Object.values(result.instance.exports).find((it) => it instanceof WebAssembly.Memory);
    return result;
  };

  globalThis.holdings = () => ({
    listeners: listeners.length,
    frameCallbacks: callbacks.size,
    contexts: [...contexts].filter((gl) => !gl.isContextLost()).length,
    glObjects: [...objects.values()].filter((gl) => !gl.isContextLost()).length,
    elements: document.querySelectorAll('*').length,
    memory: memory?.buffer.byteLength,
  });
}
