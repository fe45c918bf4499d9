// Worlds of more than one 16-bit manager, and of many kinds. The first test needs a fresh engine.
import {
  arraysOf,
  effectOf,
  emitting,
  fingerprint,
  memoryBytes,
  moving,
  open,
  run,
  times,
} from './support.js';

const capacity = 4e6;

test('a world of 100 particles stays under 4 MB, whatever its capacity', async () => {
  const world = await open({ capacity });
  world.play(emitting({ rate: 100, speed: 1 }, { life: 1, forces: [{ type: 'gravity' }] }));
  expect(run(world, 5).count).toBeNear(101, 1);
  expect(memoryBytes(world)).toBeLessThan(4e6);
});

const nested = effectOf({
  source: {
    emit: [{ particle: 'shell', count: 100_000, shape: { type: 'line', length: 100_000, even: true } }],
  },
  shell: { life: [0.05, 0.3], emit: [{ particle: 'star', on: 'death', count: 2, ...moving([0, 1, 0]) }] },
  star: { life: 0.5, look: { blend: 'add' } },
});

test('nested emission and `finished` work across managers', async () => {
  const world = await open({ capacity });
  const [first, second] = [
    world.play(nested),
    world.play(nested, { position: [100_000, 0, 0], prewarm: 0.1 }),
  ];
  const { position, age } = arraysOf(run(world, 0.35));
  const stars = new Uint8Array(200_000);
  age.forEach((_, i) => stars[Math.floor(position[3 * i] + 50_000)]++);
  expect(new Set(stars)).toEqual(new Set([2]));
  expect(age.every((t, i) => Math.abs(position[3 * i + 1] - t) < 1e-5)).toBe(true);
  expect([first.count, second.count]).toEqual([200_000, 200_000]);

  run(world, 0.4);
  expect([first.done, second.done]).toEqual([false, true]);
  expect([run(world, 0.1).playing, world.stats]).toEqual([0, { born: 600_002, died: 600_002, dropped: 0 }]);
});

test('one seed gives one run across managers, also from a snapshot', async () => {
  const [a, b] = [await open({ capacity }), await open({ capacity })];
  [a, b].forEach((world) => world.play(nested));
  const snapshot = run(b, 0.1).snapshot();
  run(b, 0.5).restore(snapshot);
  expect(fingerprint(run(b, 0.15))).toBe(fingerprint(run(a, 0.25)));
});

test.each([0, 1.5])('birth order holds across managers, after a prewarm of %d s', async (prewarm) => {
  const world = await open({ capacity });
  world.play(emitting({ rate: 300_000 }, { life: [0.05, 1] }), { prewarm });
  times(6, () => {
    const { age } = arraysOf(run(world, 0.25));
    expect(age.findIndex((t, i) => t > age[i - 1] + 1e-6)).toBe(-1);
  });
  expect(world.count).toBeGreaterThan(2 * 65_535);
});

test('the greatest capacity fills exactly, and a play across managers can be cleared', async () => {
  const world = await open({ capacity });
  const [kept, cleared] = [world.play(emitting({ count: 70_000 })), world.play(emitting({ count: 5e6 }))];
  world.step(0.01);
  expect([world.count, world.stats.dropped]).toEqual([capacity, 1_070_000]);
  cleared.clear();
  expect([world.count, kept.count, world.batches()[0].count]).toEqual([70_000, 70_000, 70_000]);
});

test.each([
  ['add', 60_000],
  ['alpha', 60_000],
  ['add', 200_000],
])('64 kinds streaming with blend %s, %d in all, stay in few runs', async (blend, live) => {
  const world = await open({ capacity });
  times(64, (i) =>
    world.play(emitting({ rate: live / 64, speed: 1 + i }, { life: [0.5, 1.5], look: { blend } })),
  );
  let runs = 0;
  world.addSystem({ with: ['life'], run: () => runs++ });
  run(world, 3);
  runs = 0;
  expect(run(world, 1).count).toBeNear(live, live / 50);
  // Left alone, each step's births would be a run for each kind: about 90 for each.
  expect(runs / 60 / 64 / Math.ceil(live / 64_000)).toBeLessThan(8);
});
