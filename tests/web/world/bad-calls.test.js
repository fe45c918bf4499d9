import { createWorld } from 'sparkfield';
import { effectOf, emitting, fingerprint, open, refusal, run, thrown, times } from './support.js';

const effect = emitting({ rate: 100, speed: { param: 'n' } }, {}, { n: 1, tint: 'red', at: [0, 0, 0] });
const notNumbers = [NaN, Infinity, -Infinity, 1e39, '1', null, [1], 1n];
const notVectors = [
  [0, 0],
  [0, 0, 0, 0],
  { x: 0, y: 0 },
  { x: 0, y: 0, z: NaN },
  { x: 0, y: 0, z: 0, w: 1 },
  '000',
  null,
  ...[...notNumbers, 2e6].map((x) => [0, x, 0]),
];
const scales = [...notNumbers, 0, -1, 2e4];

test.each([
  ['dt', (x, world) => world.step(x), [...notNumbers, undefined, -0.01, 1.01]],
  ['seconds', (x, world) => world.advance(x), [...notNumbers, undefined, -0.01]],
  ['wind', (x, world) => (world.wind = x), notVectors],
  ['timeScale', (x, world) => (world.timeScale = x), [...notNumbers, -1, 17]],
  ['density', (x, world) => (world.density = x), [...notNumbers, -1, 1.1]],
  ['viewDirection', (x, world) => world.batches(x), notVectors],
  [
    'into',
    (x, world) => world.read(x),
    [null, [], { speed: new Float32Array(999) }, { age: [] }, { age: new Float32Array(1) }],
  ],
  ['options', (x, world) => world.play(effect, x), [null, 3, [], { postion: [0, 0, 0] }]],
  ['position', (position, world) => world.play(effect, { position }), notVectors],
  ['rotation', (rotation, world) => world.play(effect, { rotation }), notVectors],
  ['scale', (scale, world) => world.play(effect, { scale }), scales],
  ['prewarm', (prewarm, world) => world.play(effect, { prewarm }), [...notNumbers, -1, 61]],
  ['params', (params, world) => world.play(effect, { params }), [null, [], { n: 'red' }]],
  ['position', (x, _, fx) => fx.moveTo(x), notVectors],
  ['position', (x, _, fx) => fx.teleport(x), notVectors],
  ['rotation', (x, _, fx) => (fx.rotation = x), notVectors],
  ['scale', (x, _, fx) => (fx.scale = x), scales],
  ['count', (x, _, fx) => fx.emit(x), [...notNumbers, -1]],
  ['params.n', (n, _, fx) => fx.set({ n }), notNumbers],
  [
    'params.at',
    (at, _, fx) => fx.set({ n: 5, at }),
    [...notVectors.filter((v) => v?.[1] !== 2e6), [0, 2e12, 0]],
  ],
  ['params.tint', (tint, _, fx) => fx.set({ n: 5, tint }), ['redd', 0.5, -1, 0x1000000, [1, 0, 0], null]],
])('a bad %s is refused, and what was playing goes on unchanged', async (path, call, values) => {
  const [world, untouched] = [await open(), await open()];
  const [fx] = [world, untouched].map((w) => w.play(effect));
  run(world, 0.25);
  for (const value of values) {
    expect([value, refusal(() => call(value, world, fx))]).toEqual([
      value,
      expect.stringContaining(`invalid-argument ${path}`),
    ]);
  }
  expect(fingerprint(run(world, 0.25))).toBe(fingerprint(run(untouched, 0.5)));
  expect([world.playing, fx.position, fx.rotation, fx.scale]).toEqual([1, [0, 0, 0], [0, 0, 0], 1]);
});

test('the very ends of each range are accepted', async () => {
  for (const [far, scale, fixedStep] of [
    [1e6, 1e4, 1],
    [-1e6, 1e-4, 0.001],
  ]) {
    const vector = [far, far, far];
    const world = Object.assign(await open({ capacity: 1000, fixedStep }), { wind: vector, timeScale: 16 });
    const fx = world.play(effect, {
      position: vector,
      rotation: vector,
      scale,
      prewarm: 60,
      params: { n: far * 1e6 },
    });
    [
      fx.emit(1e12),
      fx.moveTo(vector),
      (fx.scale = scale),
      world.step(1),
      world.advance(3e38),
      world.batches(vector),
    ];
    expect(world.count).toBeGreaterThan(900);
  }
});

test.each([
  ['capacity', [...notNumbers, 0, 1.5, 16e6 + 1]],
  ['seed', [...notNumbers, 0.5]],
  ['fixedStep', [...notNumbers, 0, 60]],
  ['capcity', [1]],
])('createWorld rejects a bad %s', async (name, values) => {
  for (const value of values) {
    await expect(createWorld({ [name]: value })).rejects.toMatchObject({
      code: 'invalid-argument',
      path: expect.stringContaining(name),
    });
  }
});

test('an unknown parameter gets the nearest name', async () => {
  const fx = (await open()).play(effect);
  expect(() => fx.set({ tnit: 'red' })).toThrow('"tint"');
  expect(refusal(() => fx.set(JSON.parse('{ "__proto__": 1 }')))).toBe('unknown-name params.__proto__');
});

test('a bad effect is refused, even if its JSON is that of a good one', async () => {
  const world = await open();
  world.play(thrown({}));
  const loop = thrown({});
  loop.particles.dot.look.color = loop;
  for (const bad of [
    undefined,
    null,
    'fireworks',
    {},
    loop,
    thrown({ life: NaN }),
    thrown({ emit: () => [] }),
  ]) {
    expect(refusal(() => world.play(bad))).toMatch(/^(invalid-effect|limit-exceeded)/);
    await expect(world.load(bad)).rejects.toMatchObject({ name: 'SparkfieldError' });
  }
  expect([world.playing, world.count]).toEqual([1, 1]);
});

test('a disposed world refuses every call but dispose, and its plays do nothing', async () => {
  const world = await open();
  const [fx, snapshot] = [world.play(effect), world.snapshot()];
  [world.dispose(), world.dispose(), snapshot.dispose()];
  const calls = [
    ...['count', 'time', 'stats'].map((name) => () => world[name]),
    ...['clear', 'counts', 'read', 'batches', 'snapshot'].map((name) => () => world[name]()),
    () => world.play(effect),
    () => world.step(0.1),
    () => world.advance(0.1),
    () => world.restore(snapshot),
    () => (world.timeScale = 1),
    () => world.defineTag('late'),
    () => world.addSystem({ with: [], run() {} }),
  ];
  expect(calls.map(refusal)).toEqual(calls.map(() => 'disposed'));
  await expect(world.load(effect)).rejects.toMatchObject({ code: 'disposed' });
  [fx.moveTo([1, 0, 0]), fx.set({ n: 2 }), fx.emit(), fx.stop(), fx.clear()];
  expect(fx.count).toBe(0);
});

describe('limits', () => {
  test('65,535 plays of one effect at a time', async () => {
    const world = await open({ capacity: 1e5 });
    const lamp = effectOf({ lamp: { life: 1, look: {} } });
    const plays = times(65_535, (x) => world.play(lamp, { position: [x, 0, 0] }));
    expect(refusal(() => world.play(lamp))).toBe('limit-exceeded');
    expect([world.playing, world.read().at(-1).position]).toEqual([65_535, [65_534, 0, 0]]);
    plays[9].clear();
    world.play(lamp);
    world.step(1);
    expect([world.playing, world.stats.died]).toEqual([0, 65_536]);
  });

  test('1,024 effects at a time', async () => {
    const world = await open();
    const play = (i) => world.play(effectOf({ lamp: { life: 1 + i } }));
    times(1024, play);
    expect(refusal(() => play(1024))).toBe('limit-exceeded');
    world.step(1);
    expect([play(1024).count, world.playing]).toEqual([1, 1024]);
  });

  test('a rate of 1e9 fills the world, and the rest is counted', async () => {
    const world = await open();
    world.play(emitting({ rate: 1e9 }, { life: 0.1 }));
    const { born, dropped } = run(world, 1).stats;
    expect(born + dropped).toBeNear(1e9, 1e3);
    expect(world.count).toBeGreaterThan(50_000);
  });

  test.each([
    ['at birth', { count: 1000 }, 9],
    ['by deaths within the step', { on: 'death', count: 2 }, 1e-6],
    ['by streams', { rate: 1e12 }, 9],
    ['by fast repeats', { count: 1e12, every: 0.001 }, 9],
  ])('a chain reaction %s is bounded by the capacity in each step', async (_, emitter, life) => {
    const world = await open({ capacity: 10_000 });
    world.play(
      effectOf({ atom: { life, generations: 1000, emit: Array(16).fill({ particle: 'atom', ...emitter }) } }),
    );
    run(world, 3 / 60);
    expect(world.stats.born).toBeNear(20_000, 10_001);
    expect(world.stats.dropped).toBeGreaterThan(10_000);
    expect(world.count).toBeLessThanOrEqual(10_000);
  });
});
