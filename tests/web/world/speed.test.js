// The forces that govern speed, against their closed forms.
import { after, curve, thrown } from './support.js';

const fly = async (seconds, forces, options, dot) =>
  (await after(seconds, thrown({ life: 2, forces, ...dot }, [10, 0, 0]), options))[0];

describe('speedScale', () => {
  const slowing = { type: 'speedScale', factor: curve(1, 0) };

  test('follows a curve over life', async () => {
    const { position, velocity } = await fly(1, [slowing], { dt: 1 / 600 });
    expect(velocity).toBeNear([5, 0, 0], 1e-2);
    expect(position).toBeNear([7.5, 0, 0], 1e-2);
  });

  test('gives the speed back after a halt', async () => {
    const forces = [{ type: 'speedScale', factor: curve(1, 0, 0, 2, 2) }];
    expect((await fly(0.9, forces)).position).toBeNear((await fly(0.6, forces)).position);
    expect((await fly(1.8, forces)).velocity).toBeNear([20, 0, 0], 1e-3);
  });

  test('scales what other forces give, and another scale', async () => {
    const half = { type: 'speedScale', factor: 0.5 };
    const { position, velocity } = await fly(1, [half, { type: 'gravity', acceleration: [0, -8, 0] }, half]);
    expect([position, velocity]).toBeNear([2.5, -1, 0, 2.5, -2, 0], 1e-3);
  });

  test('keeps a bounce', async () => {
    const wall = { type: 'plane', center: [2, 0, 0], normal: [-1, 0, 0], bounce: 1, friction: 0 };
    const { position, velocity } = await fly(
      1,
      [{ type: 'speedScale', factor: 0.5 }],
      {},
      { colliders: [wall] },
    );
    expect([position, velocity]).toBeNear([-1, 0, 0, -5, 0, 0], 1e-2);
  });
});

describe('a speed limit that damps', () => {
  const limit = { type: 'speedLimit', speed: 4, damping: 3 };

  test.each([1 / 60, 1 / 4])('loses what is above it, exactly, in steps of %d', async (dt) => {
    const { position, velocity } = await fly(1, [limit], { dt });
    expect(velocity).toBeNear([4 + 6 * Math.exp(-3), 0, 0], 1e-3);
    expect(position).toBeNear([4 + 2 * (1 - Math.exp(-3)), 0, 0], 1e-3);
  });

  test('leaves the slow and the still alone', async () => {
    expect((await fly(1, [{ ...limit, speed: 11 }])).position).toBeNear([10, 0, 0], 1e-3);
    expect((await after(1, thrown({ forces: [{ ...limit, speed: 0 }] })))[0].position).toEqual([0, 0, 0]);
  });

  test('grows with its play', async () => {
    expect((await fly(1, [limit], { scale: 2 })).velocity).toBeNear([8 + 12 * Math.exp(-3), 0, 0], 1e-3);
  });
});
