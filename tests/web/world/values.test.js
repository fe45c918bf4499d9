import { after, curve, effectOf, emitting, mean, open, packed, run, times } from './support.js';

const sizes = async (size, seconds = 0.1) =>
  (await after(seconds, emitting({ count: 2000 }, { life: 1, look: { size } }))).map((p) => p.size);

/** A stream shows a whole curve at once: each age is a phase. */
const overLife = (look) => after(1, emitting({ rate: 97 }, { life: 1, look }));

test.each(
  Object.entries({
    linear: (t) => t,
    in: (t) => t * t,
    out: (t) => 1 - (1 - t) ** 2,
    inOut: (t) => t * t * (3 - 2 * t),
    step: () => 0,
  }),
)('the ease %s shapes each segment, and the end keys hold', async (ease, f) => {
  const size = {
    overLife: [
      [0.2, 1],
      [0.5, 4],
      [0.9, 2],
    ],
    ease,
  };
  const expected = (t) =>
    t < 0.2 ? 1 : t < 0.5 ? 1 + 3 * f((t - 0.2) / 0.3) : t < 0.9 ? 4 - 2 * f((t - 0.5) / 0.4) : 2;
  const particles = await overLife({ size });
  expect(particles.map((p) => p.size)).toBeNear(particles.map((p) => expected(p.age)));

  const world = await open();
  world.play(emitting({ count: 1 }, { look: { size } }));
  const baked = [...run(world, 0.1).batches()[0].curves.size];
  expect(baked).toBeNear(baked.map((_, i) => expected(i / (baked.length - 1))));
});

test('equal key times make a jump, and one key is a constant', async () => {
  const particles = await overLife({
    size: {
      overLife: [
        [0, 0],
        [0.5, 1],
        [0.5, 5],
        [1, 5],
      ],
    },
  });
  expect(particles.map((p) => p.size)).toBeNear(particles.map(({ age }) => (age < 0.5 ? 2 * age : 5)));
  expect(await sizes({ overLife: [[0.5, [3, 4]]] })).toBeUniform(3, 4);
});

test('gradients mix in sRGB with straight alpha, times the opacity', async () => {
  const particles = await overLife({ color: curve('#ff0000', '#0000ff00'), opacity: 0.5 });
  const expected = particles.map(({ age }) => [1 - age, 0, age, (1 - age) / 2]);
  expect(particles.map((p) => p.color)).toBeNear(expected, 0.003);
});

test('a range of colours is one mix for all channels', async () => {
  const particles = await after(0.1, emitting({ count: 2000 }, { look: { color: ['red', 'blue'] } }));
  expect(particles.map((p) => p.color[2])).toBeUniform();
  expect(particles.map((p) => p.color)).toBeNear(
    particles.map(({ color }) => [1 - color[2], 0, color[2], 1]),
    0.004,
  );
});

test('a pick takes each option equally often, and options may be ranges', async () => {
  const drawn = await sizes({ pick: [1, [2, 3], 4, 4] });
  expect([1, 4].map((option) => drawn.filter((x) => x === option).length)).toBeNear([500, 1000], 75);
  expect(drawn.filter((x) => x !== 1 && x !== 4)).toBeUniform(2, 3);
});

test("ranges in one curve share a draw, which lasts for the particle's life", async () => {
  const size = curve([1, 2], [10, 20], [1, 2]);
  const [early, middle] = [await sizes(size, 0.25), await sizes(size, 0.5)];
  expect(middle).toBeUniform(10, 20);
  expect(early).toBeNear(
    middle.map((x) => 0.55 * x),
    1e-3,
  );
});

test('`times` multiplies, with a draw of its own', async () => {
  expect(await sizes({ ...curve(4, 0), times: [1, 2] }, 0.5)).toBeUniform(2, 4);
  expect(mean(await sizes({ pick: [[0, 1]], times: [0, 1] }))).toBeNear(1 / 4, 0.02);
});

test('different fields draw independently', async () => {
  const look = { size: [0, 1], opacity: [0, 1] };
  const particles = await after(0.1, emitting({ count: 4000, speed: [0, 1] }, { look }));
  const small = particles.filter((p) => p.size < 0.3);
  expect(small.map((p) => p.color[3])).toBeUniform();
  expect(small.map((p) => Math.hypot(...p.velocity))).toBeUniform();
});

test('an endless particle stays at the first key', async () => {
  const [particle] = await after(3, effectOf({ lamp: { look: { size: curve(2, 9) } } }));
  expect(particle.size).toBe(2);
});

describe('parameters', () => {
  const params = { flow: 10, big: { default: 1, min: 0, max: 2 }, tint: 'red', pull: [0, 0, 0] };
  const effect = emitting(
    { rate: { param: 'flow' } },
    {
      look: { size: { param: 'big', times: 2 }, color: { param: 'tint' } },
      forces: [{ type: 'gravity', acceleration: { param: 'pull' } }],
    },
    params,
  );

  test('change the living and the rate, with no restart', async () => {
    const world = await open();
    const fx = world.play(effect);
    const seen = () => world.read().map((p) => [p.size, p.color]);
    run(world, 1);
    expect(seen()).toBeNear(Array(10).fill([2, 1, 0, 0, 1]));
    fx.set({ flow: 30, big: 5, tint: 'blue', pull: [0, 2, 0] });
    run(world, 1);
    expect(seen()).toBeNear(Array(40).fill([10, 0, 0, 1, 1]));
    expect(world.read()[0]).toMatchObject({ age: expect.closeTo(2), velocity: [0, expect.closeTo(2), 0] });
  });

  test('are held within the bounds of the field that uses them', async () => {
    expect(await after(1, effect, { params: { flow: -5 } })).toEqual([]);
    const [{ size, velocity }] = await after(1, effect, { params: { big: -1 } });
    expect([size, velocity]).toBeNear([0, 0, 0, 0]);
  });

  test('differ between 300 plays that share one batch, also as plays come and go', async () => {
    const world = await open();
    const play = (x) =>
      world.play(effect, {
        position: [x, 0, 0],
        params: { big: x, tint: `rgb(${x % 256} 0 255)`, pull: [0, x % 7, 0], flow: 4 + (x % 5) },
      });
    const plays = times(300, play);
    run(world, 0.5);
    plays.filter((_, x) => x % 3 === 0).forEach((fx) => fx.clear());
    times(50, (i) => play(300 + i));
    const particles = run(world, 0.5).read();
    const expected = particles.map(({ position: [x], age }) => [2 * x, (x % 256) / 255, (x % 7) * age]);
    expect(particles.map((p) => [p.size, p.color[0], p.velocity[1]])).toBeNear(expected, 1e-3);
    expect(plays[1].count).toBe(1 + 5);
    const batches = packed(world);
    expect(batches).toHaveLength(1);
    expect(batches[0].color.map(([red]) => red)).toEqual(particles.map((p) => p.position[0] % 256));
  });

  test("a play that takes another's place starts from the defaults", async () => {
    const world = await open();
    const [first] = [world.play(effect, { params: { big: 7 } }), world.play(effect, { params: { big: 3 } })];
    first.clear();
    world.play(effect);
    expect(
      new Set(
        run(world, 0.1)
          .read()
          .map((p) => p.size),
      ),
    ).toEqual(new Set([2, 6]));
  });
});

describe.each(
  Object.entries({
    curves: (inner, leaf) => ({
      overLife: [
        [0, leaf],
        [0.1, inner],
      ],
      times: leaf,
    }),
    picks: (inner, leaf) => ({ pick: [leaf, inner], times: leaf }),
    factors: (inner, leaf) => ({ pick: [leaf], times: inner }),
  }),
)('%s nested as deep as is allowed', (name, wrap) => {
  const deep = (leaf, f = wrap) => times(6, () => 0).reduce((inner) => f(inner, leaf), leaf);
  const n = deep({ param: 'n' });
  const once =
    name === 'curves' ? deep({ param: 'n' }, (inner, leaf) => ({ pick: [leaf, inner], times: leaf })) : n;
  const v = [n, n, n];

  test('work in every field at once, among plays that differ in everything', async () => {
    const common = {
      particle: 'dot',
      speed: n,
      direction: v,
      spread: n,
      align: true,
      inherit: { velocity: n, color: true },
    };
    const placed = { offset: v, rotation: v };
    const solid = { center: v, bounce: n, friction: n };
    const dot = {
      life: once,
      generations: 2,
      space: 'local',
      look: {
        size: n,
        opacity: n,
        color: deep({ param: 'c' }),
        rotation: once,
        spin: once,
        trail: { points: 32 },
      },
      forces: [
        { type: 'gravity', acceleration: v },
        { type: 'wind', velocity: v, rate: n },
        { type: 'vortex', center: v, axis: v, pull: n, swirl: n, lift: n, falloff: n },
        { type: 'attractor', center: v, strength: n, falloff: n, radius: n },
        { type: 'turbulence', strength: n, size: n },
        { type: 'spring', stiffness: n, damping: n, home: v },
        { type: 'speedLimit', speed: n },
      ],
      colliders: [
        { type: 'plane', normal: v, ...solid },
        { type: 'box', size: v, ...solid },
      ],
      emit: [
        {
          ...common,
          rate: n,
          perDistance: n,
          duration: once,
          shape: { type: 'box', size: v, surface: true, ...placed },
        },
        {
          ...common,
          count: n,
          probability: n,
          every: once,
          shape: { type: 'ring', radius: n, thickness: n, even: true, ...placed },
        },
        { ...common, count: n, on: 'death', shape: { type: 'sphere', radius: n, even: true, ...placed } },
      ],
    };
    const world = await open();
    const effect = effectOf({ dot }, { n: 1, c: 'white' });
    const plays = times(5, (i) =>
      world.play(effect, { params: { n: 1 + i / 100, c: `rgb(${250 + i} 255 255)` } }),
    );
    plays.forEach((fx, i) => {
      Object.assign(fx, { rotation: [i, 2 * i, 3 * i], scale: 1 + i }).moveTo([i, i, i]);
    });
    const particles = run(world, 0.5).read();
    expect(particles.length).toBeGreaterThan(10);
    expect(particles.flatMap((p) => [...p.position, p.size]).every(Number.isFinite)).toBe(true);
    expect(packed(world).flatMap((batch) => batch.trail)).toHaveLength(particles.length);
    expect(run(world, 8).count).toBe(0);
  });
});
