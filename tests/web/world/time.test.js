// Slow motion, and long lives.
import { effectOf, emitting, minus, open, run, times } from './support.js';

test('in slow motion a new play shows in the next frame, also just after the slowing', async () => {
  const world = await open();
  world.advance(0.001);
  world.timeScale = 0.05;
  world.play(emitting({ count: 5, speed: 1 }, { life: 1 }));
  world.advance(1 / 60);
  expect(world.read({ interpolate: true }).map(({ age }) => age)).toBeNear(Array(5).fill(0.05 / 60), 1e-6);
});

test.each([
  ['the world', 0.05, 1 / 60, 0.11],
  ['the host', 1, 0.05 / 60, 0.3],
])('in the slow motion of %s a wake stays on what sheds it', async (_, timeScale, frame, gap) => {
  const world = await open();
  world.timeScale = timeScale;
  const fx = world.play(emitting({ perDistance: 10 }, { life: 1 }));
  for (let x = 0.05; x < 10; x += 0.05) {
    fx.moveTo([x, 0, 0]);
    world.advance(frame);
  }
  const front = Math.max(...world.read({ interpolate: true }).map(({ position }) => position[0]));
  expect(fx.position[0] - front).toBeLessThan(gap);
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

describe('after a week', () => {
  async function weekOld(type) {
    const world = await open();
    world.play(effectOf({ dot: { look: {}, ...type } }));
    times(604_800, () => world.step(1));
    return world;
  }
  const frames = (world, f) => times(40, () => (world.step(1 / 64), f(world.time)));

  test('what repeats with time or age keeps its place', async () => {
    const world = await weekOld({
      step: ['position = vec3(sin(3 * time + 1), fract((age - 2) / 8), (5 - time * 0.75) % 2)'],
      look: {
        size: { formula: '2 + cos(age * 5)' },
        width: { formula: '2 + noise(vec3(time, 1, 2) * 0.5)' },
      },
    });
    const widths = frames(world, (t) => {
      const [{ position, size, scale }] = world.read({ look: true });
      // The sine's period is a 32-bit number, which puts it a little ahead.
      const [three, five] = [3, 5].map((rate) => (rate * t) % Math.fround(2 * Math.PI));
      expect(position).toBeNear([Math.sin(three + 1), ((t - 2) / 8) % 1, (5 - t * 0.75) % 2], 1e-3);
      expect(size).toBeNear(2 + Math.cos(five), 1e-3);
      return scale[0];
    });
    expect(new Set(widths).size).toBe(40);
  });

  test('a tumble and a scroll move in every frame', async () => {
    const world = await weekOld({ look: { sprite: 'square', tumble: 200, scroll: [0.5, 0, 0] } });
    const seen = frames(world, () => {
      const { age, scroll } = world.batches()[0].attributes;
      return [age.data[0], scroll.data[0]];
    });
    const changes = seen.slice(1).map((now, k) => minus(now, seen[k]));
    expect(changes).toBeNear(Array(39).fill([1 / 64, 0.5 / 64]), 2e-4);
  });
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
