// `keep`: a standing population for each play.
import { effectOf, emitting, fingerprint, only, open, refusal, run, times } from './support.js';

const byArea = { keep: { formula: '10 * viewSize.x * viewSize.y' }, shape: { type: 'view' } };
const dots = (world) => world.counts().dot;

test('is there before the first step, at every age, and is refilled as particles die', async () => {
  const world = await open();
  const fx = world.play(emitting({ keep: 1500 }, { life: 2 }));
  expect(world.read().map((p) => p.age)).toBeUniform(0, 2);
  expect(times(150, () => dots(run(world, 1 / 60)))).toEqual(times(150, () => 1500));
  expect(world.stats.died).toBeGreaterThan(1500);
  expect(fx.endless).toBe(true);
});

test('replaces those that an edge or a system ends', async () => {
  const world = await open();
  world.addSystem({ with: ['velocity'], run: (particles) => particles.remove(0) });
  world.play(emitting({ keep: 40, speed: 50 }, { life: undefined, edges: 'die' }));
  expect(dots(run(world, 2))).toBe(40);
  expect(world.stats.died).toBeGreaterThan(200);
});

test('is kept for each play, and follows its parameter up and down', async () => {
  const world = await open();
  const effect = emitting({ keep: { param: 'n' } }, {}, { n: 10 });
  const plays = [5, 0, 3000].map((n) => world.play(effect, { params: { n } }));
  const counts = () => plays.map((fx) => fx.count - 1);
  expect(counts()).toEqual([5, 0, 3000]);
  [0, 70, 12].forEach((n, i) => plays[i].set({ n }));
  run(world, 1 / 60);
  expect(counts()).toEqual([0, 70, 12]);
  expect(world.read()).toHaveLength(82);
});

test('plays out once it is stopped, and leaves other plays alone', async () => {
  const world = await open();
  const effect = emitting({ keep: 30 }, { life: 1 });
  const [first, second] = [world.play(effect), world.play(effect)];
  first.stop();
  run(world, 0.3);
  expect(first.count).toBeGreaterThan(5);
  run(world, 0.8);
  expect([first.done, second.count]).toEqual([true, 31]);
});

test('has its number after a prewarm, under a lower density and in a full world', async () => {
  const world = await open({ capacity: 301 });
  const fx = world.play(emitting({ keep: { param: 'n' } }, { life: 0.4 }, { n: 200 }), { prewarm: 3 });
  expect(dots(world)).toBe(200);
  world.density = 0.25;
  expect(dots(run(world, 0.1))).toBe(50);
  fx.set({ n: 1e12 });
  expect(dots(run(world, 0.1))).toBe(300);
});

test('emit() leaves it alone, and its particles can emit', async () => {
  const world = await open();
  const dot = { life: 0.5, look: {}, emit: [{ particle: 'spark', on: 'death', count: 2 }] };
  const fx = world.play(
    effectOf({ source: { emit: [{ particle: 'dot', keep: 10 }] }, dot, spark: { life: 9, look: {} } }),
  );
  fx.emit(5);
  expect(dots(world)).toBe(10);
  expect(only('spark', run(world, 0.5).read())).toHaveLength(20);
});

test.each([
  ['drifts', { speed: 0.01 }, { edges: 'wrap' }],
  ['coasts', { speed: 0.01 }, {}],
  ['springs home', {}, { forces: [{ type: 'spring', stiffness: 400, damping: 40 }] }],
])('one that %s has the same density everywhere through resizes, with no step', async (_, emitter, dot) => {
  const world = await open();
  world.play(emitting({ ...byArea, ...emitter }, dot));
  for (const [width, height, x] of [
    [40, 9, 0],
    [4, 12, 5],
    [30, 20, -3],
    [30, 21, -3],
  ]) {
    run(world, 0.2);
    world.view = { center: [x, 0, 0], size: [width, height, 0] };
    for (const seconds of [0, 0.2]) {
      const places = run(world, seconds)
        .read()
        .map((p) => p.position);
      expect(places).toHaveLength(10 * width * height);
      expect(places.map((p) => p[0])).toBeUniform(x - width / 2 - 0.05, x + width / 2 + 0.05);
      expect(places.map((p) => p[1])).toBeUniform(-height / 2 - 0.05, height / 2 + 0.05);
      expect(new Set(places.map(String)).size).toBe(places.length);
    }
  }
});

test('stays where it is when the view only moves', async () => {
  const world = await open();
  world.play(emitting(byArea));
  const before = fingerprint(world);
  world.view = { center: [3, 0, 0], size: [16, 9, 0] };
  expect(fingerprint(world)).toBe(before);
});

test('is refused on any but the start type, twice for one type, or beside a rate', async () => {
  const world = await open();
  const keep = { particle: 'dot', keep: 3 };
  const refused = (particles) => refusal(() => world.play(effectOf({ ...particles, dot: {} })));
  expect(refused({ a: {}, b: { emit: [keep] } })).toBe('invalid-effect particles.b.emit[0].keep');
  expect(refused({ a: { emit: [keep, keep] } })).toBe('invalid-effect particles.a.emit[1].particle');
  expect(refused({ a: { emit: [{ ...keep, rate: 2 }] } })).toBe('invalid-effect particles.a.emit[0].rate');
});
