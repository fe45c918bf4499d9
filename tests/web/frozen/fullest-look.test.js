// A shader has 16 attributes. A look that uses all that the first release had must still fit in them.
import { createWorld } from 'sparkfield';

const number = (k) => ({ formula: `0.3 + 0.1 * sin(${k} * age + position.x)` });
const vector = (k) => [k, k + 1, k + 2].map(number);
const path = { path: 'M0 0L1 1L0 1Z' };
const numbers = 'size opacity rotation spin blend intensity aspect stretch width height depth'.split(' ');
const vectors = 'facing turn turnRate pivot scroll'.split(' ');
const fullest = {
  ...Object.fromEntries(numbers.map((name, k) => [name, number(k + 1)])),
  ...Object.fromEntries(vectors.map((name, k) => [name, vector(20 + 3 * k)])),
  color: { formula: 'hsl(50 * age + position.y, 1, 0.5)' },
  tumble: 50,
  flicker: {},
  ramp: ['red', 'blue'],
  erosion: { amount: number(40) },
  light: { direction: vector(41), ambient: number(44) },
  soft: { distance: number(45), floor: number(46), camera: 1 },
};

describe.each([
  { sprite: path, flipbook: { columns: 2, rows: 2 } },
  { sprite: { pick: [path, 'smoke', 'star'] } },
])('with %j', (picture) => {
  test.each([
    { trail: { tile: 2, sprite: path } },
    { ribbon: { tile: 2, sprite: path } },
    { mesh: { type: 'ball' }, stretch: 0, trail: {} },
  ])('the fullest look plays as %j', async (form) => {
    const world = await createWorld();
    const look = { ...fullest, ...picture, ...form };
    const p = { life: 2, forces: [{ type: 'gravity' }], colliders: [{ type: 'plane' }], look };
    world.play({ version: 1, start: 'p', particles: { p } });
    world.step(0.1);
    expect(world.batches().map(({ count }) => count)).toEqual([1]);
    world.dispose();
  });
});
