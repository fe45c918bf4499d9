// `flock`, `contact` and `fluid`.
import {
  crowd,
  deepestOverlap,
  distance,
  fastest,
  gravity,
  inRows,
  isAllFinite,
  length,
  mean,
  only,
  open,
  run,
  speedOf,
} from './support.js';

async function playing(types, { view, seed = 1, prepare } = {}) {
  const world = await open({ seed });
  if (view) world.view = { size: view };
  prepare?.(world);
  const fx = world.play(crowd(types));
  return Object.assign(world, { fx });
}
const anyWay = (speed) => `velocity = vec3(random() - 0.5, random() - 0.5, 0) * ${2 * speed}`;

describe('a flock', () => {
  const birds = (flock) => ({
    count: 300,
    shape: { type: 'box', size: [4, 4, 0] },
    birth: [anyWay(3)],
    edges: 'wrap',
    forces: [{ type: 'flock', ...flock }],
  });
  const heading = (all) =>
    length([0, 1].map((axis) => mean(all.map((bird) => bird.velocity[axis] / speedOf(bird)))));
  const nearest = (all) =>
    mean(all.map((a) => Math.min(...all.map((b) => (a === b ? Infinity : distance(a, b))))));

  test('comes to one heading, at its speed, and keeps apart', async () => {
    const flown = async (flock) => run(await playing({ bird: birds(flock) }, { view: [6, 6, 0] }), 15).read();
    const all = await flown({ speed: 2 });
    expect(heading(all)).toBeGreaterThan(0.9);
    expect(mean(all.map(speedOf))).toBeNear(2, 0.1);
    expect(heading(await flown({ alignment: 0, cohesion: 0 }))).toBeLessThan(0.3);
    expect(nearest(all)).toBeGreaterThan(3 * nearest(await flown({ speed: 2, separation: 0 })));
  });

  test('flees and chases', async () => {
    const gap = async (flock) => {
      const world = await playing({ bird: birds({ speed: 1, ...flock }), hawk: { count: 1 } });
      const all = run(world, 2).read();
      return mean(only('bird', all).map((bird) => distance(bird, only('hawk', all)[0])));
    };
    const neither = await gap({});
    expect(await gap({ flee: ['hawk'] })).toBeGreaterThan(1.3 * neither);
    expect(await gap({ chase: ['hawk'], urgency: 2 })).toBeLessThan(0.7 * neither);
  });
});

describe('contact', () => {
  const pair = (contact, size = 0.5) => ({
    count: 2,
    birth: ['position.x = 2 * index - 1', 'velocity.x = 2 - 4 * index'],
    forces: [{ type: 'contact', ...contact }],
    look: { size },
  });

  test.each([0.25, 0.6, 1])('two balls part with %d of their speed', async (bounce) => {
    const balls = run(await playing({ ball: pair({ bounce }) }), 1).read();
    expect(balls.map(({ velocity }) => velocity[0])).toBeNear([-2 * bounce, 2 * bounce], 0.02);
  });

  test('a large ball and a small one keep their momentum, also when they are of two types', async () => {
    const ball = (x, size) => ({
      ...pair({ bounce: 1 }, size),
      count: 1,
      birth: [`position.x = ${x}`, `velocity.x = ${-2 * x}`],
      neighbors: { of: ['large', 'small'] },
    });
    const [large, small] = run(await playing({ large: ball(-1, 1), small: ball(1, 0.5) }), 1).read();
    expect([large.velocity[0], small.velocity[0]]).toBeNear([0.4, 4.4], 0.01);
  });

  test('sticky balls hold on to each other', async () => {
    const gap = async (stickiness) =>
      distance(...run(await playing({ ball: pair({ stickiness, bounce: 0.5 }) }), 2).read());
    expect(await gap(1)).toBeNear(0.5, 0.02);
    expect(await gap(0)).toBeGreaterThan(2);
  });

  test('with full bounce they keep their energy for a minute', async () => {
    const world = await playing({
      ball: {
        count: 600,
        birth: [inRows(45, 0.33, [-7.5, -4]), anyWay(4)],
        edges: 'bounce',
        forces: [{ type: 'contact', bounce: 1, friction: 0 }],
        look: { size: [0.15, 0.3] },
      },
    });
    const energy = () => mean(world.read().map((ball) => (ball.size * speedOf(ball)) ** 2));
    const first = run(world, 1 / 60) && energy();
    run(world, 60);
    expect(energy() / first).toBeNear(1, 0.01);
  });

  test('born in one spot, they part gently', async () => {
    const balls = run(
      await playing({ ball: { count: 30, forces: [{ type: 'contact' }], look: { size: 0.2 } } }),
      3,
    ).read();
    expect(deepestOverlap(balls)).toBeLessThan(0.05);
    expect(fastest(balls)).toBeLessThan(1);
  });

  test.each([1, 2, 3])('a pile of 2,000 lies still, and hardly overlaps: seed %d', async (seed) => {
    const ball = {
      count: 2000,
      birth: [inRows(50, 0.31, [-7.75, -6])],
      edges: 'bounce',
      forces: [gravity, { type: 'contact' }],
      look: { size: [0.2, 0.3] },
    };
    const balls = run(await playing({ ball }, { view: [16, 12, 0], seed }), 8).read();
    expect(fastest(balls)).toBe(0);
    expect(deepestOverlap(balls)).toBeLessThan(0.05);
    expect(Math.min(...balls.map(({ position, size }) => position[1] - size / 2))).toBeNear(-6, 1e-3);
  });

  test.each([1, 2, 3])(
    'a clump that hits the floor flings none faster than it fell: seed %d',
    async (seed) => {
      const world = await open({ seed });
      const ball = {
        forces: [{ type: 'gravity' }, { type: 'contact' }],
        colliders: [{ type: 'plane' }],
        look: { size: 0.4 },
      };
      const emit = [
        { particle: 'ball', count: 80, shape: { type: 'box', size: [2, 4, 2], offset: [0, 3, 0] } },
      ];
      world.play({ version: 1, start: 'source', particles: { source: { emit }, ball } });
      const rises = Array.from({ length: 120 }, () => {
        world.step(1 / 60);
        return Math.max(...world.read().map(({ velocity }) => velocity[1]));
      });
      expect(Math.max(...rises)).toBeLessThan(Math.sqrt(2 * 9.8 * 5));
    },
  );

  test("balls pile up in 3D, between the world's colliders", async () => {
    const prepare = (world) => {
      world.addCollider({ type: 'box', center: [0, -1, 0], size: [9, 2, 9] });
      for (const normal of [
        [1, 0, 0],
        [-1, 0, 0],
        [0, 0, 1],
        [0, 0, -1],
      ])
        world.addCollider({ type: 'plane', normal, center: normal.map((x) => -x) });
    };
    const ball = {
      count: 500,
      shape: { type: 'box', size: [1.7, 8, 1.7], offset: [0, 4.5, 0] },
      colliders: [{ type: 'world', friction: 0.3 }],
      forces: [gravity, { type: 'contact' }],
      look: { size: 0.25 },
    };
    const balls = run(await playing({ ball }, { prepare }), 10).read();
    expect([fastest(balls), deepestOverlap(balls) < 0.05]).toEqual([0, true]);
    const [ys, sides] = [
      balls.map(({ position }) => position[1]),
      balls.flatMap(({ position: [x, , z] }) => [x, z].map(Math.abs)),
    ];
    expect([Math.min(...ys), Math.max(...sides)]).toBeNear([0.125, 0.875], 1e-3);
    expect(Math.max(...ys)).toBeNear(2, 0.4);
  });

  test.each([
    [{ type: 'plane' }, 0],
    [{ type: 'sphere', radius: 20, center: [0, -20, 0] }, 0],
    [{ type: 'box', size: [4, 1, 4] }, 0.5],
    [{ type: 'capsule', radius: 1, length: 4, rotation: [0, 0, 90] }, 1],
    [
      {
        type: 'heightField',
        heights: [
          [1, 1],
          [1, 1],
        ],
        size: [4, 1, 4],
      },
      1,
    ],
  ])(
    "a ball lies one radius over %j, the world's or its own, and its hit is heard",
    async (collider, top) => {
      const owners = ['plane', 'sphere', 'box'].includes(collider.type) ? ['world', 'own'] : ['world'];
      for (const owner of owners) {
        const ball = {
          count: 1,
          birth: ['position.y = 4'],
          colliders: [owner === 'own' ? collider : { type: 'world' }],
          forces: [gravity, { type: 'contact', radius: 0.4 }],
        };
        const world = await playing({ ball }, { prepare: (world) => world.addCollider(collider) });
        const heights = [];
        world.fx.on('collision', 'ball', ({ position }) => heights.push(position[1]));
        const [{ position, velocity }] = run(world, 5).read();
        expect([position[1], heights[0], length(velocity)]).toBeNear([top + 0.4, top + 0.4, 0], 2e-3);
      }
    },
  );

  test('a ball rolls down a gentle slope', async () => {
    const ball = {
      count: 1,
      birth: ['position.y = 0.51'],
      colliders: [{ type: 'plane', normal: [0.15, 1, 0] }],
      forces: [gravity, { type: 'contact' }],
      look: { size: 1 },
    };
    const world = await playing({ ball });
    const [before] = run(world, 1).read();
    const [after] = run(world, 0.5).read();
    expect(distance(before, after)).toBeGreaterThan(0.6);
    expect(((before.rotation - after.rotation + 360) % 360) * (Math.PI / 180) * 0.5).toBeNear(
      distance(before, after),
      0.05,
    );
  });
});

describe('a fluid', () => {
  const spacing = 0.1;
  const water = (count, birth, fluid, ...forces) => ({
    count,
    birth: [birth],
    edges: 'bounce',
    forces: [gravity, { type: 'fluid', spacing, ...fluid }, ...forces],
  });
  const depthOf = (drops, floor) => 2 * (mean(drops.map(({ position }) => position[1])) - floor);

  test('levels out, and holds its volume', async () => {
    const drops = run(
      await playing({ drop: water(2400, inRows(40, spacing, [-4, -4])) }, { view: [8, 8, 0] }),
      30,
    ).read();
    expect(depthOf(drops, -4) / 3).toBeNear(1, 0.03);
    const half = (side) =>
      depthOf(
        drops.filter(({ position }) => position[0] * side > 0),
        -4,
      );
    expect(half(1)).toBeNear(half(-1), 0.05);
  });

  test.each([8, 12])('does not boil with %i iterations and little viscosity', async (iterations) => {
    const drop = water(2400, inRows(40, spacing, [-4, -4]), { iterations, viscosity: 0.02 });
    const drops = run(await playing({ drop }, { view: [8, 8, 0] }), 5).read();
    expect(depthOf(drops, -4) / 3).toBeNear(1, 0.25);
  });

  test('holds its volume in 3D', async () => {
    const block =
      'position = (vec3(mod(index, 12), floor(index / 144), mod(floor(index / 12), 12)) + 0.5 + 0.01 * random()) * 0.1 - vec3(1, 3, 0.6)';
    const drops = run(await playing({ drop: water(3600, block) }, { view: [2, 6, 1.2] }), 8).read();
    expect(depthOf(drops, -3) / 1.5).toBeNear(1, 0.03);
  });

  test('viscosity slows it, and cohesion keeps a blob together', async () => {
    const spread = async (fluid) => {
      const drops = run(
        await playing({ drop: water(400, inRows(20, spacing, [-1, -4.5]), fluid) }),
        1.5,
      ).read();
      return mean(drops.map(({ position }) => Math.abs(position[0])));
    };
    const thin = await spread({ viscosity: 0, cohesion: 0 });
    const thick = await spread({ viscosity: 1, cohesion: 0 });
    expect(thick).toBeLessThan(0.8 * thin);
    expect(await spread({ viscosity: 1, cohesion: 1 })).toBeLessThan(0.7 * thick);
  });

  test('however hard it is stirred, it settles again', async () => {
    const stir = { type: 'attractor', center: { formula: 'pointer' }, strength: 1e5, radius: 2 };
    const world = await playing(
      { drop: water(1600, inRows(80, spacing, [-4, -4]), {}, stir) },
      { view: [8, 8, 0] },
    );
    for (let frame = 0; frame < 180; frame++) {
      world.pointer = [3 * Math.sin(frame), -3 + Math.cos(frame / 3), 0];
      world.step(1 / 60);
    }
    expect(isAllFinite(world)).toBe(true);
    world.pointer = undefined;
    const drops = run(world, 15).read();
    expect(depthOf(drops, -4) / 2).toBeNear(1, 0.03);
    expect(fastest(drops)).toBeLessThan(1);
  });
});
