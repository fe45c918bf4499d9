import { effectOf, emitting, fingerprint, open, packed, refusal, run, thrown, times } from './support.js';

async function worldWith(options) {
  const world = await open(options);
  world.defineComponent('heat');
  world.defineComponent('goal', 3);
  world.defineTag('shy');
  return world;
}

test('components start at the values of the effect, and follow their particles as others die', async () => {
  const world = await worldWith();
  const components = { heat: [10, 20], goal: [1, { param: 'y' }, { pick: [3] }] };
  world.play(emitting({ rate: 3000 }, { life: [0.1, 1], look: { blend: 'add' }, components }, { y: 2 }));
  world.addSystem({
    phase: 'birth',
    with: ['heat'],
    run: (p) => p.vectors('position')[0].set(p.numbers('heat')),
  });
  run(world, 1);
  const seen = [];
  world.addSystem({
    with: ['heat', 'goal'],
    run(p) {
      const [heat, [x], goal] = [p.numbers('heat'), p.vectors('position'), p.vectors('goal')];
      times(p.count, (i) => seen.push([heat[i], heat[i] - x[i], ...goal.map((axis) => axis[i])]));
    },
  });
  const before = world.count - 1;
  world.step(0.01);
  expect(seen.map(([heat]) => heat)).toBeUniform(10, 20);
  expect(seen.map((row) => row.slice(1))).toBeNear(Array(before).fill([0, 1, 2, 3]), 0);
});

test('`with` and `without` choose the particles', async () => {
  const world = await worldWith();
  const types = [
    {},
    { tags: ['shy'] },
    { components: { heat: 0 } },
    { tags: ['shy'], components: { heat: 0 } },
  ];
  types.forEach((type, i) => world.play(emitting({ count: 2 ** i }, type)));
  world.step(0.01);
  const queries = [[['shy']], [['heat', 'shy']], [['heat'], ['shy']], [[], ['heat', 'shy']], [['spin']]];
  const seen = queries.map(() => 0);
  queries.forEach(([names, without], i) =>
    world.addSystem({ with: names, without, run: (p) => (seen[i] += p.count) }),
  );
  world.step(0.01);
  expect(seen).toEqual([2 + 8, 8, 4, 1, 0]);
});

test('phases come in order, and the systems of a phase in the order they were added', async () => {
  const world = await worldWith();
  const log = [];
  for (const [name, phase] of [
    ['after', 'afterMotion'],
    ['first'],
    ['born', 'birth'],
    ['second', 'beforeMotion'],
  ]) {
    const record = (p) => log.push([name, p.time, p.dt, p.numbers('age')[0], p.vectors('position')[0][0]]);
    world.addSystem({ phase, with: ['shy'], run: record });
  }
  world.play(thrown({ tags: ['shy'] }, [4, 0, 0]));
  [world.step(0.5), world.step(0.25)];
  expect(log).toEqual([
    ['born', 0.5, 0.5, 0, 0],
    ['first', 0.75, 0.25, 0.5, 2],
    ['second', 0.75, 0.25, 0.5, 2],
    ['after', 0.75, 0.25, 0.75, 3],
  ]);
});

test('what a system writes to built-in components takes effect', async () => {
  const world = await worldWith();
  world.play(thrown({ tags: ['shy'], look: { spin: 1 } }));
  world.addSystem({
    phase: 'birth',
    with: ['shy'],
    run: (p) => [p.vectors('velocity')[1].fill(2), p.numbers('life').fill(1), p.numbers('spin').fill(3)],
  });
  const [{ position, rotation }] = packed(run(world, 0.5));
  expect([position[4], rotation[4]]).toBeNear([0, 1, 0, 0.5, 1.5]);
  expect(run(world, 0.5).count).toBe(0);
});

test.each(['birth', 'beforeMotion', 'afterMotion'])(
  'remove in %s ends particles quietly, and so their play',
  async (phase) => {
    const world = await worldWith();
    const emit = [{ particle: 'ash', on: 'death', count: 5 }];
    const fx = world.play(
      effectOf({
        source: { emit: [{ particle: 'dot', count: 9 }] },
        dot: { life: 1, tags: ['shy'], emit },
        ash: { life: 1 },
      }),
    );
    world.addSystem({ phase, with: ['shy'], run: (p) => times(2 * p.count, (i) => p.remove(i >> 1)) });
    run(world, 2 / 60);
    expect([fx.done, world.stats]).toEqual([true, { born: 10, died: 10, dropped: 0 }]);
  },
);

test('random numbers are new at each call, and come back with a snapshot', async () => {
  const world = await worldWith();
  world.play(emitting({ count: 501 }, { tags: ['shy'] }));
  const drawn = [];
  world.addSystem({
    with: ['shy'],
    run: (p) => drawn.push(...[p.random(), p.random()].flatMap((a) => [...a])),
  });
  const snapshot = run(world, 1 / 60).snapshot();
  run(world, 2 / 60).restore(snapshot);
  const first = drawn.splice(0);
  run(world, 2 / 60);
  expect(drawn).toEqual(first);
  expect(drawn).toBeUniform();
  expect(new Set(drawn).size).toBeGreaterThan(2000);
});

describe('what a system throws', () => {
  const effect = emitting(
    { rate: 100, duration: 0.05 },
    { life: 0.5, tags: ['shy'], forces: [{ type: 'gravity' }] },
  );

  test.each(['birth', 'beforeMotion', 'afterMotion'])('in %s comes after a whole advance', async (phase) => {
    const [world, calm] = [await worldWith(), await worldWith()];
    let calls = 0;
    const fail = () => {
      if (calls < 2) throw new Error(`call ${++calls}`);
    };
    world.addSystem({ phase, with: ['shy'], run: fail });
    calm.addSystem({ phase, with: ['shy'], run() {} });
    [world, calm].forEach((w) => w.play(effect));
    expect(() => world.advance(0.1)).toThrow('call 1');
    calm.advance(0.1);
    expect(fingerprint(run(world, 0.2))).toBe(fingerprint(run(calm, 0.2)));
  });

  test('does not keep a play from finishing, and may be any value', async () => {
    const world = await worldWith();
    const fx = world.play(effect, { prewarm: 0.5 });
    world.addSystem({
      with: [],
      run: () => {
        throw undefined;
      },
    });
    expect(() => world.step(0.5)).toThrow();
    await fx.finished;
    expect(world.count).toBe(0);
  });

  test('during a prewarm leaves no play behind', async () => {
    const world = await worldWith();
    world.addSystem({
      with: ['shy'],
      run: () => {
        throw new RangeError('mine');
      },
    });
    expect(() => world.play(effect, { prewarm: 0.2 })).toThrow(RangeError);
    expect([world.count, world.playing]).toEqual([0, 0]);
  });
});

test('from inside a system, the world can be asked for its figures but not changed', async () => {
  const world = await worldWith();
  const fx = world.play(emitting({ rate: 10 }, {}, { n: 1 }));
  const snapshot = world.snapshot();
  const calls = [
    ...['clear', 'dispose', 'read', 'batches', 'counts', 'snapshot'].map((name) => () => world[name]()),
    ...['stop', 'clear', 'emit'].map((name) => () => fx[name]()),
    () => world.play(thrown({})),
    () => world.step(0.1),
    () => world.advance(0.1),
    () => world.restore(snapshot),
    () => world.defineTag('late'),
    () => world.addSystem({ with: [], run() {} }),
    () => (world.wind = [1, 0, 0]),
    () => fx.moveTo([1, 0, 0]),
    () => fx.set({ n: 2 }),
  ];
  let seen;
  world.addSystem({ with: [], run: () => (seen = [calls.map(refusal), world.count, fx.count, world.time]) });
  world.step(0.5);
  expect(seen).toEqual([calls.map(() => 'reentrant-call'), 1, 1, 0.5]);
  expect([world.count, world.wind, fx.position, fx.endless]).toEqual([6, [0, 0, 0], [0, 0, 0], true]);
});

test('a system is told when it asks for what is not there, or asks too late', async () => {
  const world = await worldWith();
  world.play(effectOf({ dot: { look: {}, tags: ['shy'], components: { heat: 1 } } }));
  let [seen, kept] = [];
  const ask = (p) =>
    [
      () => p.numbers('haet'),
      () => p.vectors('heat'),
      () => p.numbers('position'),
      () => p.numbers('shy'),
      () => p.numbers('life'),
      () => p.remove(1),
    ].map(refusal);
  world.addSystem({ with: ['heat'], run: (p) => (seen = ask((kept = p))) });
  world.step(0.1);
  expect(seen).toEqual([
    'unknown-name component',
    ...Array(4).fill('invalid-argument component'),
    'invalid-argument index',
  ]);
  expect([() => kept.numbers('heat'), () => kept.random(), () => kept.remove(0)].map(refusal)).toEqual(
    Array(3).fill('stale-view'),
  );
});

test('a system whose views were emptied by growing memory is told so', async () => {
  const [world, other] = [await worldWith(), await open({ capacity: 1e6 })];
  world.play(effectOf({ dot: { look: {} } }));
  other.play(emitting({ count: 1e6 }));
  world.addSystem({ with: [], run: (p) => [p.numbers('age'), other.step(0.1)] });
  expect(refusal(() => world.step(0.1))).toBe('stale-view');
  expect(refusal(() => world.step(0.1))).toBe('accepted');
});

test('64 components of your own fit on one particle, and may be defined while others play', async () => {
  const world = await open();
  world.play(thrown({}));
  world.step(0.1);
  const names = times(64, (i) => `c${i}`);
  names.forEach((name) => world.defineComponent(name, 3));
  expect(refusal(() => world.defineTag('more'))).toBe('limit-exceeded');
  world.play(thrown({ components: Object.fromEntries(names.map((name, i) => [name, [0, 0, i]])) }));
  let seen;
  world.addSystem({ with: names, run: (p) => (seen = names.map((name) => p.vectors(name)[2][4])) });
  expect(run(world, 0.1).count).toBe(10);
  expect(seen).toEqual(times(64, (i) => i));
});

test('bad definitions are refused', async () => {
  const world = await worldWith();
  const run = () => {};
  expect(
    [
      () => world.defineComponent('heat'),
      () => world.defineTag('velocity'),
      () => world.defineTag(''),
      () => world.defineComponent('pair', 2),
      () => world.addSystem({ with: ['heta'], run }),
      () => world.addSystem({ with: 'heat', run }),
      () => world.addSystem({ with: [], phase: 'late', run }),
      () => world.addSystem({ with: [] }),
      () => world.play(thrown({ components: { cold: 1 } })),
      () => world.play(thrown({ components: { goal: 1 } })),
      () => world.play(thrown({ tags: ['heat'] })),
    ].map(refusal),
  ).toEqual([
    ...Array(3).fill('invalid-argument name'),
    'invalid-argument size',
    'unknown-name system.with',
    'invalid-argument system.with',
    'invalid-argument system.phase',
    'invalid-argument system.run',
    'invalid-effect particles.dot.components.cold',
    'invalid-effect particles.dot.components.goal',
    'invalid-effect particles.dot.tags.heat',
  ]);
});

test('a trail and a home start where a birth system puts the particle', async () => {
  const world = await worldWith();
  world.addSystem({ phase: 'birth', with: ['shy'], run: (p) => p.vectors('position')[0].fill(7) });
  world.play(thrown({ tags: ['shy'], forces: [{ type: 'spring' }], look: { trail: {} } }));
  const xs = packed(run(world, 0.2))[0].trail[0].filter((_, i) => i % 4 === 0);
  expect(xs).toBeNear(Array(8).fill(7));
});

test.each(['birth', 'beforeMotion'])('remove in %s also quiets one that dies in that step', async (phase) => {
  const world = await worldWith();
  const effect = thrown({
    life: phase === 'birth' ? 0.01 : 0.02,
    tags: ['shy'],
    emit: [{ particle: 'ash', on: 'death', count: 1 }],
  });
  effect.particles.ash = { life: 9 };
  world.addSystem({ phase, with: ['shy'], run: (p) => times(p.count, (i) => p.remove(i)) });
  world.play(effect);
  expect(run(world, 0.1).stats.born).toBe(6);
});
