import { effectOf, emitting, isSettled, open, run, thrown, times } from './support.js';

const shell = effectOf({
  rocket: { life: 0.5, emit: [{ particle: 'star', on: 'death', count: 10 }] },
  star: { life: 0.5, emit: [{ particle: 'ash', on: 'death', count: 2 }] },
  ash: { life: 0.5, look: {} },
});
const stream = emitting({ rate: 60 }, { life: 1 });

test('`finished` waits for the last descendant', async () => {
  const world = await open();
  const fx = world.play(shell);
  expect([fx.endless, fx.count, world.playing]).toEqual([false, 1, 1]);
  for (const count of [1, 10, 20]) {
    run(world, count === 1 ? 0.48 : 0.5);
    expect([fx.count, fx.done, await isSettled(fx.finished)]).toEqual([count, false, false]);
  }
  run(world, 0.05);
  expect([fx.count, fx.done, await isSettled(fx.finished)]).toEqual([0, true, true]);
  expect([world.playing, world.stats]).toEqual([0, { born: 31, died: 31, dropped: 0 }]);
});

test('plays of one effect finish each at its own time, also within one advance', async () => {
  const world = await open();
  const order = [];
  [1.42, 1, 1.46, 1.44].forEach((prewarm, i) =>
    world.play(shell, { prewarm }).finished.then(() => order.push(i)),
  );
  world.advance(0.1);
  await isSettled(Promise.resolve());
  expect([order, world.playing]).toEqual([[2, 3, 0], 1]);
});

test.each([
  ['has no emitter', { source: {} }, 0],
  ['bursts once', { source: { emit: [{ particle: 'source', count: 0, delay: 1 }], generations: 1 } }, 1],
  [
    'repeats',
    { source: { emit: [{ particle: 'source', count: 0, every: 0.5, repeat: 4 }], generations: 1 } },
    1.5,
  ],
  [
    'streams for a while',
    { source: { emit: [{ particle: 'source', rate: 0, delay: 1, duration: 1 }], generations: 1 } },
    2,
  ],
])('an invisible particle with no life that %s ends with its emissions', async (_, particles, end) => {
  const world = await open();
  const fx = world.play(effectOf(particles));
  expect(fx.endless).toBe(false);
  while (!fx.done && world.time < 5) world.step(1 / 60);
  expect(world.time).toBeNear(end, 1.01 / 60);
});

test('stop ends the emitter, and lets the rest play out', async () => {
  const world = await open();
  const [fx, other] = [world.play(stream), world.play(stream)];
  run(world, 0.5);
  expect(fx.endless).toBe(true);
  fx.stop();
  fx.stop();
  expect([fx.endless, fx.count]).toEqual([false, 30]);
  run(world, 0.95);
  expect(fx.done).toBe(false);
  run(world, 0.05);
  expect([fx.done, other.done, world.count]).toEqual([true, false, other.count]);
});

test('after stop there are no death bursts of the endless, and no more endless births', async () => {
  const world = await open();
  const fx = world.play(
    effectOf({
      source: {
        life: 2,
        emit: [
          { particle: 'lamp', rate: 10 },
          { particle: 'ash', on: 'death', count: 3 },
        ],
      },
      lamp: { look: {}, emit: [{ particle: 'ash', on: 'death', count: 100 }] },
      ash: { life: 1, look: {} },
    }),
  );
  expect(run(world, 1).counts()).toEqual({ source: 1, lamp: 10, ash: 0 });
  fx.stop();
  expect(run(world, 1.5).counts()).toEqual({ source: 0, lamp: 0, ash: 3 });
  expect(run(world, 1).playing).toBe(0);
});

test('stop does not cut short an effect that ends by itself', async () => {
  const world = await open();
  world.play(shell).stop();
  expect(run(world, 2).stats.born).toBe(31);
});

test("a play's clear removes just its own particles, with no death bursts", async () => {
  const world = await open();
  const [fx, other] = [world.play(shell), world.play(shell)];
  run(world, 0.75);
  fx.clear();
  expect([fx.done, await isSettled(fx.finished), world.count]).toEqual([true, true, 10]);
  run(world, 0.5);
  expect([world.count, other.count]).toEqual([20, 20]);
});

test.each(['clear', 'dispose'])("the world's %s finishes every play", async (call) => {
  const world = await open();
  const plays = [shell, stream, stream].map((effect) => world.play(effect));
  run(world, 0.75)[call]();
  await Promise.all(plays.map((fx) => fx.finished));
  expect(plays.map((fx) => [fx.done, fx.endless, fx.count])).toEqual(Array(3).fill([true, false, 0]));
  expect(world.playing).toBe(0);
});

test('a finished play cannot touch the one that takes its place', async () => {
  const world = await open();
  const old = world.play(stream);
  old.clear();
  const fx = world.play(stream);
  [old.moveTo([5, 0, 0]), old.teleport([5, 0, 0]), old.emit(9), old.set({}), old.stop(), old.clear()];
  expect(
    run(world, 0.5)
      .read()
      .map((p) => p.position),
  ).toBeNear(Array(90).fill(0));
  expect([old.count, fx.count]).toEqual([0, 31]);
});

test('a callback of `finished` may play again', async () => {
  const world = await open();
  const next = world.play(shell).finished.then(() => [world.play(shell)]);
  run(world, 2);
  expect((await next)[0].count).toBe(1);
});

test('an effect plays as it now is: equal ones share a batch, and an edited one does not', async () => {
  const world = await open();
  const effect = thrown({ look: { size: 1 } });
  await world.load(effect);
  [world.play(effect), world.play(structuredClone(effect))];
  effect.particles.dot.look.size = 2;
  world.play(effect);
  expect(
    run(world, 0.1)
      .batches()
      .map((batch) => [batch.count, batch.curves.size[0]]),
  ).toEqual([
    [10, 1],
    [5, 2],
  ]);
});

describe('a full world', () => {
  test('drops births, counts them, and overwrites nothing', async () => {
    const world = await open({ capacity: 101 });
    world.play(emitting({ rate: 100, speed: 1 }));
    const before = run(world, 1).read();
    const later = run(world, 1).read();
    expect(world.stats).toEqual({ born: 101, died: 0, dropped: 100 });
    expect(later.map((p) => [p.velocity, p.age])).toBeNear(before.map((p) => [p.velocity, p.age + 1]));
  });

  test('uses the room of the dead in the same step', async () => {
    const world = await open({ capacity: 1 });
    world.play(shell);
    expect(run(world, 1.25).counts()).toEqual({ rocket: 0, star: 0, ash: 1 });
    expect(world.stats).toEqual({ born: 3, died: 2, dropped: 10 });
  });

  test('finishes a new play at once', async () => {
    const world = await open({ capacity: 1 });
    world.play(shell);
    const late = times(2, (i) => world.play(i ? stream : shell, { prewarm: i }));
    await Promise.all(late.map((fx) => fx.finished));
    expect([world.count, world.playing, world.stats.dropped]).toEqual([1, 1, 2]);
  });

  test('keeps the whole form of a burst that only partly fits', async () => {
    const world = await open({ capacity: 4 });
    world.play(emitting({ count: 1000, shape: { type: 'line', length: 8, even: true } }));
    expect(
      run(world, 0.1)
        .read()
        .map((p) => p.position[0]),
    ).toBeNear([-3, -1, 1, 3]);
  });
});
