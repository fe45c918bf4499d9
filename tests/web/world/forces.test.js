import { add, after, curve, dot, emitting, length, mean, minus, open, packed } from './support.js';
import { run, scale, sorted, thrown, times } from './support.js';

/** The solution of dv/dt = a - k v from the origin. */
function linear(v0, a, k, t) {
  if (k === 0) return [add(scale(v0, t), scale(a, (t * t) / 2)), add(v0, scale(a, t))];
  const terminal = scale(a, 1 / k);
  const excess = minus(v0, terminal);
  return [
    add(scale(terminal, t), scale(excess, -Math.expm1(-k * t) / k)),
    add(terminal, scale(excess, Math.exp(-k * t))),
  ];
}

const motionOf = (particles) => particles.map(({ position, velocity }) => [position, velocity]);
const expectAll = (particles, motion, distance) =>
  expect(motionOf(particles)).toBeNear(Array(5).fill(motion), distance);
const v0 = [3, 4, -12];
const g = [0, -9.8, 0];

describe.each([1 / 240, 1 / 60, 1 / 4, 1])('linear forces are exact at steps of %d s', (dt) => {
  const fly = (...forces) => after(2, thrown({ forces }, v0), { dt });

  test('no force', async () => expectAll(await fly(), [scale(v0, 2), v0], 1e-3));

  test('gravity', async () => expectAll(await fly({ type: 'gravity' }), linear(v0, g, 0, 2), 1e-3));

  test.each([0, 1e-4, 0.499, 0.501, 1.2, 30, 1e6])('drag at rate %d', async (rate) => {
    expectAll(await fly({ type: 'drag', rate }), linear(v0, [0, 0, 0], rate, 2), 1e-3);
  });

  test('wind', async () => {
    const particles = await fly({ type: 'wind', velocity: [5, 0, 1], rate: 2 });
    expectAll(particles, linear(v0, [10, 0, 2], 2, 2), 1e-3);
  });

  test('many at once', async () => {
    const particles = await fly(
      { type: 'gravity' },
      { type: 'drag', rate: 0.5 },
      { type: 'wind', velocity: [4, 0, 0], rate: 1 },
      { type: 'gravity', acceleration: [0, 1, 2] },
      { type: 'wind', velocity: [0, 0, 8], rate: 0.25 },
    );
    expectAll(particles, linear(v0, [4, -8.8, 4], 1.75, 2), 1e-3);
  });
});

test("drag pulls towards the world's wind, and leaves particles without drag alone", async () => {
  const world = await open();
  world.wind = [2, 0, -1];
  world.play(thrown({ forces: [{ type: 'drag', rate: 3 }] }, v0));
  world.play(thrown({}, v0));
  const particles = run(world, 1).read();
  expectAll(particles.slice(0, 5), linear(v0, [6, 0, -3], 3, 1), 1e-3);
  expectAll(particles.slice(5), [v0, v0], 1e-3);
});

test('a ranged gravity or drag is drawn once, and stays with its particle as others die', async () => {
  const falling = { life: [0.1, 2], forces: [{ type: 'gravity', acceleration: [[2, 6], -1, 0] }] };
  const fallen = await after(1, emitting({ count: 2000 }, { ...falling, look: { blend: 'add' } }));
  expect(fallen.map((p) => p.velocity[0])).toBeUniform(2, 6);
  expect(fallen.map((p) => p.position)).toBeNear(fallen.map((p) => scale(p.velocity, 0.5)));

  const dragged = { life: [0.1, 2], forces: [{ type: 'drag', rate: [1, 3] }] };
  const slowed = await after(1, emitting({ count: 2000, direction: [1, 0, 0], speed: 1 }, dragged));
  const rates = slowed.map((p) => -Math.log(p.velocity[0]));
  expect(rates).toBeUniform(1, 3);
  expect(slowed.map((p) => p.position[0])).toBeNear(rates.map((k) => -Math.expm1(-k) / k));
});

test('a force follows its curve over life', async () => {
  const forces = [{ type: 'gravity', acceleration: [curve(0, 6), 0, 0] }];
  // a = 3 t, so v = 1.5 t^2 and x = t^3 / 2.
  const [{ position, velocity }] = await after(1, thrown({ life: 2, forces }), { dt: 1 / 1000 });
  expect([position[0], velocity[0]]).toBeNear([0.5, 1.5], 3e-3);
});

/** The acceleration of a particle at rest at some place. */
async function accelerationAt(place, ...forces) {
  const [{ velocity }] = await after(1e-3, thrown({ forces }, [0, 0, 0], place));
  return scale(velocity, 1e3);
}

describe('vortex', () => {
  const vortex = { type: 'vortex', pull: 2, swirl: 3, lift: 5 };

  test('pulls, swirls anticlockwise and lifts', async () => {
    expect(await accelerationAt([2, 7, 0], vortex)).toBeNear([-2, 5, -3]);
    const tilted = { ...vortex, center: [1, 1, 1], axis: [0, 0, 9], falloff: 0.25 };
    expect(await accelerationAt([3, 1, -4], tilted)).toBeNear(scale([-2, 3, 5], 1 / 2));
  });

  test('only lifts on its axis', async () => {
    expect(await accelerationAt([0, 3, 0], vortex)).toBeNear([0, 5, 0]);
  });

  test('holds a circular orbit for a minute', async () => {
    const orbit = thrown({ forces: [{ type: 'vortex', pull: 4 }] }, [0, 0, 4], [4, 0, 0]);
    const [{ position, velocity }] = await after(60, orbit);
    expect([length(position), length(velocity)]).toBeNear([4, 4], 0.05);
    expect(position).toBeNear([4 * Math.cos(60), 0, 4 * Math.sin(60)], 0.1);
  });

  test('acts at once with gravity, wind and an attractor', async () => {
    const others = [{ type: 'gravity' }, { type: 'wind', velocity: [1, 0, 0] }, { type: 'attractor' }];
    expect(await accelerationAt([2, 0, 0], vortex, ...others)).toBeNear([-2, 5 - 9.8, -3], 0.01);
  });
});

describe('attractor', () => {
  test.each([
    [{ strength: 10 }, 10],
    [{ strength: -10 }, -10],
    [{ strength: 10, falloff: 0.16 }, 2],
    [{ strength: 10, radius: 20 }, 7.5],
    [{ strength: 10, radius: 4 }, 0],
  ])('%j pulls at %d from 5 away', async (fields, pull) => {
    const attractor = { type: 'attractor', center: [4, 5, 0], ...fields };
    expect(await accelerationAt([1, 1, 0], attractor)).toBeNear(scale([0.6, 0.8, 0], pull));
  });

  test('does nothing at its very centre', async () => {
    expect(await accelerationAt([0, 0, 0], { type: 'attractor', strength: 1e6 })).toBeNear([0, 0, 0]);
  });

  test('kills within its kill radius, however fast the particle', async () => {
    const forces = [{ type: 'attractor', strength: 0, center: [7, 0, 0], killRadius: 0.5 }];
    expect(await after(0.1, thrown({ forces }, [1000, 0, 0], [0, 0.49, 0]))).toHaveLength(0);
    expect(await after(0.1, thrown({ forces }, [1000, 0, 0], [0, 0.51, 0]))).toHaveLength(5);
  });
});

describe('spring', () => {
  test.each([0, 1.5])('swings about the birthplace as an oscillator with damping %d', async (damping) => {
    const effect = thrown({ forces: [{ type: 'spring', stiffness: 9, damping }] }, [2, 0, 0], [1, 2, 3]);
    const omega = Math.sqrt(9 - damping ** 2 / 4);
    const x = (2 / omega) * Math.exp(-damping) * Math.sin(2 * omega);
    expect((await after(2, effect, { dt: 1 / 1000 }))[0].position).toBeNear([1 + x, 2, 3], 2e-3);
  });

  test.each([
    [100, 20],
    [1e6, 2000],
    [1e4, 1e3],
  ])('settles at its home with stiffness %d and damping %d', async (stiffness, damping) => {
    const forces = [{ type: 'spring', stiffness, damping, home: [1, 2, 3] }];
    expect((await after(10, thrown({ forces }, v0)))[0].position).toBeNear([1, 2, 3], 1e-3);
  });

  test('lets a shape scatter from a pointer and return', async () => {
    const forces = [
      { type: 'spring', stiffness: 25, damping: 10 },
      { type: 'attractor', center: { param: 'pointer' }, strength: -200, radius: 3 },
    ];
    const shape = { type: 'line', length: 2, even: true };
    const world = await open();
    const fx = world.play(emitting({ count: 9, shape }, { forces }, { pointer: [0, 99, 0] }));
    const places = (seconds) =>
      run(world, seconds)
        .read()
        .map((p) => p.position);
    const word = places(0.1);
    fx.set({ pointer: [0, 0.5, 0] });
    expect(Math.min(...places(1).map((p, i) => length(minus(p, word[i]))))).toBeGreaterThan(1);
    fx.set({ pointer: [0, 99, 0] });
    expect(places(4)).toBeNear(word, 1e-3);
  });
});

test('a speed limit caps the speed, keeps the direction and spares the slow', async () => {
  const limit = { type: 'speedLimit', speed: 6.5 };
  expectAll(await after(1, thrown({ forces: [limit] }, v0)), [scale(v0, 0.5), scale(v0, 0.5)]);
  expect((await after(1, thrown({ forces: [limit] }, [1, 0, 0])))[0].velocity).toBeNear([1, 0, 0]);
  const [falling] = await after(2, thrown({ forces: [limit, { type: 'gravity' }] }));
  expect(falling.velocity).toBeNear([0, -6.5, 0]);
  expect((await after(1, thrown({ forces: [{ ...limit, speed: 0 }] })))[0].velocity).toEqual([0, 0, 0]);
});

describe('turbulence', () => {
  const field = async (shape, fields, wait = 0) => {
    const world = run(await open(), wait, 1);
    world.play(emitting({ count: 4000, shape }, { forces: [{ type: 'turbulence', ...fields }] }));
    return run(world, 1e-3, 1e-3)
      .read()
      .map((p) => scale(p.velocity, 1e3));
  };
  const box = { type: 'box', size: [50, 50, 50] };

  test('has about its strength, and no bias', async () => {
    const samples = await field(box, { strength: 7 });
    expect(mean(samples.map(length))).toBeNear(7, 0.35);
    expect(times(3, (axis) => mean(samples.map((a) => a[axis])))).toBeNear([0, 0, 0], 0.35);
  });

  test.each([0.5, 4])('has eddies about %d across', async (size) => {
    const samples = await field({ type: 'line', length: 200 * size, even: true }, { size });
    const likeness = (gap) => mean(samples.slice(gap).map((a, i) => dot(a, samples[i])));
    // Twenty samples span an eddy.
    expect(likeness(1) / likeness(0)).toBeGreaterThan(0.9);
    expect(Math.abs(likeness(40) / likeness(0))).toBeLessThan(0.2);
  });

  test('changes with time, unless its speed is 0', async () => {
    expect(await field(box, { speed: 0 }, 9)).toEqual(await field(box, { speed: 0 }));
    const [early, late] = [await field(box, { speed: 1 }), await field(box, { speed: 1 }, 9)];
    expect(mean(early.map((a, i) => dot(a, late[i])))).toBeNear(0, 0.1);
  });
});

describe('ageing and spin', () => {
  test.each([0.05, 0.5, 1, 2, 3, 5, 10, 30])('a life of %d s ends on its very step', async (life) => {
    const world = await open();
    world.play(thrown({ life }));
    expect(run(world, life - 1 / 60).read()[0].age).toBeNear(life - 1 / 60, 1e-3);
    expect(run(world, 1 / 60).count).toBe(0);
  });

  test('ranged lives end evenly over their range', async () => {
    const world = await open();
    world.play(emitting({ count: 10000 }, { life: [1, 3] }));
    expect(times(6, () => run(world, 0.5).count)).toBeNear([10000, 10000, 7500, 5000, 2500, 0], 150);
  });

  test('rotation starts where it is told, and turns by the spin', async () => {
    const world = await open();
    world.play(thrown({ look: { rotation: 30, spin: -500 } }));
    const angles = packed(run(world, 2))[0].rotation.flat();
    expect(sorted(angles)).toBeNear(Array(5).fill(((30 - 1000 + 1080) * Math.PI) / 180), 1e-3);
  });
});

test('forces that run away leave the velocity finite', async () => {
  const forces = Array(32).fill({ type: 'field', acceleration: { formula: '1e6 * velocity' } });
  const [{ position, velocity }] = await after(60, thrown({ forces }, v0));
  expect(length(velocity)).toBeGreaterThan(1e9);
  expect([position, velocity]).toBeNear(Array(6).fill(0), 1e14);
});

describe.each([100, 3600, 1e5, 1e6])('springs of stiffness %d', (stiffness) => {
  const spring = (home) => ({ type: 'spring', stiffness, damping: 2 * Math.sqrt(stiffness), home });
  const place = async (...forces) => (await after(6, thrown({ forces })))[0].position;

  test('rest between their homes', async () => {
    expect(await place(spring([3, 0, 0]), spring([-1, 2, 0]))).toBeNear([1, 1, 0]);
  });

  test.each(['gravity', 'field'])('give way to %s by its share', async (type) => {
    expect(await place(spring(), { type, acceleration: [stiffness, 0, 0] })).toBeNear([1, 0, 0], 0.02);
  });

  test('do not overshoot at the stated damping', async () => {
    const world = await open();
    world.play(thrown({ forces: [spring([1, 0, 0])] }));
    expect(Math.max(...times(120, () => run(world, 1 / 60).read()[0].position[0]))).toBeNear(1, 1e-5);
  });

  test('pull at the speed limit, in the direction of travel', async () => {
    const forces = [
      { type: 'spring', stiffness, home: [5, 0, 0] },
      { type: 'speedLimit', speed: 1 },
    ];
    const [{ position, velocity }] = await after(1, thrown({ forces }));
    expect([position, velocity]).toBeNear([1, 0, 0, 1, 0, 0], 1e-3);
  });
});

test('the greatest damping only creeps', async () => {
  const forces = [{ type: 'spring', stiffness: 1e6, damping: 1e6, home: [1, 0, 0] }];
  expect((await after(1, thrown({ forces })))[0].position).toBeNear([1 - Math.exp(-1), 0, 0]);
});

test.each([100, 1e6])(
  'against drag at rate %d, a field moves a particle at its terminal speed',
  async (rate) => {
    const forces = [
      { type: 'field', acceleration: [rate, 0, 0] },
      { type: 'drag', rate },
    ];
    expect((await after(1, thrown({ forces })))[0].position).toBeNear([1, 0, 0], 0.01);
  },
);

test.each([
  ['a burst', { count: 1 }, () => {}],
  ['`emit`', { rate: 0 }, (fx) => fx.emit()],
])("a spring's home is in its play, when the play moves during %s", async (_, emitter, fire) => {
  const world = await open();
  const fx = world.play(emitting(emitter, { forces: [{ type: 'spring', stiffness: 100, damping: 20 }] }));
  fx.moveTo([5, 0, 0]);
  fire(fx);
  expect(run(world, 3).read()[0].position).toBeNear([5, 0, 0]);
});

test('a fast particle that an attractor kills bursts within the kill radius', async () => {
  const effect = thrown(
    {
      forces: [{ type: 'attractor', strength: 0, center: [3, 0, 0], killRadius: 1 }],
      emit: [{ particle: 'ash', on: 'death', count: 1 }],
    },
    [600, 0, 0],
  );
  effect.particles.ash = { look: {} };
  expect((await after(0.1, effect))[0].position).toBeNear([3, 0, 0], 1);
});
