// Several colliders at once, still and moving.
import { after, dot, effectOf, emitting, length, minus, open, run, thrown, times, turn } from './support.js';

const gravity = { type: 'gravity' };
const along = (axis, value, rest = 0) => times(3, (i) => (i === axis ? value : rest));
const sides = (wall) => times(6, (i) => wall(i % 3, i < 3 ? 1 : -1));
const planes = sides((axis, side) => ({
  type: 'plane',
  center: along(axis, side),
  normal: along(axis, -side),
}));
const boxes = (thickness, bounce) =>
  sides((axis, side) => ({
    type: 'box',
    center: along(axis, side * (1 + thickness / 2)),
    size: along(axis, thickness, 2),
    bounce,
  }));
const ball = (center, radius) => ({ type: 'sphere', center, radius });
/** Planes that meet one unit below the origin. The lower `slope`, the sharper the point. */
const funnel = (count, slope) =>
  times(count, (i) => ({
    type: 'plane',
    center: [0, -1, 0],
    normal: turn([1, slope, 0], [0, (360 * i) / count, 0]),
  }));

/** Each encloses the origin, within a cube of side 2. */
const rooms = {
  planes,
  'flat boxes': boxes(0, 0),
  'boxes that only touch': boxes(0.1, 1),
  'balls on the walls': [...boxes(0, 0.9), ball([0, -1, 0], 0.6), ball([0.9, -0.8, 0], 0.5)],
  'six balls': sides((axis, side) => ball(along(axis, 6 * side), 5.5)),
  'a funnel': [...funnel(5, 0.2), planes[1]],
  'a wedge': [...funnel(2, 0.05), ...planes],
};

function depthIn({ type, center, normal, radius, size }, point) {
  const offset = minus(point, center);
  if (type === 'plane') return -dot(offset, normal) / length(normal);
  if (type === 'sphere') return radius - length(offset);
  return Math.min(...offset.map((x, axis) => size[axis] / 2 - Math.abs(x)));
}

/** How far the worst of 200 particles is outside the room, or inside a solid. */
function leak(world, room, { position = [0, 0, 0], rotation = [0, 0, 0], scale: size = 1 }) {
  const axes = times(3, (axis) => turn(along(axis, 1 / size), rotation));
  const points = world.read().map((p) => axes.map((axis) => dot(axis, minus(p.position, position))));
  expect(points).toHaveLength(200);
  return Math.max(
    ...points.flatMap((p) => [...p.map((x) => Math.abs(x) - 1), ...room.map((solid) => depthIn(solid, p))]),
  );
}

describe.each(Object.entries(rooms))('a closed room (%s)', (_, room) => {
  const filled = (colliders, speed, fields) =>
    emitting({ rate: 400, duration: 0.5, speed: [0, speed] }, { forces: [gravity], colliders, ...fields });

  test.each([
    [{}, 1e-3],
    [{ rotation: [20, 30, 40], scale: 1e-3 }, 1e-3],
    [{ rotation: [20, 30, 40], position: [1e4, -2e4, 5e3] }, 0.03],
  ])('placed at %j holds all, at any speed and in either order', async (place, tolerance) => {
    for (const colliders of [room, room.toReversed()]) {
      const world = await open();
      for (const speed of [5, 300, 1e6]) {
        world.clear();
        world.play(filled(colliders, speed), place);
        expect(leak(run(world, 1.5), room, place)).toBeLessThan(tolerance);
      }
    }
  });

  const shaken = (time) => [9, 7, 13].map((rate) => Math.sin(rate * time));

  test('holds all when a formula shakes it', async () => {
    const world = await open();
    const shake = (center) => ({ formula: `vec3(${center}) + sin(vec3(9, 7, 13) * time)` });
    world.play(
      filled(
        room.map((solid) => ({ ...solid, center: shake(solid.center) })),
        30,
        { birth: ['position = sin(vec3(9, 7, 13) * time)'] },
      ),
    );
    expect(leak(run(world, 2), room, { position: shaken(2) })).toBeLessThan(0.01);
  });

  test.each(['world', 'local'])(
    'holds all in %s space when its play moves, turns and shrinks',
    async (space) => {
      const world = await open();
      const fx = world.play(filled(room, 30, { space }));
      for (let step = 1; step <= 120; step++) {
        fx.moveTo(shaken(step / 60));
        Object.assign(fx, { rotation: [step, 2 * step, 0], scale: 1 / (1 + step / 120) });
        world.step(1 / 60);
      }
      expect(leak(world, room, fx)).toBeLessThan(0.01);
    },
  );
});

describe.each(['planes', 'six balls', 'a funnel', 'a wedge'])('in a closed room (%s)', (name) => {
  test.each([
    gravity,
    { type: 'gravity', acceleration: [0, -1000, 0] },
    { type: 'field', acceleration: [0, -9, 1] },
    { type: 'attractor', center: [0, -5, 0], strength: 20 },
  ])('%j brings all to rest, with no more collisions', async (force) => {
    const world = await open();
    const emit = [{ particle: 'mark', on: 'collision', count: 1 }];
    world.play(
      effectOf({
        source: { emit: [{ particle: 'dot', count: 40, speed: [0, 3] }] },
        dot: { look: {}, forces: [force, { type: 'drag' }], colliders: rooms[name], emit },
        mark: { life: 0.01 },
      }),
    );
    const { born } = run(world, 20).stats;
    expect(born).toBeGreaterThan(80);
    expect(run(world, 2).stats.born).toBe(born);
    expect(world.read().map((p) => length(p.velocity))).toBeNear(Array(40).fill(0), 0.01);
  });
});

test.each([1, 0.2, 0.02])('a particle slides freely along a crease of slope %d', async (slope) => {
  const fields = { forces: [{ ...gravity, acceleration: [0, -9, -3] }], colliders: funnel(2, slope) };
  const [{ position, velocity }] = await after(2, thrown(fields, [0, 0, 0], [0, -1, 0]));
  expect([position, velocity]).toBeNear([0, -1, -6, 0, 0, -6], 1e-3);
});

test.each([[[0]], [[1]], [[1, 0]]])('a particle slides over tiles of thickness %j', async (thicknesses) => {
  const colliders = times(12, (i) => {
    const thickness = thicknesses[i % thicknesses.length];
    return { type: 'box', center: [i, -thickness / 2, 0], size: [1, thickness, 1] };
  });
  const [{ position }] = await after(2, thrown({ forces: [gravity], colliders }, [5, 0, 0]));
  expect(position).toBeNear([10, 0, 0], 1e-3);
});

test.each(['planes', 'a wedge'])(
  'with no force and full bounce, a room (%s) keeps each speed',
  async (name) => {
    const colliders = rooms[name].map((solid) => ({ ...solid, bounce: 1 }));
    for (const speed of [0.1, 3]) {
      const particles = await after(30, emitting({ count: 100, speed }, { colliders }));
      expect(particles.map((p) => length(p.velocity) / speed)).toBeNear(Array(100).fill(1), 0.01);
    }
  },
);

test.each([{ type: 'sphere' }, { type: 'box', size: [2, 2, 2] }])(
  '%j presses nothing through a flat floor',
  async (press) => {
    const colliders = [
      { ...press, center: { formula: 'vec3(0, max(0.2, 3 - 4 * time), 0)' } },
      { type: 'box', size: [1000, 0, 1000] },
    ];
    const shape = { type: 'disc', radius: 1.5, offset: [0, 0.1, 0] };
    const particles = await after(1.5, emitting({ count: 200, shape }, { forces: [gravity], colliders }));
    expect(Math.min(...particles.map((p) => p.position[1]))).toBeNear(0, 1e-3);
  },
);

test.each([{ type: 'plane' }, { type: 'box', size: [100, 0, 100] }])(
  '%j drags along what lies on it',
  async (belt) => {
    const colliders = [{ ...belt, friction: 1, center: { formula: 'vec3(2 * time, 0, 0)' } }];
    expect((await after(1, thrown({ forces: [gravity], colliders })))[0].velocity).toBeNear([2, 0, 0], 1e-3);
  },
);

test.each(['time', 'age'])('a flat paddle that follows `%s` misses nothing after an hour', async (clock) => {
  const world = await open();
  const colliders = [
    {
      type: 'box',
      size: [0, 2, 2],
      center: { formula: `vec3(max(0, ${clock} - 3600) - 1, 0, 0)` },
      bounce: 0,
    },
  ];
  world.play(emitting({ count: 1000, shape: { type: 'line' } }, { life: 1e4, colliders }));
  run(run(world, 3600, 1), 3, 1 / 70);
  expect(Math.min(...world.read().map((p) => p.position[0]))).toBeNear(2, 0.05);
});
