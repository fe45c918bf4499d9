import { effectOf, open } from '../world/support.js';

async function remainders(x, y) {
  const world = await open();
  const birth = ['position = vec3(mod(params.x, params.y), params.x % params.y, fract(params.x))'];
  world.play(effectOf({ dot: { birth, look: {} } }, { x, y }));
  return world.read()[0].position;
}

test.each(
  [1e8, -1e9, 1e10, 1e12, 2 ** 24 + 2].flatMap((x) => [360, 3, -7, 0.1].map((y) => [x, y].map(Math.fround))),
)('mod and %% of %d by %d are exact', async (x, y) => {
  expect((await remainders(x, y)).slice(0, 2)).toBeNear([((x % y) + y) % y, x % y], 1e-6 * Math.abs(y));
});

test('just below 0, mod and fract stay under their ends', async () => {
  const [mod, , fract] = await remainders(-1e-9, 1);
  expect([mod, fract].map((value) => value >= 0 && value < 1)).toEqual([true, true]);
});
