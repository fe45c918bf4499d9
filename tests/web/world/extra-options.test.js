// No call ignores options that it does not take.
import { createWorld, parseEffect, preload } from 'sparkfield';
import { createManager } from 'sparkfield/manager';

const gun = {
  version: 1,
  start: 'gun',
  params: { size: 1 },
  particles: { gun: { emit: [{ particle: 'dot', rate: 0 }] }, dot: { life: 1, look: {} } },
};
const options = { position: [5, 0, 0] };

const outcomeOf = (call) =>
  (async () => call())().then(
    () => 'taken',
    ({ code, path }) => `${code} ${path}`,
  );

/** `calls` has each method's own arguments. */
async function expectRefusals(target, calls) {
  for (const [name, args] of Object.entries(calls))
    expect([name, await outcomeOf(() => target[name](...args, options))]).toEqual([
      name,
      'invalid-argument options',
    ]);
}

test('a world, a play and a collider refuse them, and change nothing', async () => {
  const world = await createWorld();
  const fx = world.play(gun);
  const system = { with: ['position'], run() {} };
  await expectRefusals(fx, {
    ...{ moveTo: [[1, 0, 0]], teleport: [[1, 0, 0]], set: [{ size: 2 }] },
    ...{ on: ['birth', 'dot', () => {}], clear: [], seek: [1], setTarget: [{ size: [1, 1, 0] }] },
  });
  await expectRefusals(world.addCollider({ type: 'sphere' }), { set: [{ radius: 2 }], remove: [] });
  await expectRefusals(world, {
    ...{ load: [gun, {}], step: [0.1], advance: [0.1], clear: [], counts: [], batches: [[0, 0, 1]] },
    ...{
      read: [{ look: true }],
      addCollider: [{ type: 'sphere' }],
      defineComponent: ['a', 1],
      defineTag: ['b'],
    },
    ...{
      addSystem: [system],
      removeSystem: [system],
      snapshot: [],
      restore: [world.snapshot()],
      dispose: [],
      shiftOrigin: [[1, 0, 0]],
    },
  });
  expect(await outcomeOf(() => fx.emit(1, [5, 0, 0]))).toBe('invalid-argument options');
  expect([world.time, world.count, fx.position, fx.endless]).toEqual([0, 1, [0, 0, 0], true]);
  world.dispose();
});

test("so do a manager and the entry's functions", async () => {
  await expectRefusals({ preload }, { preload: [] });
  expect(await outcomeOf(() => parseEffect(JSON.stringify(gun), options))).toBe(
    'invalid-argument options.position',
  );
  const manager = await createManager({ components: ['a', 'b'] });
  await expectRefusals(manager, {
    ...{ add: [['a'], 1, 0], count: ['a'], component: ['a', 0, 'b'], siblings: ['a', 'b'] },
    ...{ remove: ['a', 0], arrange: [], dispose: [] },
  });
  manager.dispose();
});

test('load refuses the parameters that play does', async () => {
  const world = await createWorld();
  expect(await outcomeOf(() => world.load(gun, { sise: 2 }))).toBe('unknown-name params.sise');
  expect(await outcomeOf(() => world.load(gun, { size: 'big' }))).toBe('invalid-argument params.size');
  expect(await outcomeOf(() => world.load(gun, { size: 2 }))).toBe('taken');
  world.dispose();
});

test('a method still serves as a callback', async () => {
  const world = await createWorld();
  const fx = world.play(gun);
  [[1, 2, 3]].forEach(fx.teleport, fx);
  expect(fx.position).toEqual([1, 2, 3]);
  fx.clear(new Event('click'));
  expect(fx.done).toBe(true);
  expect([JSON.stringify(gun)].map(parseEffect)).toEqual([gun]);
  world.dispose();
});
