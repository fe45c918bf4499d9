// The colliders that belong to a world.
import { dot, length, emitting, open, run, thrown, turn } from './support.js';

const gravity = { type: 'gravity', acceleration: [0, -10, 0] };
const hitting = (fields) => ({ colliders: [{ type: 'world', ...fields }] });
const flat = Array.from({ length: 3 }, () => [1, 1, 1]);

// Each has a face at y = 1, above its centre, until it is turned.
const solids = [
  { type: 'sphere', radius: 1 },
  { type: 'box', size: [4, 2, 6] },
  { type: 'capsule', radius: 0.25, length: 1.5 },
  { type: 'heightField', size: [4, 1, 4], heights: flat },
];

describe.each(solids)('a $type', (solid) => {
  test.each([3, 3000])(
    'turned and moved, throws back what hits it at a speed of %i, wherever the play is',
    async (speed) => {
      const world = await open();
      const [center, rotation] = [
        [10, -3, 2],
        [20, 30, 50],
      ];
      world.addCollider({ ...solid, center, rotation });
      const along = (height) => turn([0, height, 0], rotation).map((part, axis) => part + center[axis]);
      const fx = world.play(thrown(hitting({ bounce: 0.5 }), [0, -speed / 2, 0]), {
        position: along(3),
        rotation,
        scale: 2,
      });
      const hits = [];
      fx.on('collision', 'dot', (hit) => hits.push(hit));
      const [{ velocity }] = run(world, 1).read();
      expect(hits).toHaveLength(5);
      expect(hits[0].position).toBeNear(along(1), 1e-3);
      expect(hits[0].normal).toBeNear(turn([0, 1, 0], rotation), 1e-3);
      expect(velocity).toBeNear(turn([0, speed / 2, 0], rotation), speed * 1e-3);
    },
  );

  test('that moves sweeps particles along, and lets them through once it is removed', async () => {
    const world = await open();
    const collider = world.addCollider({ ...solid, center: [0, -2, 0] });
    world.play(thrown(hitting({ bounce: 0 })));
    for (let frame = 1; frame <= 144; frame++) {
      collider.set({ center: [0, -2 + (6 * frame) / 144, 0] });
      world.advance(1 / 144);
    }
    expect(world.read()[0].velocity).toBeNear([0, 6, 0], 0.01);
    expect(world.read()[0].position[1]).toBeCloseTo(5, 0);

    world.clear();
    collider.remove();
    collider.set({ center: [0, 0, 0] });
    world.play(thrown(hitting(), [0, 20, 0], [0, -5, 0]));
    expect(run(world, 1).read()[0].position[1]).toBeCloseTo(15, 3);
  });
});

test("a capsule's side is a cylinder", async () => {
  const world = await open();
  world.addCollider({ type: 'capsule', radius: 1, length: 4, up: [1, 0, 0] });
  const fx = world.play(thrown(hitting({ kill: true }), [0, -9, 0], [1.5, 5, 0.6]));
  const hits = [];
  fx.on('collision', 'dot', (hit) => hits.push(hit));
  run(world, 1);
  expect([...hits[0].position, ...hits[0].normal]).toBeNear([1.5, 0.8, 0.6, 0, 0.8, 0.6], 1e-4);
  expect(fx.done).toBe(true);
});

test.each([5, 500])('nothing leaks from a turned room of flat walls, at a speed of %i', async (speed) => {
  const world = await open();
  const rotation = [15, 40, -25];
  for (const axis of [0, 1, 2]) {
    for (const side of [-2, 2]) {
      const center = turn(
        [0, 1, 2].map((k) => (k === axis ? side : 0)),
        rotation,
      );
      world.addCollider({
        type: 'box',
        center,
        size: [0, 1, 2].map((k) => (k === axis ? 0 : 4.5)),
        rotation,
      });
    }
  }
  world.play(emitting({ count: 2000, speed }, { forces: [gravity], ...hitting({ bounce: [0, 1] }) }));
  const axes = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ].map((axis) => turn(axis, rotation));
  const reach = run(world, 5)
    .read()
    .flatMap(({ position }) => axes.map((axis) => dot(axis, position)));
  expect(Math.max(...reach.map(Math.abs))).toBeLessThan(2.001);
});

test('a particle slides over a floor of many boxes as over one plane, and friction stops it', async () => {
  const [tiled, plain] = [await open(), await open()];
  for (let x = -1; x < 300; x++) tiled.addCollider({ type: 'box', center: [x, -0.5, 0] });
  plain.addCollider({ type: 'plane' });
  const [a, b] = [tiled, plain].map((world) => {
    world.play(
      emitting(
        { count: 40, direction: [1, 0, 0], speed: [5, 20] },
        { forces: [gravity], ...hitting({ friction: 0.5 }) },
      ),
      {
        position: [0, 0.01, 0],
      },
    );
    return run(world, 6).read();
  });
  expect(a.flatMap((p) => [...p.position, ...p.velocity])).toBeNear(
    b.flatMap((p) => [...p.position, 0, 0, 0]),
    1e-2,
  );
  expect(Math.max(...a.map(({ position }) => position[0]))).toBeGreaterThan(30);
});

test('rain stays above rough ground, and what misses it falls by', async () => {
  const world = await open();
  const heightAt = (x, z) => Math.sin(x) * Math.cos(z) + 0.01 * (x * x + z * z);
  const side = Array.from({ length: 81 }, (_, k) => k / 4 - 10);
  const heights = side.map((z) => Float32Array.from(side, (x) => heightAt(x, z)));
  world.addCollider({ type: 'heightField', size: [20, 2, 20], heights, center: [0, -1, 0] });
  const shape = { type: 'box', size: [30, 0, 12], offset: [0, 8, 0] };
  world.play(
    emitting(
      { count: 3000, shape, speed: -30 },
      { forces: [gravity], ...hitting({ bounce: 0, friction: 3 }) },
    ),
  );
  const particles = run(world, 4)
    .read()
    .map(({ position }) => position);
  const gaps = particles.filter(([x]) => Math.abs(x) < 9).map(([x, y, z]) => y - (2 * heightAt(x, z) - 1));
  expect(gaps.length).toBeGreaterThan(1500);
  expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(0.05);
  expect(particles.filter(([x]) => Math.abs(x) > 10.1).every(([, y]) => y < -20)).toBe(true);
});

test("it works beside an effect's own colliders and bursts, and types that do not ask pass through", async () => {
  const world = await open();
  world.addCollider({ type: 'plane', center: [3, 0, 0], normal: [-1, 0, 0] });
  const colliders = [
    { type: 'world', bounce: 0 },
    { type: 'plane', bounce: 0 },
  ];
  const effect = thrown(
    { forces: [gravity], colliders, emit: [{ particle: 'mark', on: 'collision', count: 1 }] },
    [4, 0, 0],
    [0, 1, 0],
  );
  effect.particles.mark = { life: 99 };
  world.play(effect);
  world.play(thrown({}, [4, 0, 0]));
  const particles = run(world, 2).read();
  expect([...particles[0].position, particles[5].position[0]]).toBeNear([3, 0, 0, 8], 1e-3);
  expect(world.counts().mark).toBe(10);
});

test.each([{ type: 'plane' }, { type: 'box', size: [9, 0, 9] }])(
  'a type hits only the layers that it names, each in its own way, on a $type',
  async (solid) => {
    const world = await open();
    const at = (y, layers) => world.addCollider({ ...solid, center: [0, y, 0], layers, object: y });
    const [upper] = [at(-1, [1, 31]), at(-2, [2]), at(-3), at(-0.5, [])];
    const fall = (...colliders) => {
      const fx = world.play(
        thrown({ colliders: colliders.map((c) => ({ type: 'world', bounce: 0, ...c })) }, [0, -6, 0]),
      );
      const hit = new Set();
      fx.on('collision', 'dot', ({ collider }) => hit.add(collider.object));
      const end = run(world, 1).read()[0]?.position[1].toFixed(2);
      fx.clear();
      return [...hit, end];
    };
    expect(fall({})).toEqual([-1, '-1.00']);
    expect(fall({ layers: [31] })).toEqual([-1, '-1.00']);
    expect(fall({ layers: [0, 2] })).toEqual([-2, '-2.00']);
    expect(fall({ layers: [5] })).toEqual(['-6.00']);
    expect(fall({ layers: [0] }, { layers: [2], kill: true })).toEqual([-2, undefined]);
    upper.set({ layers: { mask: 8 } });
    expect(fall({ layers: [1, 0] })).toEqual([-3, '-3.00']);
    expect(fall({ layers: [3], radius: 0.25 })).toEqual([-1, '-0.75']);
  },
);

test('a teleport flings nothing, where a move does', async () => {
  const fastest = async (move) => {
    const world = await open();
    const collider = world.addCollider({ type: 'sphere', center: [-500, 0, 0] });
    world.play(thrown(hitting()));
    run(world, 0.1);
    move(collider);
    return length(run(world, 0.1).read()[0].velocity);
  };
  expect(await fastest((collider) => collider.set({ center: [500, 0, 0] }))).toBeGreaterThan(80000);
  expect(await fastest((collider) => collider.teleport([500, 0, 0]))).toBe(0);
  expect(await fastest((collider) => (collider.set({ center: [0.5, 0, 0] }), collider.teleport()))).toBe(0);
});

test("a fallback gives way to the world's colliders, and comes back without them", async () => {
  const world = await open();
  const effect = thrown(
    { forces: [gravity], colliders: [{ type: 'plane', fallback: true, bounce: 0 }] },
    [0, 0, 0],
    [0, 1, 0],
  );
  const rest = () => {
    world.clear();
    world.play(effect, { position: [0, 5, 0] });
    return run(world, 2).read()[0].position[1];
  };
  expect(rest()).toBeCloseTo(5, 3);
  const ground = world.addCollider({ type: 'plane', center: [0, -1, 0], layers: [7] });
  expect(run(world, 2).read()[0].position[1]).toBeCloseTo(-1, 3);
  expect(rest()).toBeCloseTo(-1, 3);
  ground.remove();
  expect(rest()).toBeCloseTo(5, 3);
});

test("an event names the collider and gives the particle's variables, read or not", async () => {
  const world = await open();
  const enemies = [1, -1].map((x) =>
    world.addCollider({ type: 'sphere', center: [5 * x, 0, 0], object: { x } }),
  );
  const variables = { damage: { formula: '10 + index' }, from: [1, 2, 3], flown: 0 };
  const own = { type: 'plane', center: [0, 0, 4], normal: [0, 0, -1], kill: true };
  const bolt = {
    variables,
    step: ['flown = abs(position.x)'],
    colliders: [{ type: 'world', kill: true }, own],
  };
  const fx = world.play(
    emitting({ count: 2, shape: { type: 'ring', even: true, rotation: [0, 90, 0] }, speed: 6 }, bolt),
  );
  const other = world.play(thrown(bolt, [0, 0, 9]));
  const heard = [];
  for (const event of ['birth', 'collision', 'death'])
    fx.on(event, 'dot', (e) => heard.push([event, e.collider, e.variables]));
  other.on('collision', 'dot', ({ collider }) => expect(collider).toBeUndefined());
  run(world, 1);
  const hit = (k) => ({ damage: 10 + k, from: [1, 2, 3], flown: expect.closeTo(3.95, 0.8) });
  expect(heard).toHaveLength(6);
  expect(heard[0]).toEqual(['birth', undefined, { damage: 10, from: [1, 2, 3], flown: 0 }]);
  for (const event of ['collision', 'death']) {
    for (const k of [0, 1]) expect(heard).toContainEqual([event, enemies[k], hit(k)]);
  }
  expect(other.done).toBe(true);
});

test('a snapshot holds them', async () => {
  const world = await open();
  const wall = world.addCollider({ type: 'box', center: [0, -3, 0], size: [9, 1, 9] });
  world.play(thrown({ forces: [gravity], ...hitting() }));
  const snapshot = world.snapshot();
  const future = run(world, 2).read();
  wall.set({ size: [0, 0, 0] });
  wall.remove();
  world.addCollider({ type: 'plane', center: [0, -1, 0] });
  world.restore(snapshot);
  wall.set({ rotation: [0, 0, 0] });
  expect(run(world, 2).read()).toEqual(future);
});

test.each([
  [{ type: 'cube' }, 'type'],
  [{ type: 'box', radius: 1 }, 'collider.radius'],
  [{ type: 'box', size: [1, -1, 1] }, 'size[1]'],
  [{ type: 'sphere', center: [0, NaN, 0] }, 'center[1]'],
  [{ type: 'plane', normal: [0, 0, 0] }, 'normal'],
  [{ type: 'heightField' }, 'heights'],
  [{ type: 'heightField', heights: [[0, 0], [0]] }, 'heights[1]'],
  [
    {
      type: 'heightField',
      heights: [
        [0, 0],
        [0, '1'],
      ],
    },
    'heights[1]',
  ],
])('%j is refused', async (collider, path) => {
  const world = await open();
  expect(() => world.addCollider(collider)).toThrow(
    expect.objectContaining({ code: 'invalid-argument', path }),
  );
});
