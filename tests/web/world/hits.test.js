// The normal of a hit, the options of `emit`, and a play's own seed.
import * as presets from 'sparkfield/presets';
import {
  add,
  dot,
  effectOf,
  emitting,
  mean,
  minus,
  only,
  open,
  refusal,
  run,
  scale,
  turn,
} from './support.js';

const slope = turn([0, 1, 0], [0, 0, 30]);
const looks = (world, name) => only(name, world.read({ look: true }));

describe('the normal of a hit', () => {
  const splash = (emitter, type) =>
    effectOf({
      sky: {
        emit: [
          {
            particle: 'drop',
            count: 1,
            direction: [0, -1, 0],
            speed: 10,
            shape: { type: 'sphere', offset: [0, 2, 0] },
          },
        ],
      },
      drop: {
        life: 5,
        colliders: [{ type: 'world', kill: true }],
        emit: [{ particle: 'splash', on: 'collision', count: 3, ...emitter }],
      },
      splash: { life: 5, look: {}, ...type },
    });

  async function splashes(effect, options) {
    const world = await open();
    world.addCollider({ type: 'plane', normal: slope });
    world.play(effect, options);
    return run(world, 0.5);
  }

  test.each([{}, { rotation: [0, 70, 0], scale: 2 }])(
    'aims a burst and reaches formulas, in a play with %j',
    async (options) => {
      const speed = options.scale ?? 1;
      const aimed = await splashes(splash({ alignToNormal: true, direction: [0, 1, 0], speed: 1 }), options);
      expect(aimed.read()[2].velocity).toBeNear(scale(slope, speed), 1e-3);
      const read = await splashes(splash({}, { birth: ['velocity = surfaceNormal * 3'] }), options);
      expect(read.read()[2].velocity).toBeNear(scale(slope, 3 * speed), 1e-3);
    },
  );

  test('lays a look on the slope', async () => {
    const facing = async (facing) =>
      (await splashes(splash({}, { look: { facing } }))).batches()[0].attributes;
    const [byNormal, byVector] = [await facing('normal'), await facing(slope)];
    expect(Object.keys(byNormal)).toEqual(Object.keys(byVector));
    for (const name in byNormal) expect(byNormal[name].data).toBeNear(byVector[name].data, 1e-3);
  });

  test('is kept by a particle that bounces', async () => {
    const world = await open();
    world.addCollider({ type: 'plane', normal: slope, center: [0, -1, 0] });
    const look = { size: { formula: '2 + surfaceNormal.x' } };
    world.play(
      emitting({ count: 1, direction: [0, -1, 0], speed: 4 }, { colliders: [{ type: 'world' }], look }),
    );
    expect(looks(run(world, 0.1), 'dot')[0].size).toBeCloseTo(2, 3);
    expect(looks(run(world, 1), 'dot')[0].size).toBeCloseTo(1.5, 3);
  });
});

describe('emit', () => {
  const gun = (type) => emitting({ rate: 0, direction: [0, 1, 0], speed: 2 }, type);

  test('places, aims and colours each call apart, and leaves the play and the next call alone', async () => {
    const world = await open();
    const fx = world.play(gun({ look: { color: 'lime' } }), { position: [0, 0, 9] });
    fx.emit(1, { position: [1, 2, 3], velocity: [5, 0, 0], color: 'red' });
    fx.emit(2, { position: { x: -1, y: 0, z: 0 }, up: [0, 0, -1], color: 0x0000ff });
    fx.emit(1);
    const all = looks(run(world, 1), 'dot');
    expect(all.map(({ position }) => position)).toBeNear(
      [
        [6, 2, 3],
        [-1, 0, -2],
        [-1, 0, -2],
        [0, 2, 9],
      ],
      1e-3,
    );
    expect(all.map(({ color }) => color)).toBeNear(
      [
        [1, 0, 0, 1],
        [0, 0, 1, 1],
        [0, 0, 1, 1],
        [0, 1, 0, 1],
      ],
      0.01,
    );
    expect(fx.position).toEqual([0, 0, 9]);
  });

  test('gives a bullet its damage, and its hit names the enemy', async () => {
    const world = await open();
    for (const [object, x] of [
      ['left', -5],
      ['right', 5],
    ])
      world.addCollider({ type: 'sphere', center: [x, 0, 0], object });
    const fx = world.play(
      gun({ variables: { damage: 1, from: [0, 0, 0] }, colliders: [{ type: 'world', kill: true }] }),
    );
    const hits = [];
    fx.on('collision', 'dot', ({ collider, variables }) => hits.push([collider.object, variables]));
    fx.emit(1, { velocity: [-90, 0, 0], variables: { damage: 7, from: new Float32Array([1, 2, 3]) } });
    fx.emit(1, { velocity: [40, 0, 0] });
    run(world, 1);
    expect(hits).toEqual([
      ['left', { damage: 7, from: [1, 2, 3] }],
      ['right', { damage: 1, from: [0, 0, 0] }],
    ]);
  });

  test('plays a pooled effect whole, as a play of its own there would be', async () => {
    const [pooled, apart] = [await open(), await open()];
    const hit = { position: [3, 4, 5], up: slope };
    const options = { scale: 10, params: { sparks: 3000 } };
    const fx = pooled.play(presets.impact, { ...options, pooled: true });
    expect([run(pooled, 4).read(), fx.done]).toEqual([[], false]);
    fx.emit(1, { ...hit, color: 'red' });
    apart.play(presets.impact, { ...options, ...hit });
    const middle = (world) =>
      [0, 1, 2].map((axis) => mean(only('spark', world.read()).map(({ position }) => position[axis])));
    expect(middle(run(pooled, 0.3))).toBeNear(middle(run(apart, 0.3)), 0.6);
    expect(only('mark', pooled.read())[0].position).toBeNear(add(hit.position, scale(slope, 0.2)), 1e-3);

    fx.emit(1, { position: [-500, 0, 0], color: 'blue' });
    const sparks = looks(run(pooled, 0.3), 'spark');
    const colors = (isSecond) =>
      new Set(
        sparks
          .filter(({ position }) => position[0] < -200 === isSecond)
          .map(({ color }) => String(color.slice(0, 3).map(Math.sign))),
      );
    expect([colors(false), colors(true)]).toEqual([new Set(['1,0,0']), new Set(['0,0,1'])]);
    const heights = sparks
      .filter(({ position }) => position[0] > -200)
      .map(({ position }) => dot(minus(position, hit.position), slope));
    expect(Math.min(...heights)).toBeGreaterThan(-0.01);
    fx.stop();
    expect(run(pooled, 3).playing).toBe(0);
  });

  test('keeps its colours through a pause and a restore', async () => {
    const world = await open();
    const fx = world.play(gun(), { paused: true });
    fx.emit(1, { color: 'red' });
    const saved = world.snapshot();
    fx.emit(1, { color: 'blue' });
    world.restore(saved);
    expect(looks(run(world, 1), 'dot')).toMatchObject([{ color: [1, 0, 0, 1], position: [0, 0, 0] }]);
  });

  test('refuses what it cannot do, and emits nothing', async () => {
    const world = await open();
    const fx = world.play(gun({ variables: { damage: 1 } }));
    const faults = [
      { position: [NaN, 0, 0] },
      { up: [0, 0, 0] },
      { color: 'reddish' },
      { variables: { damge: 1 } },
      { variables: { damage: 'much' } },
      { size: 1 },
    ];
    expect(faults.map((options) => refusal(() => fx.emit(1, options)))).toEqual([
      'invalid-argument position[0]',
      'invalid-argument up',
      'invalid-argument color',
      'unknown-name variables.damge',
      'invalid-argument variables.damage',
      'invalid-argument options.size',
    ]);
    const steady = world.play(emitting({ rate: 1 }), { paused: true });
    expect(() => steady.emit(1, { color: 'red' })).toThrow(/pooled: true.*"rate": 0/);
    const before = world.read().length;
    steady.emit(1, { position: [4, 0, 0] });
    expect(
      world
        .read()
        .slice(before)
        .map(({ position }) => position),
    ).toEqual([[4, 0, 0]]);
  });
});

test('a play with a seed is the same in any world at any time, and after a seek', async () => {
  const effect = emitting({ rate: 50, speed: [1, 2] }, { forces: [{ type: 'turbulence', strength: 5 }] });
  async function places(worldSeed, wait, seed) {
    const world = await open({ seed: worldSeed });
    world.play(effect).clear();
    const fx = run(world, wait).play(effect, { seed });
    const played = run(world, 1)
      .read()
      .map(({ position }) => position);
    fx.seek(1);
    expect(world.read().map(({ position }) => position)).toBeNear(played, 1e-3);
    return played;
  }
  const first = await places(1, 0, 7);
  expect(await places(2, 3, 7)).toBeNear(first, 1e-3);
  expect(await places(1, 0, 8)).not.toBeNear(first, 0.1);
});

describe.each([
  ['sparks', 'spark'],
  ['rain', 'drop'],
  ['fountain', 'drop'],
  ['explosion', 'rock'],
  ['impact', 'spark'],
])('the preset %s', (name, type) => {
  test.each([
    [0, []],
    [-1.5, [{ type: 'plane', center: [0, -1.5, 0] }]],
  ])('lands at y = %d', async (floor, colliders) => {
    const world = await open();
    for (const collider of colliders) world.addCollider(collider);
    const heights = new Set();
    world
      .play(presets[name])
      .on('collision', type, ({ position }) => heights.add(Math.round(10 * position[1]) / 10 + 0));
    run(world, 3);
    expect([...heights]).toEqual([floor]);
  });
});

test('an explosion scorches the ground under it, but not the air', async () => {
  const world = await open();
  world.addCollider({ type: 'plane', normal: slope });
  for (const y of [0.5, 20]) world.play(presets.explosion, { position: [0, y, 0] });
  expect(only('scorch', run(world, 0.1).read()).map(({ position }) => position)).toBeNear([0, 0, 0], 0.03);
});
