// Colliders made of triangles.
import * as THREE from 'three';
import {
  dot,
  emitting,
  fingerprint,
  length,
  minus,
  open,
  refusal,
  run,
  thrown,
  times,
  turn,
} from './support.js';

const gravity = { type: 'gravity', acceleration: [0, -10, 0] };
const hitting = (fields) => ({ colliders: [{ type: 'world', ...fields }] });
const floor = {
  type: 'mesh',
  positions: [-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9],
  indices: [0, 1, 2, 0, 2, 3],
};

function hitsOf(fx) {
  const hits = [];
  fx.on('collision', 'dot', (hit) => hits.push(hit));
  return hits;
}

/** The particles that are inside a closed geometry: those from which a ray crosses it an odd number of times. */
function inside(geometry, places) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }));
  const way = new THREE.Vector3(0.31, 0.83, 0.47).normalize();
  return places.filter(
    (at) => new THREE.Raycaster(new THREE.Vector3(...at), way).intersectObject(mesh).length % 2,
  );
}

/** A ball with deep dents and sharp ridges. */
function crumpled() {
  const geometry = new THREE.IcosahedronGeometry(3, 3);
  const corners = geometry.attributes.position.array;
  for (let i = 0; i < corners.length; i += 3) {
    const [x, y, z] = corners.slice(i, i + 3).map((part) => Math.round(part * 1e3) / 1e3);
    const bump = 1 + 0.45 * Math.sin(5 * x) * Math.cos(7 * y + 3 * z);
    corners.set([x * bump, y * bump, z * bump], i);
  }
  return geometry;
}

test.each([3, 3000])(
  'either side throws back what hits it at a speed of %i, turned and scaled',
  async (speed) => {
    const [center, rotation] = [
      [10, -3, 2],
      [20, 30, 50],
    ];
    const along = (height) => turn([0, height, 0], rotation).map((part, axis) => part + center[axis]);
    for (const side of [1, -1]) {
      const world = await open();
      const collider = world.addCollider({ ...floor, center, rotation, size: [2, 5, 0.5] });
      const hits = hitsOf(
        world.play(thrown(hitting(), [0, -side * speed, 0]), { position: along(2 * side), rotation }),
      );
      const [{ velocity }] = run(world, 1).read();
      expect(hits.map((hit) => hit.collider)).toEqual(times(5, () => collider));
      expect([hits[0].position, hits[0].normal]).toBeNear([center, turn([0, side, 0], rotation)], 1e-3);
      expect(velocity).toBeNear(turn([0, (side * speed) / 2, 0], rotation), speed * 1e-3);
    }
  },
);

test('nothing passes through an edge or a corner that triangles share', async () => {
  const world = await open();
  const geometry = new THREE.PlaneGeometry(40, 40, 40, 40).rotateX(-Math.PI / 2);
  world.addCollider({ type: 'mesh', geometry });
  const points = times(61 * 61, (k) => [(k % 61) / 2 - 15, 3, Math.floor(k / 61) / 2 - 15]);
  const effect = emitting(
    { count: points.length, shape: { type: 'points', points }, speed: -50 },
    hitting({ kill: true }),
  );
  const hits = hitsOf(world.play(effect));
  run(world, 0.5);
  expect([hits.length, world.count]).toEqual([points.length, 0]);
});

describe.each([
  ['a box', () => new THREE.BoxGeometry(6, 6, 6, 2, 3, 1)],
  ['a thin cone', () => new THREE.ConeGeometry(1, 12, 7).rotateX(Math.PI)],
  ['a crumpled ball', crumpled],
])('%s', (_, make) => {
  test.each([
    [5, 0, [0, 0, 0]],
    [800, 0, [0, 0, 0]],
    [30, 0.1, [0, 0, 0]],
    [30, 0, [3000, -500, 2000]],
  ])(
    'holds all that bounce and slide in it at a speed of %i, with a radius of %d, at %j',
    async (speed, radius, center) => {
      const world = await open();
      const rotation = [10, 40, -15];
      world.addCollider({ type: 'mesh', geometry: make(), center, rotation });
      const type = { forces: [gravity], ...hitting({ radius, bounce: [0, 1], friction: [0, 0.6] }) };
      world.play(emitting({ count: 1000, speed }, type), { position: center });
      const axes = [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
      ].map((axis) => turn(axis, rotation));
      const own = run(world, 4)
        .read()
        .map(({ position }) => axes.map((axis) => dot(axis, minus(position, center))));
      expect(inside(make(), own)).toHaveLength(1000);
      // They have fallen, and do not hang where they first touched.
      const heights = world.read().map(({ position }) => position[1] - center[1]);
      if (speed < 100) expect(heights.filter((y) => y < 0).length).toBeGreaterThan(800);
    },
  );
});

test('a closed mesh that flies, turns and grows keeps what is inside it in, and the rest out', async () => {
  const world = await open();
  const geometry = new THREE.IcosahedronGeometry(1, 1);
  const collider = world.addCollider({ type: 'mesh', geometry });
  world.play(emitting({ count: 300, speed: 3 }, { forces: [gravity], ...hitting() }));
  world.play(
    emitting(
      { count: 2000, shape: { type: 'box', size: [20, 3, 3], offset: [12, 0, 0] } },
      hitting({ bounce: 0 }),
    ),
  );
  for (let frame = 1; frame <= 90; frame++) {
    const size = 1 + frame / 90;
    collider.set({ center: [frame / 4, 0, 0], rotation: [0, 0, 2 * frame], size: [size, size, size] });
    world.step(1 / 60);
  }
  const own = world
    .read()
    .map(({ position }) => turn(minus(position, [22.5, 0, 0]), [0, 0, -180]).map((x) => x / 2));
  expect([inside(geometry, own.slice(0, 300)).length, inside(geometry, own.slice(300)).length]).toEqual([
    300, 0,
  ]);
});

test.each([0, 0.3])(
  'a particle of radius %d slides over many triangles as over one plane',
  async (radius) => {
    const [tiled, plain] = [await open(), await open()];
    tiled.addCollider({
      type: 'mesh',
      geometry: new THREE.PlaneGeometry(100, 100, 150, 150).rotateX(-Math.PI / 2),
    });
    plain.addCollider({ type: 'plane' });
    const [a, b] = [tiled, plain].map((world) => {
      const type = { forces: [gravity], ...hitting({ friction: 0.5, radius }) };
      world.play(emitting({ count: 40, shape: { type: 'ring' }, speed: [5, 20] }, type), {
        position: [0, radius + 0.01, 0],
      });
      return run(world, 6).read();
    });
    expect(a.map((p) => [p.position, p.velocity])).toBeNear(
      b.map((p) => [p.position, [0, 0, 0]]),
      1e-2,
    );
    expect(a[0].position[1]).toBeCloseTo(radius, 2);
  },
);

test('it slides off an edge, and a ball is turned aside by one that its centre misses', async () => {
  const world = await open();
  world.addCollider({ type: 'mesh', geometry: new THREE.BoxGeometry(2, 2, 2) });
  world.play(thrown({ forces: [gravity], ...hitting({ bounce: 0 }) }, [2, 0, 0], [0, 1.01, 0.3]));
  const hits = hitsOf(world.play(thrown(hitting({ radius: 0.5 }), [0, -4, 0], [1.3, 3, 0.2])));
  const [slid] = run(world, 1).read();
  expect([slid.position[0], slid.velocity[0]]).toBeNear([2, 2], 1e-3);
  expect(slid.position[1]).toBeLessThan(0);
  expect([hits[0].position, hits[0].normal]).toBeNear(
    [
      [1.3, 1.4, 0.2],
      [0.6, 0.8, 0],
    ],
    1e-3,
  );
});

test('what is born right on it takes its front, whichever way it sets off', async () => {
  const world = await open();
  const rotation = [25, 0, 15];
  world.addCollider({ ...floor, rotation });
  world.play(emitting({ count: 500, shape: { type: 'disc', radius: 3 }, spread: 180, speed: 2 }, hitting()), {
    rotation,
  });
  const heights = run(world, 0.5)
    .read()
    .map(({ position }) => dot(position, turn([0, 1, 0], rotation)));
  expect(Math.min(...heights)).toBeGreaterThan(0);
});

test('balls that touch each other pile up in it', async () => {
  const world = await open();
  world.addCollider({ type: 'mesh', geometry: new THREE.BoxGeometry(3, 8, 3, 3, 3, 3) });
  const ball = { forces: [gravity, { type: 'contact' }], ...hitting({ bounce: 0 }), look: { size: 0.5 } };
  world.play(emitting({ count: 150, shape: { type: 'box', size: [2, 7, 2] } }, ball));
  const balls = run(world, 5).read();
  expect(
    Math.max(...balls.flatMap(({ position: [x, y, z] }) => [Math.abs(x), -y - 2.5, Math.abs(z)])),
  ).toBeCloseTo(1.25, 2);
  expect(Math.max(...balls.map(({ position }) => position[1]))).toBeGreaterThan(-2.8);
  expect(Math.max(...balls.map(({ velocity }) => length(velocity)))).toBeLessThan(1);
});

test('a snapshot holds it, and its handle', async () => {
  const world = await open();
  const collider = world.addCollider({ type: 'mesh', geometry: crumpled(), object: 'cave' });
  const fx = world.play(emitting({ count: 200, speed: 9 }, { forces: [gravity], ...hitting() }));
  const snapshot = world.snapshot();
  const future = fingerprint(run(world, 0.5));
  collider.remove();
  world.restore(snapshot);
  expect(fingerprint(run(world, 0.5))).toBe(future);
  const hits = hitsOf(fx);
  run(world, 0.5);
  expect(new Set(hits.map((hit) => hit.collider.object))).toEqual(new Set(['cave']));
});

test('triangles with no area are left out, and many in one place are no trouble', async () => {
  const world = await open();
  const flat = [1, 1, 1, 2, 2, 2, 3, 3, 3, 0, 2, 0, 0, 2, 0, 0, 2, 0];
  world.addCollider({ type: 'mesh', positions: flat });
  const same = times(20000, () => [-9, 0, -9, 0, 0, 9, 9, 0, -9]).flat();
  world.addCollider({ type: 'mesh', positions: [...flat, ...same] });
  world.play(thrown({ forces: [gravity], ...hitting({ bounce: 0 }) }, [0, 0, 0], [0, 3, 0]));
  expect(run(world, 1.5).read()[0].position).toBeNear([0, 0, 0], 1e-3);
});

test.each([
  [{}, 'invalid-argument positions'],
  [{ positions: [] }, 'invalid-argument positions.length'],
  [{ positions: [0, 0, 0, 1, 0, 0] }, 'invalid-argument positions.length'],
  [{ positions: Float32Array.of(0, 0, 0, 1, NaN, 0, 0, 0, 1) }, 'invalid-argument positions[4]'],
  [{ ...floor, indices: [0, 1, 4] }, 'invalid-argument indices[2]'],
  [{ ...floor, indices: [0, 1, -1] }, 'invalid-argument indices[2]'],
  [{ ...floor, indices: new Uint8Array(3 * 2000001) }, 'limit-exceeded indices'],
  [{ ...floor, geometry: new THREE.BoxGeometry() }, 'invalid-argument geometry'],
  [{ geometry: new THREE.BufferGeometry() }, 'invalid-argument geometry.positions.length'],
  [{ ...floor, layers: [32] }, 'invalid-argument layers[0]'],
])('bad triangles %# are refused, and the world plays on', async (fields, error) => {
  const world = await open();
  world.play(thrown(hitting(), [0, -1, 0], [0, 0.5, 0]));
  expect(refusal(() => world.addCollider({ type: 'mesh', ...fields }))).toBe(error);
  expect(run(world, 1).read()[0].position).toBeNear([0, -0.5, 0]);
});
