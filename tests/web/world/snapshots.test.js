import * as presets from 'sparkfield/presets';
import {
  emitting,
  fingerprint,
  isSettled,
  memoryBytes,
  open,
  refusal,
  run,
  thrown,
  times,
} from './support.js';

const stream = emitting(
  { rate: 200, speed: { param: 'speed' } },
  { life: [0.2, 1], forces: [{ type: 'drag' }] },
  { speed: 1 },
);

test.each(Object.keys(presets))(
  'stepping %s on from a restore gives the same bits, again and again',
  async (name) => {
    const world = await open();
    const fx = world.play(presets[name]);
    run(world, 1.2).advance(0.007);
    fx.moveTo([1, 2, 0]);
    const snapshot = world.snapshot();
    const future = () => [fingerprint(world), times(20, () => world.advance(0.031)), fingerprint(world)];
    const expected = future();
    world.restore(snapshot);
    expect(future()).toEqual(expected);
    world.clear();
    world.restore(snapshot);
    expect([world.time, future()]).toEqual([snapshot.time, expected]);
  },
);

test("a restore brings back the world's settings, and each play's place, parameters and state", async () => {
  const world = Object.assign(await open(), { wind: [1, 0, 0], timeScale: 2, density: 0.5 });
  const pose = { position: [1, 2, 3], rotation: [0, 0, 90], scale: 2 };
  const fx = world.play(stream, pose);
  const snapshot = run(world, 0.25).snapshot();
  const expected = fingerprint(run(world, 0.25));

  Object.assign(world, { wind: [0, 0, 5], timeScale: 1, density: 1 });
  Object.assign(fx, { rotation: [9, 9, 9], scale: 1 }).teleport([0, 0, 0]);
  fx.set({ speed: 9 });
  fx.stop();
  world.restore(snapshot);
  expect(world).toMatchObject({ wind: [1, 0, 0], timeScale: 2, density: 0.5 });
  expect(fx).toMatchObject({ ...pose, endless: true });
  expect(fingerprint(run(world, 0.25))).toBe(expected);
});

test('plays started since finish, and their handles reach no later play', async () => {
  const world = await open();
  const snapshot = world.snapshot();
  const lost = world.play(stream);
  world.restore(snapshot);
  expect([lost.done, await isSettled(lost.finished), world.playing, world.count]).toEqual([true, true, 0, 0]);
  const next = world.play(stream);
  lost.clear();
  expect([lost.count, next.count]).toEqual([0, 1]);
});

test('plays finished since play on, with their promises still settled', async () => {
  const world = await open();
  const fx = world.play(thrown({ life: 1 }));
  const snapshot = run(world, 0.5).snapshot();
  run(world, 1);
  // Enough other effects to push an unused one out of the cache.
  times(100, (i) => world.play(thrown({ life: 2 + i })).clear());
  world.restore(snapshot);
  expect([fx.done, fx.count, world.playing, await isSettled(fx.finished)]).toEqual([false, 5, 1, true]);
  expect([run(world, 0.5).playing, fx.done]).toEqual([0, true]);
});

test('a later snapshot can be restored after an earlier one', async () => {
  const world = await open();
  const early = world.snapshot();
  const fx = world.play(stream);
  const late = run(world, 0.5).snapshot();
  const expected = fingerprint(run(world, 0.5));
  world.restore(early);
  world.play(thrown({}));
  world.restore(late);
  expect([fingerprint(run(world, 0.5)), fx.done, world.playing]).toEqual([expected, false, 1]);
});

test('state in your own components is restored, and what was defined since stays', async () => {
  const world = await open();
  world.defineComponent('walk');
  world.play(emitting({ rate: 100 }, { components: { walk: 0 } }));
  world.addSystem({
    with: ['walk'],
    run(p) {
      const walk = p.numbers('walk');
      p.random().forEach((step, i) => (walk[i] += step));
      p.vectors('position')[0].set(walk);
    },
  });
  const snapshot = run(world, 0.5).snapshot();
  const expected = fingerprint(run(world, 0.5));
  world.defineTag('late');
  world.restore(snapshot);
  expect(fingerprint(run(world, 0.5))).toBe(expected);
  const fx = world.play(thrown({ tags: ['late'] }));
  expect([run(world, 0.1).playing, fx.count]).toEqual([2, 5]);
});

test('a snapshot that is foreign, disposed or made up is refused, and nothing changes', async () => {
  const [world, other] = [await open(), await open()];
  const disposed = world.snapshot();
  [disposed.dispose(), disposed.dispose()];
  world.play(stream);
  const before = fingerprint(run(world, 0.5));
  for (const snapshot of [other.snapshot(), disposed, { time: 0 }, null]) {
    expect(refusal(() => world.restore(snapshot))).toBe('invalid-argument snapshot');
  }
  expect(fingerprint(world)).toBe(before);
});

test('disposing of snapshots, or of their world, gives the memory back', async () => {
  async function round() {
    const world = await open();
    world.play(emitting({ count: 50_000 }));
    const [, first] = [run(world, 0.1).snapshot(), world.snapshot()];
    world.restore(first);
    first.dispose();
    const bytes = memoryBytes(world);
    world.dispose();
    return bytes;
  }
  await round();
  const bytes = await round();
  for (let i = 0; i < 40; i++) expect(await round()).toBe(bytes);
});
