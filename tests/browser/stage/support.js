// What the stage tests share. Their camera makes a unit one CSS pixel, with the origin in the middle.
import { openPage, screenshot } from '../harness/index.js';

export * from '../harness/index.js';

export const box = '<div id="box" style="width: 200px; height: 160px"></div>';
export const flat = { type: 'orthographic', pixelsPerUnit: 1 };

/** An effect of one endless particle. */
export const single = (look, type) => ({ version: 1, start: 'p', particles: { p: { look, ...type } } });

/** An effect whose start particle makes one emission of `type`. */
export const emitting = (emit, type) => ({
  version: 1,
  start: 'source',
  particles: { source: { emit: [{ particle: 'p', ...emit }] }, p: type },
});

export const redSquare = single({ sprite: 'square', size: 20, color: 'red' });

/** Opens a page with `createStage`, `element` (#box), `flat` and `frames(count)` as globals. */
export async function openStagePage(options) {
  const page = await openPage({
    body: box,
    ...options,
    viewport: { width: 200, height: 160, ...options?.viewport },
  });
  await page.evaluate(async (flat) => {
    const { createStage } = await import('/dist/index.js');
    const frames = async (count) => {
      while (count--) await new Promise(globalThis.realFrame ?? requestAnimationFrame);
    };
    Object.assign(globalThis, { createStage, flat, frames, element: document.getElementById('box') });
  }, flat);
  return page;
}

/** The same, with a global `stage` on #box, by default with a manual clock. */
export async function openStage(stageOptions, pageOptions) {
  const page = await openStagePage(pageOptions);
  await page.evaluate(async (options) => {
    globalThis.stage = await createStage(element, { clock: 'manual', seed: 1, camera: flat, ...options });
  }, stageOptions);
  return page;
}

/** Moves the manual clock, and takes a picture. */
export async function advance(page, seconds) {
  await page.evaluate((seconds) => stage.advance(seconds), seconds);
  return screenshot(page);
}

/** Replaces what is playing, and takes a picture after `seconds`. */
export async function show(page, effect, { seconds = 0.05, ...options } = {}) {
  await page.evaluate(
    async (effect, options) => {
      stage.world.clear();
      await stage.world.load(effect);
      globalThis.fx = stage.play(effect, options);
    },
    effect,
    options,
  );
  return advance(page, seconds);
}

export function expectNear(actual, expected, tolerance = 2) {
  const near = (value, wanted) => (Math.abs(value - wanted) <= tolerance ? wanted : value);
  if (typeof expected === 'number') return expect(near(actual, expected)).toBe(expected);
  const entries = Object.entries(expected);
  expect(entries.map(([key, wanted]) => [key, near(actual?.[key], wanted)])).toEqual(entries);
}

/** The sum of one channel over a picture, in whole pixels. */
export function light(picture, channel = 0) {
  let sum = 0;
  for (let i = channel; i < picture.data.length; i += 4) sum += picture.data[i];
  return sum / 255;
}

/**
 * Runs before the page. Keeps `held`: how many listeners, observers, frame callbacks and GL objects
 * are alive. `calls` counts frame requests and draws, and `memory` is the engine's.
 */
export function spy() {
  const held = { listeners: new Set(), observers: new Set(), frames: new Set(), objects: new Set() };
  const calls = { frames: 0, draws: 0, allocations: 0 };
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after(this, args, result);
      return result;
    };
  };

  wrap(EventTarget.prototype, 'addEventListener', (target, [type, listener]) =>
    held.listeners.add({ target, type, listener }),
  );
  wrap(EventTarget.prototype, 'removeEventListener', (target, [type, listener]) => {
    for (const entry of held.listeners) {
      if (entry.target === target && entry.type === type && entry.listener === listener)
        held.listeners.delete(entry);
    }
  });
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    wrap(prototype, 'observe', (observer) => held.observers.add(observer));
    wrap(prototype, 'disconnect', (observer) => held.observers.delete(observer));
  }

  const realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => {
    const id = realFrame((now) => (held.frames.delete(id), callback(now)));
    calls.frames++;
    held.frames.add(id);
    return id;
  };
  wrap(window, 'cancelAnimationFrame', (_, [id]) => held.frames.delete(id));

  const gl = WebGL2RenderingContext.prototype;
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'VertexArray', 'Program', 'Shader']) {
    wrap(gl, `create${kind}`, (_, __, object) => (held.objects.add(object), calls.allocations++));
    wrap(gl, `delete${kind}`, (_, [object]) => held.objects.delete(object));
  }
  for (const name of ['bufferData', 'texImage2D']) wrap(gl, name, () => calls.allocations++);
  wrap(gl, 'drawArraysInstanced', () => calls.draws++);

  wrap(WebAssembly, 'instantiate', async (_, __, result) => {
    globalThis.memory = Object.values((await result).instance.exports).find(
      (value) => value.grow && value.buffer,
    );
  });
  const census = () => Object.fromEntries(Object.entries(held).map(([name, set]) => [name, set.size]));
  Object.assign(globalThis, { realFrame, calls, census });
}

/** Runs before the page. `tick(count, milliseconds)` then shows frames, at made-up times. */
export function fakeFrames() {
  const waiting = new Map();
  let [id, now] = [0, 0];
  globalThis.realFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) => (waiting.set(++id, callback), id);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  globalThis.tick = (count, milliseconds) => {
    while (count--) {
      now += milliseconds;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
    }
  };
}
