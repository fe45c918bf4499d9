import { arraysOf, curve, dot, effectOf, emitting, moving, open, packed, refusal } from './support.js';
import { run, sorted, thrown, times } from './support.js';

async function playing(effect, seconds, options) {
  const world = await open();
  world.play(effect, options);
  return run(world, seconds);
}

test.each([
  [{}, []],
  [{ size: curve(1, 0), color: curve('red', 'blue'), opacity: 0.5 }, []],
  [{ size: [1, 2] }, ['size']],
  [{ color: { pick: ['red', 'blue'] } }, ['color']],
  [{ stretch: 0.1 }, ['velocity']],
  [{ spin: 5 }, ['rotation']],
  [{ flicker: {} }, ['seed', 'age']],
  [{ trail: {} }, ['trail']],
])('the look %j packs only the position and %j', async (look, names) => {
  expect(Object.keys(packed(await playing(thrown({ look }), 0.1))[0])).toEqual(['position', ...names]);
});

test('there is one batch for each visible type with particles, in the order of the effect', async () => {
  const emit = ['front', 'hidden', 'back'].map((particle, i) => ({ particle, count: i + 1 }));
  const effect = effectOf({
    source: { emit },
    back: { life: 1, look: {} },
    unborn: { life: 1, look: {} },
    hidden: { life: 1 },
    front: { life: 1, look: { blend: 'add' } },
  });
  const batches = (await playing(effect, 0.1)).batches();
  expect(batches.map((b) => [b.particle, b.count, b.blend])).toEqual([
    ['back', 3, 'alpha'],
    ['front', 1, 'add'],
  ]);
});

test('instances times their curves show what `read` reports', async () => {
  const look = {
    size: { ...curve(1, 3), times: { ...curve([1, 2], 1), times: [1, 2] } },
    color: { ...curve('white', '#00f8'), times: ['red', 'white'] },
    opacity: { param: 'fade' },
    stretch: 1,
  };
  const effect = emitting({ rate: 2000, speed: 3 }, { life: [0.5, 1], look }, { fade: 0.8 });
  const world = await playing(effect, 1, { scale: 2 });
  const [particles, [batch], [{ curves }]] = [world.read(), packed(world), world.batches()];
  const sample = (i) => Math.round(batch.position[i][3] * (curves.size.length - 1));
  expect(batch.position.map((p) => p.slice(0, 3))).toEqual(particles.map((p) => p.position));
  expect(batch.velocity).toEqual(particles.map((p) => p.velocity));
  expect(batch.size.map(([size], i) => (size * curves.size[sample(i)]) / particles[i].size)).toBeNear(
    particles.map(() => 1),
    0.005,
  );
  const colors = batch.color.map((color, i) =>
    color.map((byte, c) => (byte / 255) * curves.color[4 * sample(i) + c]),
  );
  expect(colors).toBeNear(
    particles.map((p) => p.color),
    0.008,
  );
});

test('`read(into)` fills arrays with the same numbers, for all types or one', async () => {
  const world = await playing(emitting({ rate: 70, speed: 1 }, { look: { color: ['red', 'blue'] } }), 0.5);
  world.play(effectOf({ lamp: { look: { size: 3 } } }));
  const particles = world.read();
  for (const [field, array] of Object.entries(arraysOf(world))) {
    expect(array).toBeNear(
      particles.map((p) => p[field]),
      1e-7,
    );
  }
  expect([...arraysOf(world, 'lamp').size]).toEqual([3]);
});

test('alpha-blended particles stay in birth order as others die', async () => {
  const world = await playing(emitting({ rate: 3000 }, { life: [0.01, 1] }), 0);
  world.play(emitting({ rate: 500 }, { life: [0.1, 0.5], look: { blend: 'add' } }));
  times(12, () => {
    const ages = world
      .read()
      .filter((_, i) => i < (world.batches()[0]?.count ?? 0))
      .map((p) => p.age);
    expect(ages).toEqual(sorted(ages).reverse());
    run(world, 7 / 60);
  });
  expect(world.count).toBeGreaterThan(1500);
});

test("a particle's seed is its own for life", async () => {
  const shape = { type: 'line', length: 1000, even: true };
  const world = await playing(
    emitting({ count: 1000, shape }, { life: [0.1, 2], look: { tumble: 1, blend: 'add' } }),
    0.05,
  );
  const seeds = () => packed(world).flatMap((b) => b.seed.map(([seed], i) => [b.position[i][0], seed]));
  const first = new Map(seeds());
  expect([...first.values()]).toBeUniform();
  run(world, 1);
  expect(seeds()).toBeNear(
    seeds().map(([x]) => [x, first.get(x)]),
    0,
  );
});

test.each([[undefined], [[1, -2, 0.5]]])(
  '`sort` puts the farthest along %j first, with all its data',
  async (view) => {
    const effect = (sort) =>
      emitting(
        { count: 777, speed: [0, 9] },
        { look: { sort, size: [1, 2], color: ['red', 'blue'], stretch: 1, trail: {} } },
      );
    const rowsOf = ([batch]) => batch.position.map((_, i) => Object.values(batch).map((values) => values[i]));
    const depth = ([position]) => dot(view ?? [0, 0, -1], position);
    const plain = rowsOf(packed(await playing(effect(false), 0.5), view));
    expect(rowsOf(packed(await playing(effect(true), 0.5), view))).toEqual(
      plain.sort((a, b) => depth(b) - depth(a)),
    );
  },
);

describe.each([3, 9, 10, 32])('a trail of %d points', (points) => {
  const look = { trail: { duration: 0.5, points } };
  const ribbon = (world) => {
    const numbers = packed(world)[0].trail.at(-1);
    return times(points, (k) => numbers.slice(4 * k, 4 * k + 4));
  };

  test.each([60, 144, 13])(
    'spans its duration, or the life so far, in every frame at %d Hz',
    async (hertz) => {
      const world = await playing(emitting({ count: 5, delay: 0.123, ...moving([2, 0, 0]) }, { look }), 0.15);
      for (let frame = 1; frame < hertz * 1.5; frame++) {
        world.advance(1 / hertz);
        const age = 0.15 - 0.123 + frame / hertz;
        const span = Math.min(0.5, age);
        const seen = ribbon(world);
        const along = seen.map((point) => point[3]);
        expect([along[0], along.at(-1)]).toBeNear([0, 1], 0.04);
        expect(along).toEqual(sorted(along));
        expect(seen).toBeNear(
          along.map((t) => [2 * (age - t * span), 0, 0, t]),
          0.04,
        );
      }
    },
  );

  test('lies on the curved path of a prewarmed particle', async () => {
    const effect = thrown({ look, forces: [{ type: 'gravity' }] }, [1, 0, 0]);
    const seen = ribbon(await playing(effect, 0.1, { prewarm: 1.11 })).slice(0, -1);
    expect(seen.map(([x, y]) => [x, y])).toBeNear(
      seen.map(([, , , t]) => [1.21 - t / 2, -4.9 * (1.21 - t / 2) ** 2]),
      2e-3,
    );
  });
});

describe('views', () => {
  test('are refused once the world has moved on', async () => {
    const world = await playing(thrown({}), 0.1);
    for (const call of [
      () => world.step(0.01),
      () => world.read(),
      () => world.batches(),
      () => world.dispose(),
    ]) {
      const [batch] = world.batches();
      call();
      expect([refusal(() => batch.attributes), refusal(() => batch.curves)]).toEqual([
        'stale-view',
        'stale-view',
      ]);
    }
  });

  test('can be had afresh after another world has grown the memory', async () => {
    const world = await playing(thrown({}, [1, 2, 3]), 1);
    const [batch] = world.batches();
    const old = batch.attributes.position.data;
    const expected = [...old];
    const other = await open({ capacity: 1e6 });
    other.play(emitting({ count: 1e6 }));
    other.step(0.01);
    expect(old).toHaveLength(0);
    expect([...batch.attributes.position.data]).toEqual(expected);
  });
});
