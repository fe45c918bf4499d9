import { after, curve, effectOf, emitting, mean, moving, only, open, run, sorted, times } from './support.js';

const birthTimes = (particles, now) => sorted(particles.map((p) => now - p.age));
const spark = { life: 100, look: {} };

/** A `rocket` that sets off at time 0 and emits `spark`. */
const rocket = (type, emitter, launch) =>
  effectOf({
    source: { emit: [{ particle: 'rocket', count: 1, ...launch }] },
    rocket: { ...type, emit: [{ particle: 'spark', ...emitter }] },
    spark,
  });

describe.each([1 / 144, 1 / 60, 1 / 7, 1])('at steps of %d s', (dt) => {
  test.each([0.4, 7, 1000])('a rate of %d gives evenly timed births', async (rate) => {
    const births = birthTimes(await after(5, emitting({ rate }), { dt }), 5);
    expect(births).toBeNear(
      times(5 * rate, (i) => i / rate),
      0.02 / rate + 1e-4,
    );
  });

  test('the newborn move for just the part of the step that they live', async () => {
    const effect = emitting({ rate: 500, ...moving([3, 0, 0]) }, { forces: [{ type: 'gravity' }] });
    const particles = await after(1, effect, { dt });
    expect(particles.map((p) => p.position)).toBeNear(
      particles.map(({ age }) => [3 * age, -4.9 * age ** 2, 0]),
    );
  });

  test("births lie along the emitter's path, and end with its life", async () => {
    const sparks = await after(2, rocket({ life: 1.23 }, { rate: 200 }, moving([10, 0, 0])), { dt });
    expect(sparks).toHaveLength(246);
    expect(sparks.map((p) => p.position[0])).toBeNear(
      sparks.map((p) => 10 * (2 - p.age)),
      1e-3,
    );
  });

  test('a death burst is at the time and place of death', async () => {
    const effect = rocket({ life: 1.23 }, { on: 'death', count: 3 }, moving([10, 0, 0]));
    const sparks = await after(2, effect, { dt });
    expect(sparks.map((p) => [p.age, p.position])).toBeNear(Array(3).fill([0.77, 12.3, 0, 0]), 1e-3);
  });

  test('a stream keeps to its delay and duration', async () => {
    const particles = await after(3, emitting({ rate: 100, delay: 0.33, duration: 1.5 }), { dt });
    expect(birthTimes(particles, 3)).toBeNear(
      times(150, (i) => 0.33 + i / 100),
      1e-3,
    );
  });

  test('bursts keep to their delay, interval and number', async () => {
    const particles = await after(3, emitting({ count: 2, delay: 0.25, every: 0.3, repeat: 4 }), { dt });
    expect(birthTimes(particles, 3)).toBeNear([0.25, 0.55, 0.85, 1.15].flatMap((t) => [t, t]));
  });

  test('bursts with no `repeat` go on for as long as the emitter lives', async () => {
    const particles = await after(3, rocket({ life: 1.1 }, { count: 1, every: 0.25 }), { dt });
    expect(birthTimes(particles, 3)).toBeNear([0, 0.25, 0.5, 0.75, 1]);
  });

  test('perDistance spaces births by the distance moved', async () => {
    const sparks = await after(1, rocket({ life: 5 }, { perDistance: 4 }, moving([0, 6, 8])), { dt });
    const along = sorted(sparks.map((p) => p.position[2] / 0.8));
    expect(along).toBeNear(
      times(40, (i) => along[0] + i / 4),
      1e-3,
    );
  });
});

test('a slow stream is evenly timed within one very long step', async () => {
  const world = await open();
  world.timeScale = 16;
  world.play(emitting({ rate: 0.25 }));
  world.step(1);
  expect(birthTimes(world.read(), 16)).toBeNear([0, 4, 8, 12], 0.05);
});

test('zero is a valid rate, count and probability', async () => {
  for (const emitter of [{ rate: 0 }, { count: 0 }, { count: 9, probability: 0 }, { perDistance: 9 }]) {
    expect(await after(1, emitting(emitter))).toEqual([]);
  }
});

test("a rate can follow the emitter's life", async () => {
  const births = birthTimes(await after(2, rocket({ life: 2 }, { rate: curve(0, 2000) })), 2);
  expect(births.length).toBeNear(2000, 20);
  expect(births.map((t) => t * t)).toBeUniform(0, 4);
});

test("a speed that is a curve follows the emitter's life", async () => {
  const sparks = await after(2, rocket({ life: 2 }, { rate: 50, direction: [1, 0, 0], speed: curve(0, 8) }));
  expect(sparks.map((p) => p.velocity[0])).toBeNear(
    sparks.map((p) => 4 * (2 - p.age)),
    0.07,
  );
});

describe('among many emitters', () => {
  const launch = { count: 400, shape: { type: 'line', length: 400, even: true } };
  async function litters(emitter) {
    const counts = Array(400).fill(0);
    for (const p of await after(1, rocket({ life: 1 }, emitter, launch)))
      counts[Math.floor(p.position[0] + 200)]++;
    return counts;
  }

  test.each(['rate', 'count'])('each draws its own %s', async (field) => {
    const counts = await litters({ [field]: [20, 120] });
    expect(counts).toBeUniform(19, 121);
  });

  test.each(['birth', 'death'])('a burst on %s happens whole, with its probability', async (on) => {
    const counts = await litters({ on, count: 3, probability: 0.3 });
    expect(new Set(counts)).toEqual(new Set([0, 3]));
    expect(mean(counts) / 3).toBeNear(0.3, 0.07);
  });

  test('each repeated burst takes its own chance', async () => {
    const counts = await litters({ count: 1, every: 0.01, repeat: 64, probability: 0.5 });
    expect(Math.sqrt(mean(counts.map((n) => (n - 32) ** 2)))).toBeNear(4, 0.5);
  });

  test('short-lived ones keep a low rate on average', async () => {
    expect(mean(await litters({ rate: 0.25 }))).toBeNear(0.25, 0.07);
  });
});

test("a share of the emitter's velocity is inherited", async () => {
  const emitter = { rate: 10, ...moving([0, 1, 0]), inherit: { velocity: 0.25 } };
  const sparks = await after(1, rocket({ life: 2 }, emitter, moving([8, 0, -4])));
  expect(sparks.map((p) => p.velocity)).toBeNear(Array(10).fill([2, 1, -1]));
});

test("the emitter's colour of the moment is inherited, but not its opacity", async () => {
  const look = { color: curve('#ff000080', '#0000ff00') };
  const sparks = only(
    'spark',
    await after(1, rocket({ life: 1, look }, { rate: 20, inherit: { color: true } })),
  );
  expect(sparks.map((p) => p.color)).toBeNear(
    sparks.map(({ age }) => [age, 0, 1 - age, 1]),
    0.025,
  );
});

test('a picked colour passes down a line, through invisible particles too', async () => {
  const heirs = (particle) => [{ particle, count: 2, inherit: { color: true } }];
  const effect = effectOf({
    source: { emit: [{ particle: 'shell', count: 50, shape: { type: 'line', even: true } }] },
    shell: { life: 9, look: { color: { pick: ['red', 'lime', 'blue'] } }, emit: heirs('seed') },
    seed: { emit: heirs('spark') },
    spark,
  });
  const particles = await after(0.1, effect);
  const seen = (name) => only(name, particles).map((p) => [p.position, p.color]);
  expect(seen('spark')).toEqual(seen('shell').flatMap((shell) => Array(4).fill(shell)));
});

test('emitters nest 200 deep, within one step', async () => {
  const link = (i) => ({
    emit: [{ particle: `n${i + 1}`, count: 1, shape: { type: 'sphere', offset: [1, 0, 0] } }],
  });
  const chain = Object.fromEntries(times(200, (i) => [`n${i}`, link(i)]));
  const particles = await after(1 / 60, effectOf({ ...chain, n200: spark }));
  expect(particles.map((p) => [p.age, p.position])).toBeNear([1 / 60, 200, 0, 0]);
});

describe('generations', () => {
  const dying = (...targets) => ({
    life: 0.1,
    emit: targets.map((particle) => ({ particle, on: 'death', count: 2 })),
  });
  async function bornIn(particles) {
    const world = await open();
    const fx = world.play(effectOf(particles));
    run(world, 2);
    expect(fx.done).toBe(true);
    return world.stats.born;
  }

  test('count the start particle', async () => {
    expect(await bornIn({ twig: { ...dying('twig'), generations: 4 } })).toBe(1 + 2 + 4 + 8);
    expect(await bornIn({ twig: { ...dying('twig'), generations: 1 } })).toBe(1);
  });

  test('count only the types in a loop that state them', async () => {
    expect(await bornIn({ a: dying('b'), b: { ...dying('a'), generations: 2 } })).toBe(1 + 2 + 4 + 8 + 16);
  });

  test('start anew in another loop', async () => {
    const particles = { a: { ...dying('a', 'b'), generations: 2 }, b: { ...dying('b'), generations: 2 } };
    expect(await bornIn(particles)).toBe(3 + 3 * (2 + 4));
  });
});

describe('fx.emit', () => {
  test('fires a burst now, at the play, with its own count or the one given', async () => {
    const world = await open();
    const fx = world.play(emitting({ count: 7, delay: 50 }), { position: [1, 2, 3] });
    fx.emit();
    fx.teleport([4, 5, 6]);
    fx.emit(2);
    fx.emit(0);
    const expected = [...Array(7).fill([0, 1, 2, 3]), ...Array(2).fill([0, 4, 5, 6])];
    expect(world.read().map((p) => [p.age, p.position])).toBeNear(expected, 0);
    expect(run(world, 51, 1).count).toBe(16);
  });

  test('gives one from a stream, and sets off nested bursts', async () => {
    const world = await open();
    const effect = effectOf({
      source: {
        emit: [
          { particle: 'shell', rate: 0 },
          { particle: 'shell', on: 'death', count: 5 },
        ],
      },
      shell: { emit: [{ particle: 'spark', count: 3 }] },
      spark,
    });
    world.play(effect).emit();
    expect(world.counts()).toEqual({ source: 1, shell: 0, spark: 3 });
  });
});

describe('prewarm', () => {
  const fountain = emitting({ rate: 90, speed: [1, 4] }, { life: [1, 2], forces: [{ type: 'gravity' }] });
  const state = (particles) => particles.map((p) => [p.age, p.position, p.velocity]);

  test('gives what playing for that long gives', async () => {
    const world = await open();
    world.play(fountain, { prewarm: 3 });
    expect(world.time).toBe(0);
    expect(state(world.read())).toBeNear(state(await after(3, fountain)));
    expect(state(run(world, 1).read())).toBeNear(state(await after(4, fountain)));
  });

  test('leaves other plays of the effect where they were', async () => {
    const world = await open();
    world.play(fountain);
    const before = run(world, 0.5).read();
    const late = world.play(fountain, { prewarm: 2.5 });
    expect(world.read().slice(0, before.length)).toEqual(before);
    expect(world.count).toBe(before.length + 1 + late.count);
  });

  test('past the end of an effect finishes it at once', async () => {
    const world = await open();
    const fx = world.play(emitting({ count: 9 }, { life: 1 }), { prewarm: 60 });
    await fx.finished;
    expect([fx.done, world.count, world.playing]).toEqual([true, 0, 0]);
  });
});

test('density thins streams and bursts, but never a type that emits', async () => {
  const world = await open();
  world.density = 0.25;
  world.play(rocket({ life: 9 }, { count: 1 }, { count: 2000 }));
  world.play(emitting({ rate: 400 }));
  const counts = run(world, 1).counts();
  expect([counts.rocket, counts.dot, world.stats.dropped]).toEqual([2000, 100, 0]);
  expect(counts.spark).toBeNear(500, 60);
  world.density = 0;
  expect(run(world, 1).counts()).toEqual(counts);
});
