// Slow motion, and long lives.
import { effectOf, emitting, open, run, times } from './support.js';

test('in slow motion a new play shows in the next frame, also just after the slowing', async () => {
  const world = await open();
  world.advance(0.001);
  world.timeScale = 0.05;
  world.play(emitting({ count: 5, speed: 1 }, { life: 1 }));
  world.advance(1 / 60);
  expect(world.read({ interpolate: true }).map(({ age }) => age)).toBeNear(Array(5).fill(0.05 / 60), 1e-6);
});

test('in slow motion a wake stays on what sheds it', async () => {
  const world = await open();
  world.timeScale = 0.05;
  const fx = world.play(emitting({ perDistance: 10 }, { life: 1 }));
  for (let x = 0.05; x < 10; x += 0.05) {
    fx.moveTo([x, 0, 0]);
    world.advance(1 / 60);
  }
  const front = Math.max(...world.read({ interpolate: true }).map(({ position }) => position[0]));
  expect(fx.position[0] - front).toBeLessThan(0.11);
});

test('under turbulence a slowed play takes the same path in its own time', async () => {
  const stirred = emitting(
    { count: 20, shape: { type: 'box', size: [4, 4, 4] } },
    { forces: [{ type: 'turbulence', strength: 4 }] },
  );
  const paths = [];
  for (const timeScale of [1, 1 / 32]) {
    const world = await open();
    world.play(stirred, { timeScale });
    times(160, () => world.step(1 / 64 / timeScale));
    paths.push(world.read().flatMap(({ position }) => position));
  }
  expect(paths[1]).toBeNear(paths[0], 0.01);
});

test('the age of an endless particle keeps time', async () => {
  const world = await open();
  world.play(effectOf({ dot: { look: {} } }));
  times(100_000, () => world.step(0.9));
  expect(world.read()[0].age).toBeNear(world.time, 0.01);
});

test.each([1, 10, 60])(
  'under a drag of %d, the velocity of what is pushed is its true speed',
  async (rate) => {
    const world = await open();
    const push = { type: 'field', acceleration: { formula: 'vec3(100 + 1e-9 * age, 0, 0)' } };
    world.play(emitting({ count: 1 }, { forces: [push, { type: 'drag', rate }] }));
    const [before] = run(world, 12).read();
    const [after] = run(world, 1).read();
    expect(
      [after.velocity[0], after.position[0] - before.position[0]].map((speed) => (speed * rate) / 100),
    ).toBeNear([1, 1], 1e-3);
  },
);

describe('tumble', () => {
  const turnIn = (world, seconds) => {
    const [a, b] = times(2, () => run(world, seconds).read({ look: true })[0].quaternion);
    return (
      (360 / Math.PI) * Math.acos(Math.min(1, Math.abs(a.reduce((sum, part, i) => sum + part * b[i], 0))))
    );
  };

  test.each([[{ mesh: { type: 'box' } }], [{ sprite: 'square' }], [{ facing: 'up' }]])(
    'of %j is read, and stops at rest',
    async (look) => {
      const world = await open();
      const landing = {
        forces: [{ type: 'gravity' }],
        colliders: [{ type: 'plane', center: [0, -3, 0], bounce: 0 }],
      };
      world.play(emitting({ count: 1 }, { life: 9, ...landing, look: { ...look, tumble: 200 } }));
      expect(turnIn(world, 0.25)).toBeNear(50, 0.1);
      expect(turnIn(world, 1.25)).toBeNear(0, 0.1);
    },
  );
});
