// `play.morph`: the same particles fly to new points.
import { emitting, fingerprint, mean, open, refusal, run, times, turn } from './support.js';

const row = (count, y, color) => ({
  type: 'points',
  points: times(count, (i) => [i / 100, y, 0]),
  colors: color && times(count, () => color),
});
const spring = { type: 'spring', stiffness: 100, damping: 20 };
const figure = (count, dot) =>
  emitting({ count, shape: row(count, 0, 'red') }, { life: undefined, forces: [spring], ...dot });
const places = (particles) => particles.map((p) => p.position).sort((a, b) => a[0] - b[0]);
const colors = (particles) => [...new Set(particles.map((p) => String(p.color.map((c) => +c.toFixed(2)))))];

async function standing(count, dot, options, worldOptions) {
  const world = await open(worldOptions);
  const fx = world.play(figure(count, dot), options);
  return { world: run(world, 0.1), fx };
}

test.each([
  [300, 300],
  [7, 2500],
  [2500, 7],
  [1, 70_000],
])('%i particles become one on each of %i points, in its colour', async (before, after) => {
  const { world, fx } = await standing(before, {}, {}, { capacity: 80_000 });
  fx.morph(row(after, 5, 'blue'));
  const arrived = run(world, 2).read();
  expect(places(arrived)).toBeNear(row(after, 5).points, 2e-3);
  expect(colors(arrived)).toEqual(['0,0,1,1']);
  // The 1 is the start particle.
  expect([fx.count, world.stats.born]).toEqual([after, Math.max(before, after) + 1]);
  fx.stop();
  expect(fx.done).toBe(true);
});

test.each([20, 5])(
  'nothing jumps: they fly, colours blend, and the difference to %i fades',
  async (count) => {
    const { world, fx } = await standing(10, { forces: [{ ...spring, stiffness: 16, damping: 8 }] });
    const total = (channel) => world.read().reduce((sum, { color }) => sum + color[channel] * color[3], 0);
    fx.morph(row(count, 5, 'blue'));
    expect([total(0), total(2), mean(world.read().map((p) => p.position[1]))]).toEqual([10, 0, 0]);
    run(world, 0.35);
    for (const { position, color } of world.read())
      expect([position[1] / 4, color[2]]).toBeNear([0.5, 0.5], 0.05);
    expect(total(0) + total(2)).toBeNear((10 + count) / 2, 0.3);
  },
);

test('to the points that it has, nothing moves', async () => {
  const { world, fx } = await standing(50);
  fx.morph({ points: row(50, 0).points.reverse() });
  const now = run(world, 0.2).read();
  expect(now.map((p) => p.velocity)).toBeNear(times(50, () => [0, 0, 0]));
  expect(colors(now)).toEqual(['1,0,0,1']);
});

test("a point's colour multiplies the look's own, which each particle keeps", async () => {
  const { world, fx } = await standing(200, { look: { color: '#ff8080', opacity: [0.2, 1] } });
  const opacities = () => world.read().map((p) => p.color[3]);
  const before = opacities();
  fx.morph(row(200, 1, 'cyan'));
  for (const { color } of run(world, 1).read()) expect(color.slice(0, 3)).toBeNear([0, 0.5, 0.5], 0.01);
  expect(opacities()).toEqual(before);
  expect(before).toBeUniform(0.195, 1.005);
});

test.each(['world', 'local'])('instant needs no step, in the space of a moved play (%s)', async (space) => {
  const options = { position: [1, 2, 3], rotation: [0, 0, 30], scale: 2 };
  const { world, fx } = await standing(40, { space, look: { trail: {} } }, options);
  for (const count of [90, 12]) {
    fx.morph(row(count, 5, 'lime'), { instant: true });
    const wanted = row(count, 5).points.map((p) => turn(p, options.rotation).map((x, i) => 2 * x + i + 1));
    for (const seconds of [0, 0.1]) expect(places(run(world, seconds).read())).toBeNear(wanted);
    expect(colors(world.read())).toEqual(['0,1,0,1']);
  }
});

test('before the first step, the particles are born in the last shape that was asked for', async () => {
  const world = await open();
  const fx = world.play(figure(10));
  fx.morph(row(3, 9));
  fx.morph(row(25, 5, 'blue'));
  expect(places(run(world, 1 / 60).read())).toBeNear(row(25, 5).points);
  expect(colors(world.read())).toEqual(['0,0,1,1']);
});

test('one in every step leaves no particle behind, and brings back those that were leaving', async () => {
  const { world, fx } = await standing(10);
  for (let step = 0; step < 90; step++) {
    fx.morph(row(step % 2 ? 60 : 4, 2));
    world.step(1 / 60);
  }
  expect(world.stats.born).toBe(61);
  expect(colors(run(world, 1).read())).toEqual(['1,0,0,1']);
  expect(fx.count).toBe(60);
});

test('leaves other plays alone, and waits while its own is paused', async () => {
  const { world, fx } = await standing(10);
  world.play(figure(10), { position: [0, -3, 0] });
  run(world, 0.1);
  fx.paused = true;
  fx.morph(row(4, 5, 'blue'));
  expect([run(world, 1).count, colors(world.read())]).toEqual([20, ['1,0,0,1']]);
  fx.paused = false;
  const other = run(world, 2)
    .read()
    .filter((p) => p.position[1] < 0);
  expect([fx.count, colors(other)]).toEqual([4, ['1,0,0,1']]);
  expect(places(other)).toBeNear(row(10, -3).points);
});

test('in a full world, the particles that fit are spread over the whole shape', async () => {
  const { world, fx } = await standing(10, {}, {}, { capacity: 200 });
  fx.morph(row(1000, 5));
  expect(
    run(world, 2)
      .read()
      .map((p) => p.position[0]),
  ).toBeUniform(-0.01, 10);
  expect([world.count, world.stats.dropped]).toEqual([200, 800]);
});

test('a snapshot holds one that is waiting, and one under way', async () => {
  const world = await open();
  const fx = world.play(figure(10));
  for (const shape of [row(30, 5, 'blue'), row(6, 1, 'lime')]) {
    fx.morph(shape);
    const snapshot = world.snapshot();
    const later = fingerprint(run(world, 1));
    world.restore(snapshot);
    expect(fingerprint(run(world, 1))).toBe(later);
    expect(fx.count).toBe(shape.points.length);
  }
});

test('refuses bad points, and an effect with nothing to morph, and changes nothing', async () => {
  const { world, fx } = await standing(10);
  const plain = world.play(emitting({ count: 3 }, { forces: [spring] }));
  const before = fingerprint(world);
  const { points } = row(2, 0);
  const calls = [
    ['Hello'],
    [{ points: [] }],
    [row(1_000_001, 0)],
    [{ points: [[0, NaN, 0]] }],
    [{ points, colors: ['red'] }],
    [{ points, colors: ['red', 'rde'] }],
    [{ points }, { instant: 1 }],
  ];
  expect(calls.map((call) => refusal(() => fx.morph(...call)).split(' ')[1])).toEqual([
    ...['shape', 'shape.points', 'shape.points', 'shape.points[0][1]'],
    ...['shape.colors', 'shape.colors[1]', 'instant'],
  ]);
  expect(() => plain.morph({ points })).toThrow(/no life, and a spring/);
  expect(fingerprint(world)).toBe(before);
});
