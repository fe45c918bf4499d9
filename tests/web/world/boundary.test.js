// What crosses between JavaScript and the engine.
import { createWorld } from 'sparkfield';

let crossings = 0;

beforeAll(async () => {
  // Embind takes each function that it calls from the module's table.
  const { get } = WebAssembly.Table.prototype;
  WebAssembly.Table.prototype.get = function (index) {
    const target = get.call(this, index);
    return target && ((...args) => (crossings++, target(...args)));
  };
  (await createWorld()).dispose();
  WebAssembly.Table.prototype.get = get;
});

/** Every play ends in the frame that is counted, but for one of each type. */
async function crossingsOfAFrame(types, plays) {
  const world = await createWorld();
  const dot = (life) => ({ version: 1, start: 'dot', particles: { dot: { life, look: {} } } });
  for (let i = 0; i < types; i++) world.play(dot(10 + i));
  for (let i = 0; i < plays; i++) world.play(dot(0.01));
  crossings = 0;
  world.step(0.1);
  const drawn = world.batches().filter((batch) => batch.count && batch.attributes.position && batch.particle);
  const counted = crossings;
  expect([drawn.length, world.playing]).toEqual([types, types]);
  world.dispose();
  return counted;
}

test('a frame crosses as often with many batches and plays as with one', async () => {
  const few = await crossingsOfAFrame(1, 1);
  expect(few).toBeGreaterThan(0);
  expect(await crossingsOfAFrame(40, 300)).toBe(few);
});

test("an error of the engine's keeps its whole path, whatever a name holds", async () => {
  const world = await createWorld();
  const effect = { version: 1, start: 'a: b', particles: { 'a: b': { tags: ['undefined tag'] } } };
  const path = expect.stringMatching(/^particles\W+a: b\W+(tags|components)/);
  expect(() => world.play(effect)).toThrow(expect.objectContaining({ code: 'invalid-effect', path }));
  world.dispose();
});
