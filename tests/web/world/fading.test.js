import { emitting, isSettled, open, packed, refusal, run } from './support.js';

const halfClear = emitting({ count: 5 }, { life: undefined, look: { opacity: 0.5 } });
const alphas = (world) => [...new Set(world.read().map(({ color }) => color[3]))];

test('opacity multiplies that of one play’s particles, with no step', async () => {
  const world = await open();
  const fx = world.play(halfClear, { opacity: 0.5 });
  world.play(halfClear);
  expect(alphas(run(world, 0.1)).sort()).toBeNear([0.25, 0.5], 0.01);
  const faded = packed(world);
  fx.opacity = 1;
  expect(alphas(world)).toBeNear([0.5], 0.01);
  expect(packed(world)).not.toEqual(faded);
});

test.each([false, true])(
  'a fade takes its time and then finishes the play (paused: %p)',
  async (isPaused) => {
    const world = await open();
    const fx = world.play(halfClear, { opacity: 0.8 });
    run(world, 0.1);
    fx.paused = isPaused;
    fx.stop({ fade: 0.4 });
    expect(alphas(run(world, 0.2))).toBeNear([0.2], 0.01);
    expect(fx.opacity).toBe(0.8);
    run(world, 0.2);
    expect([world.count, await isSettled(fx.finished)]).toEqual([0, true]);
  },
);

test('a restore takes a fade back, and the next play in its slot is whole', async () => {
  const world = await open();
  const fx = world.play(halfClear);
  const saved = run(world, 0.1).snapshot();
  fx.stop({ fade: 1 });
  run(world, 0.5).restore(saved);
  expect(alphas(run(world, 1))).toBeNear([0.5], 0.01);
  fx.stop({ fade: 0.1 });
  run(world, 0.2).play(halfClear);
  expect(alphas(run(world, 0.2))).toBeNear([0.5], 0.01);
});

test('bad values are refused', async () => {
  const world = await open();
  const fx = world.play(halfClear);
  expect([
    refusal(() => (fx.opacity = 2)),
    refusal(() => world.play(halfClear, { opacity: NaN })),
    refusal(() => fx.stop({ fade: -1 })),
    refusal(() => fx.stop({ fde: 1 })),
  ]).toEqual(['opacity', 'opacity', 'fade', 'options.fde'].map((path) => `invalid-argument ${path}`));
});
