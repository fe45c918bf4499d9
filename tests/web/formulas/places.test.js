// What the names mean in each place that takes a formula, and what becomes of its result.
import {
  add,
  after,
  effectOf,
  emitting,
  isAllFinite,
  mean,
  only,
  open,
  run,
  scale,
  sorted,
  times,
  turn,
} from '../world/support.js';

const f = (formula) => ({ formula });
const dots = async (seconds, emitter, dot, options) =>
  only('dot', await after(seconds, emitting(emitter, dot), options));
const one = async (seconds, dot, options) => (await dots(seconds, { count: 1 }, dot, options))[0];
const sizes = (particles) => particles.map(({ size }) => size);

describe('names', () => {
  test.each([
    ['age', 0.5],
    ['life', 2],
    ['progress', 0.25],
    ['position.x', 2.5],
    ['velocity.x', 3],
    ['speed', 3],
    ['rotation', 40],
    ['spin', 60],
    ['index', 3],
    ['count', 4],
    ['time', 0.75],
    ['dt', 1 / 60],
  ])('%s is %d in a look, in a step and in dieWhen', async (name, value) => {
    const emitter = {
      count: 4,
      delay: 0.25,
      direction: [1, 0, 0],
      speed: 3,
      shape: { type: 'sphere', radius: 0, offset: [1, 0, 0] },
    };
    const play = (size, dot) =>
      dots(0.75, emitter, { life: 2, look: { size: f(size), rotation: 10, spin: 60 }, ...dot });
    expect((await play(name))[3].size).toBeNear(value);
    // A step's assignments come before its motion.
    const earlier = { 'position.x': 2.45, rotation: 39 }[name] ?? value;
    expect((await play('seen', { variables: { seen: 0 }, step: [`seen = ${name}`] }))[3].size).toBeNear(
      earlier,
    );
    const dieWhen = `index == 3 && age > 0.49 && abs(${name} - ${value}) < 1e-3`;
    expect(sizes(await play('index', { dieWhen }))).toEqual([0, 1, 2]);
  });

  test("in an emitter's launch they are the emitter's, but index, count and random() are the newborn's", async () => {
    const emit = [
      {
        particle: 'dot',
        count: 50,
        delay: 0.5,
        direction: [0, 1, 0],
        speed: f('age + life + fuse + 100 * index + count + random() / 2'),
      },
    ];
    const born = only(
      'dot',
      await after(
        0.6,
        effectOf({
          source: { life: 2, variables: { fuse: 7 }, emit },
          dot: { life: 9, variables: { fuse: 1000 }, look: {} },
        }),
      ),
    );
    const draws = born.map(({ velocity }, i) => 2 * (velocity[1] - 100 * i - 59.5));
    expect(draws).toBeNear(
      times(50, () => 0.5),
      0.501,
    );
    expect(new Set(draws.map((draw) => draw.toFixed(2))).size).toBeGreaterThan(30);
  });

  test("a count and a rate follow the emitter's names", async () => {
    expect(await dots(1.1, { count: f('10 * floor(age + 0.1)'), every: 1 })).toHaveLength(10);
    expect((await dots(1, { rate: f('200 * time') })).length).toBeNear(101, 2);
  });

  test('a variable hides a built-in name, and leaves the value that it named alone', async () => {
    const dot = await one(0.5, {
      life: 1,
      variables: { position: 2, life: 30, PI: 400, sin: 5000 },
      step: ['position = 3', 'life = 20'],
      look: { size: f('position + life + PI + sin + sin(0) + progress') },
    });
    expect([dot.size, dot.position]).toBeNear([5423.5, [0, 0, 0]], 1e-3);
  });

  test('time is that of each play, and counts its prewarm', async () => {
    const world = await open();
    const effect = emitting(
      { count: 1 },
      {
        variables: { born: f('time') },
        birth: ['position.x = born'],
        step: ['position.y = time'],
        look: { size: f('time') },
      },
    );
    effect.particles.source.emit[0].delay = 0.1;
    world.play(effect);
    run(world, 1).play(effect);
    run(world, 0.5).play(effect, { prewarm: 3 });
    const seen = run(world, 0.25)
      .read()
      .map(({ position: [born, stepped], size }) => [size, stepped, born]);
    expect(seen.sort()).toBeNear([0.75, 1.75, 3.25].map((time) => [time, time, 0.1]));
  });

  test('time runs through a prewarm', async () => {
    const born = await dots(1 / 60, { rate: 10 }, { birth: ['position.x = time'] }, { prewarm: 2 });
    expect(born.map(({ position, age }) => position[0] + age)).toBeNear(
      times(21, () => 2 + 1 / 60),
      1e-3,
    );
  });
});

describe.each(['world', 'local'])("in %s space, formulas work in the play's own", (space) => {
  const placed = { position: [5, -2, 1], rotation: [20, 130, -15], scale: 2.5 };
  const toWorld = (v) => scale(turn(v, placed.rotation), placed.scale);

  test.each([
    ['birth', { birth: ['position = vec3(1, 2, 3)', 'velocity = position.zxy'] }],
    ['step', { step: ['velocity = vec3(1, 0, 2) - position', 'position.y = age'] }],
    ['a field', { forces: [{ type: 'field', acceleration: f('cos(position.yzx) - velocity * speed') }] }],
  ])('%s', async (_, dot) => {
    const effect = emitting({ count: 1 }, { space, ...dot });
    const [plain] = await after(1, effect);
    // Beside another play, so that each particle looks its own play up.
    const world = await open();
    [{}, placed].forEach((options) => world.play(effect, options));
    for (const moved of [(await after(1, effect, placed))[0], run(world, 1).read()[1]]) {
      expect([moved.position, moved.velocity]).toBeNear(
        [add(placed.position, toWorld(plain.position)), toWorld(plain.velocity)],
        1e-3,
      );
    }
    expect(Math.hypot(...plain.position)).toBeGreaterThan(0.5);
  });

  test('dieWhen', async () => {
    const dot = { space, birth: ['velocity.y = -index'], dieWhen: 'position.y < -4.5' };
    expect(await dots(1, { count: 10 }, dot, placed)).toHaveLength(5);
  });
});

describe('at birth', () => {
  test('values read each other, in any order', async () => {
    const dot = await one(0.5, {
      life: f('half * 2'),
      variables: { whole: f('life + spin'), half: f('way.y'), way: f('vec3(1, 2, 3)'), y: f('half') },
      look: { size: f('whole + progress + y'), spin: f('10 * life') },
    });
    expect(dot.size).toBeNear(46.125);
  });

  test('assignments run in order, to whole values and to parts', async () => {
    const dot = await one(0.5, {
      variables: { a: 1, tint: f('rgb(0, 0, 0)') },
      birth: [
        'a += 2;',
        'a *= a',
        'position = a',
        'position.zx /= vec2(3, 9)',
        'position.y -= 1',
        'tint.gb = 1',
        'life = a',
      ],
      look: { color: f('tint'), size: f('life') },
    });
    expect([dot.position, dot.color, dot.size]).toBeNear([[1, 8, 3], [0, 1, 1, 1], 9]);
  });
});

test('dieWhen and a shortened life each end a particle, and fire its death', async () => {
  for (const ending of [{ dieWhen: 'age > 0.3' }, { step: ['life = age > 0.3 ? 0 : 9'] }]) {
    const effect = emitting(
      { count: 5 },
      { life: undefined, ...ending, emit: [{ particle: 'ash', on: 'death', count: 2 }] },
    );
    effect.particles.ash = { life: 0.5 };
    const world = await open();
    world.play(effect);
    expect(run(world, 0.25).counts()).toMatchObject({ dot: 5, ash: 0 });
    expect(run(world, 0.25).counts()).toMatchObject({ dot: 0, ash: 10 });
    expect(run(world, 0.5).count).toBe(0);
  }
});

describe('random', () => {
  const drawn = async (vector, seconds = 0.1) => {
    const positions = (await dots(seconds, { count: 2000 }, { step: [`position = ${vector}`] })).map(
      (p) => p.position,
    );
    return times(3, (axis) => positions.map((position) => position[axis]));
  };
  const correlation = (a, b) => 12 * mean(a.map((x, i) => (x - 0.5) * (b[i] - 0.5)));

  test.each(['vec3(random(), random(), random())', 'vec3(random(1), random(1), random(0.5))'])(
    '%s is three draws, for life',
    async (vector) => {
      const [x, y, z] = await drawn(vector);
      for (const axis of [x, y, z]) expect(axis).toBeUniform(0, 1);
      expect([correlation(x, y), correlation(y, z), correlation(x.slice(1), x)]).toBeNear([0, 0, 0], 0.08);
      expect(await drawn(vector, 0.5)).toEqual([x, y, z]);
    },
  );

  test('random(k) is another draw for each k, and the same when k comes back', async () => {
    const [first, second, third] = await Promise.all(
      [0.1, 0.3, 0.5].map(async (t) => (await drawn('random(floor(4 * age) % 2)', t))[0]),
    );
    expect(second).toBeUniform(0, 1);
    expect(correlation(first, second)).toBeNear(0, 0.08);
    expect(third).toEqual(first);
  });

  test('the same text in two fields draws twice', async () => {
    const born = await dots(
      0.1,
      { count: 2000 },
      { birth: ['position.x = random()'], look: { size: f('random()') } },
    );
    expect(
      correlation(
        sizes(born),
        born.map(({ position }) => position[0]),
      ),
    ).toBeNear(0, 0.08);
  });
});

describe('what leaves a formula counts as 0 if it is not finite, and is then held within bounds', () => {
  const bad = ['sqrt(-1 - age)', '1 / (0 * age)', 'log(0 * age)', '0 / 0'];

  test.each(bad)('%s', async (text) => {
    const dot = await one(0.1, {
      variables: { a: f(text) },
      step: [`position = vec3(1, ${text}, a + 3)`],
      forces: [{ type: 'field', acceleration: f(text) }],
      look: { size: f(`5 + ${text}`), color: f(`rgb(1, ${text}, 1)`) },
    });
    expect([dot.position, dot.velocity, dot.size, dot.color]).toBeNear(
      [[1, 0, 3], [0, 0, 0], 0, [1, 0, 1, 1]],
      0,
    );
    expect(await dots(0.1, { rate: f(text) })).toEqual([]);
    expect(await dots(0.1, { count: f(text) })).toEqual([]);
    expect(await dots(0.1, { count: 5 }, { life: f(text) })).toEqual([]);
  });

  test('a finite result stops at the bounds', async () => {
    const dot = await one(0.1, {
      variables: { a: f('1e30') },
      birth: ['position = vec3(1e30, -1e30, a / 1e12)'],
      look: { size: f('-1'), color: f('rgb(2, -1, 0.2, 9)') },
    });
    expect([dot.position, dot.size, dot.color]).toBeNear([[1e6, -1e6, 1], 0, [1, 0, 0.2, 1]]);
  });

  test('within one, infinity counts, and NaN fails every comparison but !=', async () => {
    const dot = {
      dieWhen: 'sqrt(index - 2) >= 0',
      look: { size: f('min(1 / index, 7) + (sqrt(-index) != 0 ? 10 : 0)') },
    };
    expect(sorted(sizes(await dots(0.1, { count: 6 }, dot)))).toEqual([7, 11]);
  });

  test('a runaway particle stays finite, and leaves its neighbours alone', async () => {
    const world = await open();
    const forces = [{ type: 'field', acceleration: f('index == 2 ? exp(speed) + velocity * 1e9 : 0') }];
    world.play(emitting({ count: 5, direction: [1, 0, 0], speed: 1 }, { forces }));
    const speeds = run(world, 2)
      .read()
      .map(({ velocity }) => velocity[0]);
    expect(speeds.map((speed) => speed === 1)).toEqual([true, true, false, true, true]);
    expect(isAllFinite(world)).toBe(true);
  });
});
