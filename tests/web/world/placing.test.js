import {
  add,
  after,
  effectOf,
  emitting,
  moving,
  open,
  run,
  scale,
  sorted,
  thrown,
  times,
  turn,
} from './support.js';

const pose = { position: [5, -3, 2], rotation: [20, 130, -75], scale: 2.5 };
const state = (particles) => particles.map((p) => [p.position, p.velocity, p.size, p.age]);
const placed = (particles, { position = [0, 0, 0], rotation = [0, 0, 0], scale: k = 1 }) =>
  particles.map((p) => [
    add(position, turn(scale(p.position, k), rotation)),
    turn(scale(p.velocity, k), rotation),
    p.size * k,
    p.age,
  ]);
const spray = {
  rate: 60,
  speed: [2, 5],
  shape: { type: 'cone', radius: 1, offset: [1, 0, 0], rotation: [0, 0, 40] },
};
const pushed = (...forces) => emitting(spray, { forces });
const blocked = (collider) => emitting(spray, { colliders: [{ friction: 0.2, ...collider }] });
const nested = (emitter) =>
  effectOf({
    source: { emit: [{ particle: 'tip', ...spray }] },
    tip: { life: 0.3, emit: [{ particle: 'dot', speed: 1, shape: { type: 'line' }, ...emitter }] },
    dot: { life: 9, look: {} },
  });

test.each(
  Object.entries({
    'a direction with spread': emitting({ ...spray, direction: [1, 2, 3], spread: 20 }),
    'a vortex': pushed({
      type: 'vortex',
      center: [1, 0, 1],
      axis: [1, 2, 0],
      pull: 3,
      swirl: 2,
      lift: 1,
      falloff: 0.3,
    }),
    'an attractor': pushed({
      type: 'attractor',
      center: [0, 2, 0],
      strength: 5,
      falloff: 1,
      radius: 4,
      killRadius: 0.5,
    }),
    turbulence: pushed({ type: 'turbulence', strength: 3, size: 2 }),
    springs: pushed({ type: 'spring' }, { type: 'spring', home: [1, 1, 0] }),
    'drag and a speed limit': pushed({ type: 'drag' }, { type: 'speedLimit', speed: 3 }),
    'a plane': blocked({ type: 'plane', center: [0, 2, 0], normal: [1, -2, 0] }),
    'a sphere': blocked({ type: 'sphere', center: [0, 2, 0] }),
    'a box': blocked({ type: 'box', center: [0, 2, 0], size: [3, 1, 2] }),
    'inherited velocity': nested({ on: 'death', count: 2, inherit: { velocity: 0.5 } }),
    'births by distance': nested({ perDistance: 2 }),
    'a shape aligned to a moving emitter': nested({ on: 'death', count: 2, align: true }),
    'a shape aligned to an emitter at rest': emitting({ ...spray, align: true }),
  }),
)('placing a play places the whole picture of %s', async (_, effect) => {
  expect(state(await after(1, effect, pose))).toBeNear(placed(await after(1, effect), pose), 2e-3);
});

test('gravity and wind scale with a play, but do not turn', async () => {
  const forces = [
    { type: 'gravity' },
    { type: 'gravity', acceleration: [[1, 2], 0, 0] },
    { type: 'wind', velocity: [0, 0, 3] },
  ];
  const expected = placed(await after(1, thrown({ forces })), { ...pose, rotation: [0, 0, 0] });
  expect(state(await after(1, thrown({ forces }), pose))).toBeNear(expected);
});

test.each(['local', 'world'])(
  'particles in %s space, when their play moves, turns and scales',
  async (space) => {
    const effect = emitting({ count: 9, speed: 2, shape: { type: 'sphere', radius: 1 } }, { space });
    const world = await open();
    const fx = world.play(effect);
    run(world, 0.5);
    Object.assign(fx, { rotation: pose.rotation, scale: pose.scale }).moveTo(pose.position);
    const motion = (rows) => rows.map((row) => row.slice(0, 2));
    const expected = placed(await after(1, effect), space === 'local' ? pose : {});
    expect(motion(state(run(world, 0.5).read()))).toBeNear(motion(expected));
    expect(fx).toMatchObject(pose);
  },
);

test('a local effect on the move looks, from its play, as it does at rest', async () => {
  const effect = emitting(spray, { space: 'local', forces: [{ type: 'vortex', pull: 4 }] });
  const world = await open();
  const fx = world.play(effect);
  times(60, (i) => {
    fx.rotation = [0, 3 * i, i];
    fx[i % 10 ? 'moveTo' : 'teleport']([i / 10, Math.sin(i), 0]);
    world.step(1 / 60);
  });
  expect(state(world.read())).toBeNear(placed(await after(1, effect), fx), 1e-3);
});

test('fx.emit places local particles once, though the play was changed since the last step', async () => {
  const effect = emitting({ ...spray, rate: 0 }, { space: 'local' });
  const [moved, still] = [await open(), await open()];
  const fx = moved.play(effect);
  Object.assign(fx, { rotation: pose.rotation, scale: pose.scale }).moveTo(pose.position);
  fx.emit(5);
  still.play(effect, pose).emit(5);
  expect(state(run(moved, 0.1).read())).toBeNear(state(run(still, 0.1).read()));
});

test('moving one play leaves the others of its effect alone', async () => {
  const world = await open();
  const plays = times(3, (x) => world.play(thrown({ space: 'local' }), { position: [x, 0, 0] }));
  run(world, 0.1);
  plays[1].moveTo([1, 7, 0]);
  const expected = times(15, (i) => [Math.floor(i / 5), Math.floor(i / 5) === 1 ? 7 : 0, 0]);
  expect(
    run(world, 0.1)
      .read()
      .map((p) => p.position),
  ).toBeNear(expected);
});

describe('births along the way', () => {
  const xs = (world) => sorted(world.read().map((p) => p.position[0]));

  test.each([
    ['step', 1 / 60],
    ['advance', 1 / 60],
    ['advance', 1 / 10],
  ])('moveTo spreads them over the next %s(%d)', async (call, seconds) => {
    const world = await open();
    world.play(emitting({ rate: 30 / seconds })).moveTo([3, 0, 0]);
    world[call](seconds);
    expect(xs(world)).toBeNear(
      times(30, (i) => i / 10),
      2e-3,
    );
  });

  test('teleport leaves none, and gives no velocity to inherit', async () => {
    const world = await open();
    const fx = world.play(emitting({ rate: 600, perDistance: 5, inherit: { velocity: 1 } }));
    world.step(1 / 60);
    fx.teleport([9, 0, 0]);
    fx.teleport([3, 0, 0]);
    expect(xs(run(world, 2 / 60))).toBeNear([...Array(10).fill(0), ...Array(20).fill(3)]);
  });

  test('a move after a teleport starts where the teleport ended', async () => {
    const world = await open();
    const fx = world.play(emitting({ perDistance: 10 }));
    fx.teleport([5, 0, 0]);
    fx.moveTo([6, 0, 0]);
    expect(xs(run(world, 1))).toBeNear(
      times(10, (i) => 5 + i / 10),
      2e-3,
    );
  });

  test("the play's velocity can be inherited", async () => {
    const world = await open();
    world.play(emitting({ rate: 50, ...moving([0, 1, 0]), inherit: { velocity: 0.5 } })).moveTo([2, 0, 0]);
    world.step(0.1);
    expect(world.read().map((p) => p.velocity)).toBeNear(Array(5).fill([10, 1, 0]));
  });
});

test('a local emitter passes its velocity on from the moment of its birth', async () => {
  const world = await open();
  const effect = effectOf({
    source: { emit: [{ particle: 'shell', rate: 0, ...moving([3, 0, 0]) }] },
    shell: { space: 'local', emit: [{ particle: 'dot', count: 1, inherit: { velocity: 1 } }] },
    dot: { life: 1, look: {} },
  });
  world.play(effect).emit();
  expect(world.read()[0].velocity).toBeNear([3, 0, 0]);
});

test('a play that ends while it moves leaves no trace on the one that is left', async () => {
  const world = await open();
  const effect = effectOf({ dot: { look: {} } });
  const [gone, left] = [0, 5].map((x) => world.play(effect, { position: [x, 0, 0] }));
  gone.moveTo([-3, 0, 0]);
  gone.clear();
  world.step(0.1);
  left.moveTo([6, 0, 0]);
  world.step(0.1);
  expect(world.read().map(({ position }) => position)).toBeNear([6, 0, 0]);
});
