// A page whose frames the test gives by hand, for standalone effects.
import { compileEffect } from 'sparkfield/compile';
import { openPage } from '../harness/index.js';

/** Runs in the page. `frames(count, ms)` runs so many, and `drawn` is the instances of the last. */
function takeOverFrames() {
  const waiting = new Map();
  let [last, now] = [0, 0];
  window.requestAnimationFrame = (callback) => (waiting.set(++last, callback), last);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.wantsFrame = () => waiting.size > 0;
  window.runFrames = (count = 1, ms = 1000 / 60) => {
    for (; count; count--) {
      now += ms;
      const callbacks = [...waiting.values()];
      waiting.clear();
      window.drawn = 0;
      for (const callback of callbacks) callback(now);
    }
    return window.drawn;
  };
  window.until = async (holds) => {
    while (!holds()) await new Promise((done) => setTimeout(done, 5));
  };
  /** A play that waits for its pictures asks for no second frame. */
  window.firstFrame = async () => {
    do {
      await window.until(window.wantsFrame);
      window.runFrames();
    } while (!window.wantsFrame());
  };
  /** How a promise stands, or the code and path of its error. */
  window.stateOf = (promise) =>
    Promise.race([
      promise.then(
        () => 'finished',
        ({ code, path }) => [code, path].join(' ').trim(),
      ),
      new Promise((done) => setTimeout(done, 30, 'playing')),
    ]);
  const { prototype } = WebGL2RenderingContext;
  const draw = prototype.drawArraysInstanced;
  prototype.drawArraysInstanced = function (...args) {
    window.drawn += args[3];
    draw.apply(this, args);
  };
}

/**
 * Each of `effects` is a global function there, compiled now or, by its name, ready made.
 * @param {Record<string, object | string>} effects
 */
export async function openWith(effects, { files, ...options } = {}) {
  const modules = {};
  const served = { ...files };
  for (const [name, effect] of Object.entries(effects)) {
    modules[name] = typeof effect === 'string' ? `/dist/standalone/${effect}.js` : `/${name}.js`;
    if (typeof effect !== 'string') served[modules[name]] = (await compileEffect(effect)).code;
  }
  const page = await openPage({ before: takeOverFrames, files: served, ...options });
  await page.evaluate(async (modules) => {
    for (const [name, path] of Object.entries(modules)) window[name] = (await import(path)).default;
  }, modules);
  return page;
}

/** One still square of a unit, which lasts until it is stopped unless `type` says otherwise. */
export const square = (type, rest) => ({
  version: 1,
  start: 'square',
  particles: { square: { ...type, look: { sprite: 'square', size: 1, ...type?.look } } },
  ...rest,
});
