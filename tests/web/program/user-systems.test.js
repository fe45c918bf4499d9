import { emitting, isAllFinite, only, open, refusal, run, times } from '../world/support.js';

async function playing(dot, define = (world) => world.defineTag('mine')) {
  const world = await open();
  define(world);
  world.play(emitting({ count: 7, speed: 1 }, { tags: ['mine'], ...dot }));
  return world;
}

describe.each(['birth', 'beforeMotion', 'afterMotion'])('in the phase %s', (phase) => {
  test.each([NaN, Infinity, -Infinity])('%d from a system stays finite, and floods nothing', async (bad) => {
    for (const name of ['position', 'velocity', 'age', 'life', 'rotation', 'spin', 'size']) {
      const world = await open();
      world.defineTag('mine');
      const trail = { particle: 'ash', rate: 10, perDistance: 1, inherit: { velocity: 1 } };
      const effect = emitting(
        { count: 7, speed: 1 },
        { tags: ['mine'], life: 5, emit: [trail], look: { spin: 9 } },
      );
      effect.particles.ash = { life: 5, look: {} };
      world.play(effect);
      const planes = (p) =>
        name === 'position' || name === 'velocity' ? p.vectors(name) : [p.numbers(name)];
      world.addSystem({
        phase,
        with: ['mine', name],
        run: (p) => planes(p).forEach((plane) => (plane[0] = bad)),
      });
      run(world, 1);
      expect([name, isAllFinite(world), world.count < 120]).toEqual([name, true, true]);
    }
  });

  test('a system sets size and colour', async () => {
    const world = await playing({ look: { size: 3, color: '#ffffff' } });
    world.addSystem({
      phase,
      with: ['mine', 'size', 'color'],
      run(particles) {
        particles.numbers('size').set(times(particles.count, (i) => i + 1));
        particles.colors().set(times(particles.count, (i) => [255, 0, 51 * (i % 2), 255]).flat());
      },
    });
    const dots = only('dot', run(world, 0.1).read());
    expect(dots.map(({ size, color }) => [size, color])).toBeNear(
      times(7, (i) => [i + 1, [1, 0, 0.2 * (i % 2), 1]]),
    );
    expect([...world.batches()[0].attributes.size.data]).toEqual(times(7, (i) => i + 1));
  });
});

test('a curve still shapes the size that a system sets', async () => {
  const world = await playing({
    life: 1,
    look: {
      size: {
        overLife: [
          [0, 1],
          [1, 0],
        ],
      },
    },
  });
  world.addSystem({ with: ['mine', 'size'], run: (particles) => particles.numbers('size').fill(8) });
  expect(
    run(world, 0.75)
      .read()
      .map(({ size }) => size),
  ).toBeNear(times(7, () => 2));
});

test.each(['age', 'position', 'size', 'color'])(
  'the name %s belongs to a built-in component',
  async (name) => {
    const world = await open();
    expect(refusal(() => world.defineComponent(name))).toBe('invalid-argument name');
  },
);

test('a removed system runs no more, leaves the others in order, and can be added again', async () => {
  const world = await playing();
  run(world, 0.1);
  let calls;
  const [a, b, c] = [...'abc'].map((name) => ({ with: ['mine'], run: () => void (calls += name) }));
  const step = () => ((calls = ''), world.step(0.01), calls);
  [a, b, c, a].forEach((system) => world.addSystem(system));
  expect(step()).toBe('abca');
  world.removeSystem(a);
  world.removeSystem(a);
  world.removeSystem({ ...b });
  expect(step()).toBe('bc');
  world.addSystem(a);
  expect(step()).toBe('bca');

  expect(refusal(() => world.removeSystem())).toBe('invalid-argument system');
  world.addSystem({ with: ['mine'], run: () => world.removeSystem(b) });
  expect(refusal(step)).toBe('reentrant-call');
  expect(calls).toBe('bca');
});
