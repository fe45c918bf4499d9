// `sum`, `mean` and `other`, held to brute force.
import {
  add,
  crowd,
  distance,
  fingerprint,
  isAllFinite,
  minus,
  only,
  open,
  refusal,
  run,
  scale,
  times,
} from './support.js';

const box = (...size) => ({ type: 'box', size });
const total = (vectors) => vectors.reduce(add, [0, 0, 0]);

/** A type that stands still, and shows a vector of `step` as its scale. */
const showing = (step, more) => ({
  neighbors: { radius: 1 },
  variables: { shown: [0, 0, 0], tag: [1, 2] },
  step,
  look: { size: { formula: 'tag' }, pivot: { formula: 'shown' } },
  ...more,
});

async function stepped(effect, ...placings) {
  const world = await open({ capacity: 20_000 });
  for (const options of placings.length ? placings : [{}]) world.play(effect, options);
  return run(world, 2 / 60).read({ look: true });
}
const near = (all, own, radius = 1) => all.filter((other) => other !== own && distance(other, own) < radius);

test.each([
  ['in a plane', 900, box(12, 12, 0)],
  ['in space', 900, box(5, 5, 5)],
  ['along a line', 300, box(0, 40, 0)],
  ['far apart', 900, box(300, 4, 300)],
  ['among a few', 7, box(1, 1, 1)],
  ['alone', 1, box(1, 1, 1)],
])('sums are those of brute force, %s', async (_, count, shape) => {
  const all = await stepped(
    crowd({
      dot: showing(
        ['shown = sum(other.offset * other.tag) + vec3(sum(1), mean(other.distance), sum(other.tag > tag))'],
        { count, shape },
      ),
    }),
  );
  const expected = all.map((own) => {
    const others = near(all, own);
    const offsets = total(others.map(({ position, size }) => scale(minus(position, own.position), size)));
    const distances = others.reduce((sum, other) => sum + distance(other, own) / others.length, 0);
    return add(offsets, [others.length, distances, others.filter(({ size }) => size > own.size).length]);
  });
  expect(all.map(({ pivot }) => pivot)).toBeNear(expected, 1e-3);
});

test('a sum reads what an earlier statement stored', async () => {
  const all = await stepped(
    crowd({
      dot: showing(
        ['shown.x = sum(1)', 'shown.y = sum(other.shown.x)', 'shown.z = mean(other.shown.y - shown.x)'],
        { count: 300, shape: box(8, 8, 0) },
      ),
    }),
  );
  const over = (f) => (own) => near(all, own).reduce((sum, other) => sum + f(other, own), 0);
  const count = (own) => near(all, own).length;
  const second = new Map(all.map((own) => [own, over(count)(own)]));
  const third = over((other, own) => (second.get(other) - count(own)) / count(own));
  expect(all.map(({ pivot }) => pivot)).toBeNear(
    all.map((own) => [count(own), second.get(own), third(own)]),
    1e-3,
  );
});

test.each([3, 200])('types feel each other, each within its own radius: %d hawks', async (count) => {
  const shape = box(10, 10, 0);
  const all = await stepped(
    crowd({
      bird: showing(['shown = vec3(sum(other.is.hawk), sum(other.is.bird), sum(other.hunger.y))'], {
        count: 400,
        shape,
        neighbors: { radius: 1, of: ['bird', 'hawk'] },
      }),
      hawk: showing(['shown = mean(other.position)'], {
        count,
        shape,
        neighbors: { radius: 3, of: ['bird'] },
        variables: { shown: [0, 0, 0], tag: 1, hunger: { formula: 'vec2(1, 7)' } },
      }),
    }),
  );
  const [birds, hawks] = ['bird', 'hawk'].map((name) => only(name, all));
  expect(birds.map(({ pivot }) => pivot)).toBeNear(
    birds.map((own) => [near(hawks, own).length, near(birds, own).length, 7 * near(hawks, own).length]),
  );
  const middle = (some) => scale(total(some.map(({ position }) => position)), 1 / some.length);
  expect(hawks.map(({ pivot }) => pivot)).toBeNear(
    hawks.map((own) => middle(near(birds, own, 3))),
    1e-3,
  );
});

test('plays do not feel each other, and each has its own radius, in its own space', async () => {
  const dot = showing(['shown.x = sum(1)'], {
    count: 9,
    birth: ['position.x = index'],
    neighbors: { radius: { param: 'radius' } },
  });
  const all = await stepped(
    crowd({ dot }, { radius: 1.5 }),
    {},
    { scale: 5, rotation: [0, 0, 40] },
    { params: { radius: 2.5 } },
  );
  expect(all.map(({ pivot }) => pivot[0]).join('')).toBe('122222221' + '122222221' + '234444432');
});

test('other has the velocity and the age from before the step', async () => {
  const dot = showing(['shown = vec3(sum(other.velocity.y), sum(other.age), 0)'], {
    count: 2,
    birth: ['velocity.y = index + 1'],
  });
  expect((await stepped(crowd({ dot }))).map(({ pivot }) => pivot)).toBeNear([
    [2, 2 / 60, 0],
    [1, 2 / 60, 0],
  ]);
});

const everything = crowd({
  bird: { count: 300, shape: box(6, 6, 6), life: [1, 3], forces: [{ type: 'flock', flee: ['ball'] }] },
  ball: {
    count: 200,
    shape: box(3, 3, 3),
    forces: [{ type: 'gravity' }, { type: 'contact' }],
    colliders: [{ type: 'plane', center: [0, -2, 0] }],
    look: { size: 0.3 },
  },
  drop: {
    count: 300,
    shape: box(2, 2, 0),
    forces: [{ type: 'gravity' }, { type: 'fluid' }],
    edges: 'bounce',
  },
});

test('a restored world gives the same bits, and a paused play stands still', async () => {
  const world = await open();
  const fx = world.play(everything, { prewarm: 0.5 });
  const snapshot = world.snapshot();
  const future = fingerprint(run(world, 1));
  world.restore(snapshot);
  expect(fingerprint(run(world, 1))).toBe(future);

  fx.paused = true;
  const before = world.read();
  expect(run(world, 0.5).read()).toEqual(before);
});

test('a slowed play takes the same steps in its own time', async () => {
  const places = [];
  for (const timeScale of [1, 0.25]) {
    const world = await open();
    world.play(everything, { timeScale });
    times(6, () => world.step(1 / 64 / timeScale));
    places.push(world.read().map(({ position }) => position));
  }
  expect(places[1]).toBeNear(places[0], 1e-3);
});

describe('bad input leaves the world finite, within bounded memory', () => {
  const all = (more) => [
    showing(['shown.x = sum(1)'], more),
    ...['flock', 'contact', 'fluid'].map((type) => ({ forces: [{ type }], ...more })),
  ];
  test.each([
    ['all in one spot', {}],
    [
      'a radius as large as the world',
      { shape: box(9, 9, 9), neighbors: { radius: 1e6 }, look: { size: 1e6 } },
    ],
    ['one far away', { shape: box(9, 9, 9), birth: ['position += index == 0 ? 1e6 : 0'] }],
  ])('%s', async (_, more) => {
    for (const dot of all(more)) {
      const world = await open();
      world.play(crowd({ dot: { count: 10_000, ...dot } }));
      expect([isAllFinite(run(world, 3 / 60)), world.count]).toEqual([true, 10_000]);
    }
  });

  test('past the bound, a sum is over an even sample', async () => {
    const dots = await stepped(
      crowd({ dot: showing(['shown = vec3(sum(1), mean(other.tag), 0)'], { count: 10_000 }) }),
    );
    expect(dots.map(({ pivot }) => pivot[0])).toBeNear(Array(10_000).fill(3333), 2);
    expect(dots.map(({ pivot }) => pivot[1])).toBeNear(Array(10_000).fill(1.5), 0.03);
  });
});

test.each([
  [{ step: ['position.x = sum(1)'] }, 'invalid-effect particles.dot.step[0]', /"neighbors"/],
  [
    { neighbors: {}, look: { size: { formula: 'sum(1)' } } },
    'invalid-effect particles.dot.look.size',
    /only `step` and the forces/,
  ],
  [
    { neighbors: {}, step: ['position = other.position'] },
    'invalid-effect particles.dot.step[0]',
    /inside sum/,
  ],
  [
    { neighbors: {}, step: ['position.x = sum(other.life)'] },
    'invalid-effect particles.dot.step[0]',
    /other has no "life"/,
  ],
  [
    { neighbors: {}, step: ['position.x = sum(other.is.source)'] },
    'invalid-effect particles.dot.step[0]',
    /not among/,
  ],
  [
    { neighbors: {}, step: ['position.x = sum(other.is[dot])'] },
    'invalid-effect particles.dot.step[0]',
    /expected the name of a particle type/,
  ],
  [{ neighbors: { of: ['dott'] } }, 'unknown', /dott/],
  [
    { forces: [{ type: 'contact' }, { type: 'fluid' }] },
    'invalid-effect particles.dot.forces',
    /at most one/,
  ],
  [
    { neighbors: {}, variables: { a: 0 }, step: Array(32).fill('a = sum(other.a)') },
    'limit-exceeded particles',
    /31 passes/,
  ],
])('%j is refused', async (dot, expected, message) => {
  const world = await open();
  const play = () => world.play(crowd({ dot: { count: 1, ...dot } }));
  expect(play).toThrow(message);
  expect(refusal(play)).toBe(
    expected === 'unknown' ? 'invalid-effect particles.dot.neighbors.of[0]' : expected,
  );
});
