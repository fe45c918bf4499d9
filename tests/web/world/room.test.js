// How a full world shares its room, and what is no longer paid for. Times are in tests/bench/costs.js.
import {
  arraysOf,
  effectOf,
  emitting,
  fingerprint,
  memoryBytes,
  open,
  openAlone,
  run,
  times,
} from './support.js';

const stream = (rate, life) => emitting({ rate, speed: 1 }, { life });

describe.each([
  ['a long-lived flood', stream(1e6, 1000)],
  ['one huge burst', emitting({ count: 1e6 })],
  [
    'a chain reaction',
    effectOf({ atom: { life: [0.05, 0.3], generations: 1000, emit: [{ particle: 'atom', rate: 200 }] } }),
  ],
  [
    'a flood of emitters',
    effectOf({
      a: { emit: [{ particle: 'b', rate: 1e6 }] },
      b: { emit: [{ particle: 'c', rate: 0 }] },
      c: {},
    }),
  ],
])('in a world filled by %s', (_, hog) => {
  async function full() {
    const world = await open({ capacity: 10_000 });
    const fx = world.play(hog);
    expect(run(world, 1).count).toBe(10_000);
    return { world, fx };
  }

  test('small plays that start later get all they ask for', async () => {
    const { world, fx } = await full();
    const burst = world.play(emitting({ count: 500 }));
    const steady = world.play(stream(500, 1));
    const warm = world.play(stream(500, 1), { prewarm: 2 });
    const waiting = world.play(stream(0, 5));
    waiting.emit(300);
    expect([warm.count, waiting.count]).toBeNear([501, 301], 1);
    run(world, 2);
    expect([burst, steady, warm, waiting].map((play) => play.count)).toBeNear([500, 501, 501, 301], 1);
    expect(fx.count).toBeGreaterThan(8000);
  });

  test('a play after a restore gets what it got before', async () => {
    const { world } = await full();
    const snapshot = world.snapshot();
    const future = () => {
      world.play(stream(1e5, 1));
      return fingerprint(run(world, 0.2));
    };
    const first = future();
    world.restore(snapshot);
    expect(future()).toBe(first);
  });
});

test.each([5, 200])('%d equal plays get equal shares', async (count) => {
  const world = await open({ capacity: 10_000 });
  const plays = times(count, () => world.play(stream(30_000 / count, [1, 2])));
  run(world, 4);
  expect(plays.map((fx) => (fx.count * count) / 10_000)).toBeNear(Array(count).fill(1), 0.05);
});

test('a newcomer shows among many plays whose particles never die', async () => {
  const world = await open({ capacity: 10_000 });
  times(200, () => world.play(stream(300, 1000)));
  run(world, 1);
  const late = world.play(emitting({ count: 20 }));
  run(world, 0.1);
  expect(late.count).toBe(20);
});

test('room is taken in batches, not with a walk for each newcomer', async () => {
  const world = await open({ capacity: 25_600 });
  const hog = world.play(emitting({ count: 1e6 }));
  run(world, 0.1);
  const counts = times(500, () => world.play(stream(0, 1)) && hog.count);
  expect(new Set(counts).size).toBeLessThanOrEqual(6);
  expect(world.playing).toBe(501);
});

test('plays that come and go in any order keep their own places', async () => {
  const world = await open();
  const effect = effectOf({ dot: { look: {} } });
  let plays = [];
  for (let round = 1; round <= 40; round++) {
    plays.push(...times((round * 7) % 23, () => world.play(effect)));
    plays
      .filter((_, i) => Math.sin(i * round) > 0.2 || (round % 5 === 0 && i > 2))
      .forEach((fx) => fx.clear());
    plays = plays.filter((fx) => !fx.done);
    plays.forEach((fx, i) => fx.moveTo([i, round, 0]));
    world.step(1 / 60);
    const places = world
      .read()
      .map((p) => p.position)
      .sort((a, b) => a[0] - b[0]);
    expect(places).toEqual(plays.map((_, i) => [i, round, 0]));
  }
});

describe('a snapshot does not hold a past peak', () => {
  const nested = effectOf({
    source: { emit: [{ particle: 'shell', rate: 0 }] },
    shell: { life: 0.1, emit: [{ particle: 'ash', on: 'death', count: 1 }] },
    ash: { life: 0.1 },
  });

  test.each([
    ['of particles and their spawn requests', (world, fx) => fx.emit(200_000)],
    ['of plays', (world) => times(20_000, () => world.play(nested)).forEach((fx) => fx.clear())],
  ])('%s', async (_, peak) => {
    const world = await openAlone({ capacity: 1e6 });
    world.play(effectOf({ dot: { look: {} } }));
    peak(world, world.play(nested));
    const before = memoryBytes(run(world, 1));
    const snapshots = times(200, () => world.snapshot());
    expect((memoryBytes(world) - before) / snapshots.length).toBeLessThan(50_000);
  });
});

describe('a prewarm', () => {
  const nested = effectOf(
    {
      source: { emit: [{ particle: 'rocket', rate: 20, speed: [1, 5] }] },
      rocket: {
        life: { param: 'fuse' },
        look: {},
        emit: [{ particle: 'star', on: 'death', count: 30, speed: 2 }],
      },
      star: {
        life: { pick: [0.2, [0.5, 1]], times: [1, 2] },
        look: {},
        forces: [{ type: 'gravity' }],
        colliders: [{ type: 'plane' }],
      },
    },
    { fuse: 0.1 },
  );

  test('gives the very particles that stepping gives, and skips those that would be gone', async () => {
    const [warm, stepped] = [await open(), await open()];
    warm.play(nested, { params: { fuse: 1.5 }, prewarm: 20 });
    stepped.play(nested, { params: { fuse: 1.5 } });
    run(stepped, 20);
    expect(arraysOf(warm).position).toBeNear(arraysOf(stepped).position);
    expect(warm.stats.born).toBeLessThan(stepped.stats.born / 4);
  });

  test('brings back nothing of a play that was just cleared', async () => {
    const world = await open({ capacity: 3000 });
    const [kept, cleared] = [1e6, 1].map((rate) => world.play(stream(rate, 9)));
    run(world, 1);
    cleared.clear();
    const warm = world.play(stream(500, 1), { prewarm: 2 });
    expect(world.read().length).toBe(kept.count + warm.count - 2);
    expect(warm.count).toBeNear(501, 1);
  });
});

test('bursts far more frequent than the steps keep their number and their chance', async () => {
  const world = await open();
  world.play(emitting({ count: 4, every: 0.001, probability: 0.5 }));
  world.step(1);
  expect(world.counts().dot).toBeNear(2000, 8);
});
