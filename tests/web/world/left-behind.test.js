// What a play leaves in the world keeps the turn and the scale of its birth.
import { emitting, open, run, times } from './support.js';

const degreesBetween = (a, b) =>
  (360 / Math.PI) * Math.acos(Math.min(1, Math.abs(a.reduce((sum, part, i) => sum + part * b[i], 0))));

describe.each([
  ['a flat mark', { facing: 'up' }],
  ['a sprite with a direction', { facing: [1, 1, 0] }],
  ['a mesh', { mesh: { type: 'box' } }],
  ['a mesh along its velocity', { mesh: { type: 'box' }, facing: 'velocity' }],
])('%s', (_, look) => {
  test.each([
    ['world', 0],
    ['local', 90],
  ])('in %s space turns by %d degrees when its play turns by 90', async (space, degrees) => {
    const world = await open();
    const fx = world.play(emitting({ count: 1, direction: [1, 2, 3], speed: 1 }, { space, look }), {
      rotation: [0, 30, 0],
    });
    const turn = () => run(world, 0.1).read({ look: true })[0].quaternion;
    const before = turn();
    fx.rotation = [0, 120, 0];
    const after = turn();
    expect(degreesBetween(before, after)).toBeNear(degrees, 0.1);
    expect([...world.batches()[0].attributes.orientation.data.subarray(0, 4)]).toBeNear(after, 1e-5);
  });
});

test.each([3, 1])('it falls and is drawn as ever when a play of scale 2 goes to %d', async (scale) => {
  const falling = emitting(
    { count: 1, speed: 1 },
    { life: 9, forces: [{ type: 'gravity' }], look: { size: 0.5 } },
  );
  const [changed, steady] = [await open(), await open()];
  const [fx] = [changed, steady].map((world) => world.play(falling, { scale: 2 }));
  for (const world of [changed, steady]) run(world, 0.5);
  fx.scale = scale;
  const [[got], [expected]] = [changed, steady].map((world) => run(world, 0.5).read());
  expect([...got.position, got.size]).toBeNear([...expected.position, 1], 1e-3);
  expect(fx.bounds.size).toBeNear([1, 1, 1]);
  fx.emit(1);
  const { attributes, curves } = changed.batches()[0];
  expect(times(2, (k) => attributes.size.data[k] * curves.size[0])).toBeNear([1, scale / 2]);
});

test.each([[{ space: 'local' }], [{ forces: [{ type: 'spring' }] }]])(
  'what is tied to its play by %j grows with it',
  async (tie) => {
    const world = await open();
    const fx = world.play(emitting({ count: 1 }, { ...tie, look: { size: 0.5 } }));
    run(world, 0.1);
    fx.scale = 3;
    expect(run(world, 0.1).read()[0].size).toBeNear(1.5);
  },
);

test('a play that is scaled to nothing sheds nothing by distance', async () => {
  const counts = [];
  for (const scale of [1, 1e-4]) {
    const world = await open();
    const fx = world.play(emitting({ perDistance: 10 }, { life: 9 }), { scale });
    fx.moveTo([5, 0, 0]);
    counts.push(run(world, 0.1).read().length);
  }
  expect(counts).toEqual([50, 0]);
});
