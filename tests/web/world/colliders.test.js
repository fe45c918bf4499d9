import { after, effectOf, emitting, length, only, open, run, thrown, times } from './support.js';

const gravity = { type: 'gravity' };
const solids = {
  plane: { type: 'plane' },
  sphere: { type: 'sphere', center: [0, -2, 0], radius: 2 },
  box: { type: 'box', center: [0, -0.005, 0], size: [4, 0.01, 4] },
};

/** A ball that leaves a mark at each collision. */
const marking = (ball, emitter) =>
  effectOf({
    source: {
      emit: [{ particle: 'ball', count: 1, shape: { type: 'sphere', offset: [0, 5, 0] }, ...emitter }],
    },
    ball: { life: 1000, look: {}, emit: [{ particle: 'mark', on: 'collision', count: 1 }], ...ball },
    mark: { life: 1000, look: {} },
  });

describe.each(Object.entries(solids))('a %s whose top is at the origin', (_, solid) => {
  test.each([10, 1000, 1e6])('turns back a particle at speed %d', async (speed) => {
    const colliders = [{ ...solid, bounce: 0.25 }];
    for (const { position, velocity } of await after(0.2, thrown({ colliders }, [0, -speed, 0], [0, 1, 0]))) {
      expect(velocity).toBeNear([0, speed / 4, 0], speed * 1e-5);
      expect(position[1]).toBeNear((0.2 * speed - 1) / 4, speed / 4 / 60 + 1e-3);
    }
    expect.assertions(10);
  });

  test('kills at the point of impact, with both collision and death bursts', async () => {
    const emit = ['collision', 'death'].map((on) => ({ particle: 'mark', on, count: 1 }));
    const ball = { colliders: [{ ...solid, kill: true }], emit };
    const shot = { shape: { type: 'sphere', offset: [-3, 5, 0] }, direction: [3, -5, 0], speed: 777 };
    const particles = await after(0.1, marking(ball, shot));
    expect(particles.map((p) => p.particle)).toEqual(['mark', 'mark']);
    expect(particles.map((p) => p.position)).toBeNear(Array(6).fill(0), 1e-3);
  });

  test.each([
    [0, 9.8],
    [0.5, 9.8],
    [0.9, 9.8],
    [0.5, 200],
  ])('brings a ball with bounce %d to rest under gravity %d', async (bounce, g) => {
    const forces = [{ ...gravity, acceleration: [0, -g, 0] }];
    const world = await open();
    world.play(marking({ forces, colliders: [{ ...solid, bounce }] }));
    const collisions = run(world, 30).counts().mark;
    expect(collisions).toBeGreaterThan(0);
    const [{ position, velocity }] = only('ball', run(world, 5).read());
    expect([position, velocity]).toBeNear(Array(6).fill(0), 1e-3);
    expect(world.counts().mark).toBe(collisions);
  });

  test('pushes out a particle that is born inside', async () => {
    const [{ position }] = await after(0.1, thrown({ colliders: [solid] }, [0, 0, 0], [0, -0.002, 0]));
    expect(position).toBeNear([0, 0, 0]);
  });

  test('leaves alone a particle that passes by', async () => {
    const [{ position }] = await after(1, thrown({ colliders: [solid] }, [9, 0, 0], [-5, 0.01, 0]));
    expect(position).toBeNear([4, 0.01, 0]);
  });
});

test.each([1, 0.7])('with bounce %d, each peak is bounce squared times the last', async (bounce) => {
  const world = await open();
  world.play(thrown({ forces: [gravity], colliders: [{ type: 'plane', bounce }] }, [0, 0, 0], [0, 5, 0]));
  const heights = times(bounce === 1 ? 2400 : 270, () => run(world, 1 / 60).read()[0].position[1]);
  const peaks = heights.filter((y, i) => y > heights[i - 1] && y >= heights[i + 1]);
  expect(peaks.length).toBeGreaterThan(2);
  expect(peaks).toBeNear(
    peaks.map((_, i) => 5 * bounce ** (2 * i + 2)),
    0.02,
  );
});

test('a tilted plane mirrors the velocity', async () => {
  const colliders = [{ type: 'plane', center: [1, 0, 0], normal: [-3, 3, 0], bounce: 1 }];
  expect((await after(1, thrown({ colliders }, [4, 0, 1])))[0].velocity).toBeNear([0, 4, 1]);
});

test('a sphere mirrors the velocity about the normal where it is hit', async () => {
  const colliders = [{ type: 'sphere', radius: 2, bounce: 1 }];
  const [{ velocity }] = await after(1, thrown({ colliders }, [500, 0, 0], [-5, Math.SQRT2, 0]));
  expect(velocity).toBeNear([0, 500, 0], 0.01);
});

test.each(times(6, (i) => [i % 3, i < 3 ? 1 : -1]))(
  'a box is solid along axis %d from side %d',
  async (axis, side) => {
    const along = (distance, rest) => times(3, (i) => (i === axis ? distance * side : rest));
    const colliders = [{ type: 'box', size: [1, 2, 3], bounce: 0 }];
    const [{ position }] = await after(1, thrown({ colliders }, along(-400, 0), along(9, 0.3)));
    expect(position).toBeNear(along((axis + 1) / 2, 0.3));
  },
);

test('friction stops a slider after v^2 / (2 mu g)', async () => {
  const sliding = (friction) =>
    thrown({ forces: [gravity], colliders: [{ type: 'plane', friction }] }, [7, 0, 0]);
  const [stopped] = await after(4, sliding(0.5));
  expect(stopped.position).toBeNear([49 / 9.8, 0, 0], 0.1);
  expect(stopped.velocity).toBeNear([0, 0, 0]);
  expect((await after(4, sliding(0)))[0].position).toBeNear([28, 0, 0], 1e-3);
});

test('on a slope, friction holds exactly when it exceeds the gradient', async () => {
  const slope = (friction) =>
    thrown({ forces: [gravity], colliders: [{ type: 'plane', normal: [3, 4, 0], friction }] });
  expect((await after(3, slope(0.76)))[0].position).toBeNear([0, 0, 0], 1e-3);
  expect(length((await after(3, slope(0.5)))[0].velocity)).toBeNear(9.8 * (0.6 - 0.5 * 0.8) * 3, 0.01);
});

test('nothing escapes a room of six planes', async () => {
  const colliders = times(6, (i) => {
    const normal = times(3, (axis) => (axis === i % 3 ? (i < 3 ? 1 : -1) : 0));
    return { type: 'plane', normal, center: normal.map((x) => -x), bounce: [0.5, 1] };
  });
  const particles = await after(
    1,
    emitting({ rate: 1000, speed: [1, 5000] }, { forces: [gravity], colliders }),
  );
  expect(particles.map((p) => p.position)).toBeNear(Array(3000).fill(0), 1.001);
});

test('a bouncing emitter leaves no births under the floor', async () => {
  const ball = { colliders: [{ type: 'plane', bounce: 1 }], emit: [{ particle: 'mark', rate: 6000 }] };
  const marks = only('mark', await after(0.5, marking(ball, { direction: [1, -1, 0], speed: 33 })));
  expect(Math.min(...marks.map((p) => p.position[1]))).toBeNear(0, 0.01);
});

test('a collision burst inherits the velocity after the bounce', async () => {
  const emit = [{ particle: 'mark', on: 'collision', count: 1, inherit: { velocity: 1 } }];
  const effect = marking({ colliders: [{ type: 'plane' }], emit }, { direction: [0, -1, 0], speed: 33 });
  expect(only('mark', await after(0.5, effect))[0].velocity).toBeNear([0, 16.5, 0]);
});

test.each([0.0025, 0.02])('what a particle would hit after its life of %d s does not count', async (life) => {
  const emit = ['collision', 'death'].map((on) => ({ particle: 'mark', on, count: 1 }));
  const colliders = [{ type: 'plane', center: [0, 5 - 150 * life - 0.1, 0], normal: [1, 1, 0] }];
  const marks = await after(0.1, marking({ life, colliders, emit }, { direction: [0, -1, 0], speed: 150 }));
  expect(marks.map((p) => p.position)).toBeNear([0, 5 - 150 * life, 0], 1e-3);
});
