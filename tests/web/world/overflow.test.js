// A full world says so.
import { createWorld } from 'sparkfield';
import { emitting } from './support.js';

const { warn } = console;
let warnings;
beforeEach(() => {
  warnings = [];
  console.warn = (text) => warnings.push(text);
});
afterEach(() => void (console.warn = warn));

test.each([
  ['a burst', { count: 150 }, () => {}],
  ['a stream', { rate: 6000 }, () => {}],
  ['emit', { rate: 0 }, (fx) => fx.emit(150)],
  ['a morph', { count: 1 }, (fx) => fx.morph({ points: Array.from({ length: 150 }, (_, x) => [x, 0, 0]) })],
])('births dropped from %s give one warning, which names the capacity', async (_, emitter, act) => {
  const world = await createWorld({ capacity: 100 });
  const fx = world.play(emitting(emitter, { life: undefined, forces: [{ type: 'spring' }], look: {} }));
  for (let step = 0; step < 5; step++) {
    act(fx);
    world.step(1 / 60);
  }
  expect(world.stats.dropped).toBeGreaterThan(0);
  expect(warnings).toEqual([expect.stringMatching(/100 particles.*"capacity"/)]);
  world.dispose();
});

test('a world that is exactly full, or thinned by density, gives none', async () => {
  const world = await createWorld({ capacity: 101 });
  world.play(emitting({ count: 100 }, { life: 0.1, look: {} }));
  world.step(1 / 60);
  expect(world.stats.born).toBe(101);
  world.step(1);
  world.density = 0.5;
  world.play(emitting({ count: 100 }, { life: 0.1, look: {} }));
  world.step(1 / 60);
  expect(warnings).toEqual([]);
  world.dispose();
});
