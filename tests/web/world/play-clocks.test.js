// A play that is paused, slowed or hidden, among others that are not.
import { fireworks } from 'sparkfield/presets';
import { emitting, open, run } from './support.js';

const busy = emitting(
  { rate: 40, shape: { type: 'cone' }, speed: [3, 5] },
  {
    life: [1, 2],
    variables: { steps: 0 },
    step: ['steps = steps + 1'],
    forces: [{ type: 'gravity' }, { type: 'drag', rate: 1 }],
    colliders: [{ type: 'plane' }],
    look: { size: { formula: '0.1 + steps / 1000 + time / 10' }, spin: 90, trail: {} },
  },
);
const ballistic = emitting(
  { rate: 40, shape: { type: 'cone' }, speed: [3, 5] },
  { life: [1, 2], forces: [{ type: 'gravity' }], look: { spin: 90 } },
);
const far = [1000, 0, 0];
const isNear = ({ position }) => position[0] < 500;
const numbers = (particles) =>
  particles.sort((a, b) => a.age - b.age).flatMap((p) => [...p.position, ...p.velocity, p.age, p.size]);

/** What is drawn of the play at the origin, a row for each particle. */
function drawn(world) {
  const { count, attributes } = world.batches().find(({ particle }) => particle === 'dot');
  const row = (i) =>
    Object.values(attributes).flatMap(({ data, size }) => [...data.subarray(i * size, (i + 1) * size)]);
  return Array.from({ length: count }, (_, i) => row(i))
    .filter(([x, , , phase]) => x < 500 && phase >= 0)
    .sort((a, b) => a[3] - b[3]);
}

describe.each([
  ['busy', busy],
  ['ballistic', ballistic],
])('a %s effect', (_, effect) => {
  test.each([0, 1])(
    'stands still while it is paused beside %i others, and then goes on as it would have',
    async (others) => {
      const [world, plain] = [await open(), await open()];
      const [fx] = [world, plain].map((each) => each.play(effect));
      if (others) world.play(effect, { position: far });
      const before = drawn(run(world, 0.5));
      fx.paused = true;
      expect(drawn(run(world, 1)).flat()).toBeNear(before.flat(), 1e-5);
      world.advance(0.01);
      expect(drawn(world).flat()).toBeNear(before.flat(), 1e-5);
      expect(world.batches().filter(({ count }) => count)).toHaveLength(1);
      fx.paused = false;
      expect(numbers(run(world, 0.5).read().filter(isNear))).toBeNear(numbers(run(plain, 1).read()), 1e-4);
    },
  );

  test.each([0.25, 2])(
    'at a time scale of %f is what steps of that length give, trails and all',
    async (timeScale) => {
      const [world, plain] = [await open(), await open()];
      world.play(effect, { timeScale });
      world.play(effect, { position: far });
      plain.play(effect);
      run(world, 1, 1 / 64);
      run(plain, timeScale, timeScale / 64);
      expect(drawn(plain).length).toBeGreaterThan(5);
      expect(drawn(world).flat()).toBeNear(drawn(plain).flat(), 1e-4);
    },
  );
});

test('a slow play is drawn on time between steps, and does not jump when it is paused', async () => {
  const world = await open();
  const effect = emitting({ count: 1, direction: [0, 1, 0], speed: 6 });
  const fx = world.play(effect, { timeScale: 0.5 });
  world.play(effect, { position: far });
  for (let frame = 1; frame <= 20; frame++) {
    world.advance(1 / 144);
    expect(drawn(world)[0][1]).toBeCloseTo((3 * frame) / 144, 5);
  }
  fx.paused = true;
  expect(drawn(world)[0][1]).toBeCloseTo((3 * 20) / 144, 5);
});

test('a paused play keeps its local particles with it, and one that starts paused keeps its prewarm', async () => {
  const world = await open();
  const fx = world.play(emitting({ count: 1, direction: [1, 0, 0], speed: 1 }, { space: 'local' }), {
    paused: true,
    prewarm: 1,
  });
  fx.moveTo([0, 5, 0]);
  const [{ position, age }] = run(world, 1).read();
  expect([...position, age]).toBeNear([1, 5, 0, 1], 1e-5);
  expect([fx.paused, fx.timeScale, fx.done]).toEqual([true, 1, false]);
});

test("a system gets each play's own time, and none of a paused one", async () => {
  const world = await open();
  world.defineComponent('clock');
  const seen = [];
  world.addSystem({ with: ['clock'], run: ({ count, dt }) => seen.push([count, dt]) });
  const effect = emitting({ count: 3 }, { components: { clock: 0 } });
  const plays = [1, 0.5, 1].map((timeScale) => world.play(effect, { timeScale }));
  world.step(0.25);
  plays[2].paused = true;
  world.step(0.25);
  expect(seen.sort((a, b) => a[1] - b[1])).toEqual([
    [3, 0.125],
    [3, 0.25],
  ]);
});

test('a hidden play goes on, but is neither read nor packed', async () => {
  const [world, plain] = [await open(), await open()];
  const effect = emitting(
    { rate: 3000, shape: { type: 'cone' }, speed: 5 },
    { life: [0.5, 1], look: { trail: {} } },
  );
  const [, hidden] = [world.play(effect), world.play(effect, { position: far, visible: false })];
  [plain.play(effect), plain.play(effect, { position: far })].forEach((fx) => expect(fx.visible).toBe(true));
  for (let frame = 0; frame < 100; frame++) [world, plain].forEach((each) => each.advance(1 / 110));
  expect(world.count).toBe(plain.count);
  expect(world.read()).toEqual(plain.read().filter(isNear));
  expect(drawn(world)).toEqual(drawn(plain));
  expect(world.batches()[0].count).toBeLessThan(plain.batches()[0].count * 0.6);
  hidden.visible = true;
  expect(world.read()).toEqual(plain.read());
});

test('a snapshot holds all three', async () => {
  const world = await open();
  const fx = world.play(fireworks, { timeScale: 0.5 });
  const snapshot = run(world, 2).snapshot();
  const future = run(world, 2).read();
  Object.assign(fx, { paused: true, timeScale: 3, visible: false });
  expect(run(world, 0.1).read()).toEqual([]);
  world.restore(snapshot);
  expect([fx.paused, fx.timeScale, fx.visible]).toEqual([false, 0.5, true]);
  expect(run(world, 2).read()).toEqual(future);
});

test.each([
  ['paused', 1],
  ['visible', 'no'],
  ['timeScale', -1],
  ['timeScale', 17],
  ['quaternion', [0, 0, 0, 0]],
  ['quaternion', [0, 0, 1]],
  ['up', [0, 0, 0]],
])('%s refuses %j', async (name, value) => {
  const world = await open();
  const refusal = expect.objectContaining({ code: 'invalid-argument', path: name });
  expect(() => world.play(ballistic, { [name]: value })).toThrow(refusal);
  expect(() => (world.play(ballistic)[name] = value)).toThrow(refusal);
});
