// The lines of `look.links`, against a search of every pair.
import { add, emitting, length, minus, open, packed, refusal, sorted, times } from './support.js';

const points = (places) => ({ count: places.length, shape: { type: 'points', points: places } });
const cloud = (count, size) => ({ count, shape: { type: 'box', size } });

async function linked(emitter, links, { look, pointer, ...options } = {}) {
  const world = await open({ capacity: 200000 });
  world.pointer = pointer;
  world.play(emitting(emitter, { look: { links, ...look } }), options);
  world.step(1 / 60);
  return linesOf(world);
}

function linesOf(world) {
  expect(world.batches().map((batch) => batch.links)).toEqual([true, false]);
  const [{ position, velocity, size, color }, dots] = packed(world);
  const lines = position.map((start, i) => ({
    from: start.slice(0, 3),
    to: add(start.slice(0, 3), velocity[i]),
    length: length(velocity[i]),
    width: size[i][0],
    color: color[i],
  }));
  return { lines, dots: dots.position.map((place) => place.slice(0, 3)) };
}

/** The length and alpha of each line that the rule in the manual gives. */
function byEveryPair(dots, distance, most) {
  const apart = dots.map((a) => dots.map((b) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2])));
  const reach = apart.map((row) => Math.min(distance, sorted(row)[most + 1] ?? Infinity));
  return apart.flatMap((row, i) =>
    row
      .map((d, j) => [d, 255 * (1 - d / Math.min(reach[i], reach[j]))])
      .filter(([, alpha], j) => j > i && alpha > 0),
  );
}

const countsOf = (keys) => [
  ...keys.reduce((map, key) => map.set(key, (map.get(key) ?? 0) + 1), new Map()).values(),
];

test.each([
  ['a sparse plane', 150, [30, 20, 0], 3, 32],
  ['a sparse volume', 300, [12, 12, 12], 2, 32],
  ['a crowded plane', 500, [10, 10, 0], 1.5, 4],
  ['a crowded volume', 400, [8, 8, 8], 2, 3],
  ['a line', 100, [0, 50, 0], 2, 2],
  ['one cell', 20, [1, 1, 0], 100, 6],
])('in %s, the lines are those of a search of every pair', async (_, count, size, distance, most) => {
  const { lines, dots } = await linked(cloud(count, size), { distance, most });
  const wanted = byEveryPair(dots, distance, most);
  expect(wanted.length).toBeGreaterThan(count / 2);
  expect(sorted(lines.map((line) => line.length))).toBeNear(sorted(wanted.map(([d]) => d)));
  expect(sorted(lines.map((line) => line.color[3]))).toBeNear(sorted(wanted.map(([, alpha]) => alpha)), 1.01);
});

test('a crowd far denser than the distance is all linked, and none has more than the most', async () => {
  const { lines, dots } = await linked(cloud(3000, [2, 2, 0]), { distance: 3, most: 5 });
  // An end is a sum, and so only near its dot. Each dot is filed under the cells around it.
  const cellOf = ([x, y], dx = 0, dy = 0) => `${Math.round(x * 1e5) + dx} ${Math.round(y * 1e5) + dy}`;
  const around = (dot, i) => times(9, (k) => [cellOf(dot, (k % 3) - 1, Math.floor(k / 3) - 1), i]);
  const dotAt = new Map(dots.flatMap(around));
  const counts = countsOf(lines.flatMap(({ from, to }) => [dotAt.get(cellOf(from)), dotAt.get(cellOf(to))]));
  expect(Math.max(...counts)).toBe(5);
  expect(counts.length).toBeGreaterThan(2950);
});

test('a hundred thousand on one point have no lines, and leave the others theirs', async () => {
  const world = await open({ capacity: 200000 });
  const birth = ['position = vec3(index < 2 ? 10 + index : 0, 0, 0)'];
  world.play(emitting({ count: 100000 }, { birth, look: { links: { distance: 2 } } }));
  world.step(1 / 60);
  expect(world.batches().map((batch) => batch.count)).toEqual([1, 100000]);
});

const pair = points([
  [0, 0, 0],
  [1, 0, 0],
]);

test("a line has its particles' colour unless it is given one, and grows with the play", async () => {
  const look = { color: 'red', opacity: 0.5 };
  const [own] = (await linked(pair, { distance: 2 }, { look })).lines;
  expect(own.color).toBeNear([255, 0, 0, 64], 1);

  const links = { distance: 4, color: 'blue', opacity: 0.8, width: { formula: '0.1 + 0.2 * position.x' } };
  const [given] = (await linked(pair, links, { look, scale: 10 })).lines;
  expect(given.color).toBeNear([0, 0, 255, 153], 1);
  expect([given.length, given.width]).toBeNear([10, 2]);
});

test('lines reach for the pointer only while there is one', async () => {
  const links = { distance: 0, color: 'red', opacity: 0.1, pointer: { distance: 2, opacity: 1 } };
  const { lines } = await linked(pair, links, { pointer: [2, 0, 0] });
  expect(lines.map(({ from, to, color }) => [from, to, color])).toBeNear([1, 0, 0, 2, 0, 0, 255, 0, 0, 127]);
  expect((await linked(pair, links)).lines).toEqual([]);
});

test('the plays of an effect link with each other, but for hidden ones, and read() gives no lines', async () => {
  const world = await open();
  const effect = emitting({ count: 1 }, { look: { links: { distance: 1.5 } } });
  const plays = times(3, (x) => world.play(effect, { position: [x, 0, 0] }));
  world.step(1 / 60);
  expect(linesOf(world).lines).toHaveLength(2);
  plays[0].visible = false;
  expect(linesOf(world).lines.map(({ from, to }) => length(minus(to, from)))).toEqual([1]);
  expect(world.read()).toHaveLength(2);
});

test.each([
  [{ most: 65 }, 'most'],
  [{ distance: -1 }, 'distance'],
  [{ width: { formula: 'nope' } }, 'width'],
])('%j is refused by name', async (links, field) => {
  const world = await open();
  expect(refusal(() => world.play(emitting({ count: 1 }, { look: { links } })))).toBe(
    `invalid-effect particles.dot.look.links.${field}`,
  );
});
