// Each shape is held to the distribution that is uniform over it.
import {
  arraysOf,
  open,
  add,
  after,
  dot,
  effectOf,
  emitting,
  length,
  minus,
  scale,
  times,
  turn,
} from './support.js';

/** Birthplaces and directions, from a moment so short that nothing has moved. */
const sample = (shape, emitter) => after(1e-7, emitting({ count: 4000, speed: 1, shape, ...emitter }));
const azimuth = ([x, , z]) => Math.atan2(z, x);
const across = ([x, , z]) => Math.hypot(x, z);
const cos = (degrees) => Math.cos((degrees * Math.PI) / 180);
const expectEach = (particles, f, value, distance) =>
  expect(particles.map(f)).toBeNear(
    particles.map(() => value),
    distance,
  );

/** Unit vectors, spread evenly over the cap within an angle of +y. */
function expectCap(directions, degrees) {
  expectEach(directions, length, 1);
  expect(directions.map((v) => v[1])).toBeUniform(cos(degrees), 1);
  expect(directions.map(azimuth)).toBeUniform(-Math.PI, Math.PI);
  // The height says nothing about the azimuth.
  expect(directions.filter((v) => v[0] > 0 && v[2] > 0).map((v) => v[1])).toBeUniform(cos(degrees), 1);
}

describe.each([
  ['sphere', 180],
  ['hemisphere', 90],
])('%s', (type, degrees) => {
  test('with no radius gives only directions', async () => {
    const particles = await sample({ type });
    expectEach(particles, (p) => p.position, [0, 0, 0]);
    expectCap(
      particles.map((p) => p.velocity),
      degrees,
    );
  });

  test('fills its volume, and sends particles outward', async () => {
    const particles = await sample({ type, radius: 2 });
    expect(particles.map((p) => length(p.position) ** 3)).toBeUniform(0, 8);
    expectEach(particles, (p) => dot(p.position, p.velocity) / length(p.position), 1);
  });

  test('covers its surface', async () => {
    const particles = await sample({ type, radius: 2, surface: true });
    expectCap(
      particles.map((p) => scale(p.position, 0.5)),
      degrees,
    );
  });

  test('spaces an even burst', async () => {
    const points = (await sample({ type, even: true }, { count: 200 })).map((p) => p.velocity);
    const gaps = points.map((a) =>
      Math.min(...points.filter((b) => b !== a).map((b) => length(minus(a, b)))),
    );
    const cell = Math.sqrt((2 * Math.PI * (1 - cos(degrees))) / 200);
    expectEach(gaps, (gap) => gap / cell, 1, 0.2);
  });
});

test.each([12, 90, 170])('a cone of half angle %d', async (angle) => {
  expectCap(
    (await sample({ type: 'cone', angle })).map((p) => p.velocity),
    angle,
  );
});

test('a cone of angle 0 is a jet', async () => {
  expectEach(await sample({ type: 'cone', angle: 0 }), (p) => p.velocity, [0, 1, 0], 0);
});

describe.each(['cone', 'disc'])('the base of a %s', (type) => {
  test('is filled', async () => {
    const places = (await sample({ type, radius: 3 })).map((p) => p.position);
    expect(places.map((p) => across(p) ** 2)).toBeUniform(0, 9);
    expect(places.map(azimuth)).toBeUniform(-Math.PI, Math.PI);
    expectEach(places, (p) => p[1], 0);
  });

  test('is only a rim with `surface`', async () => {
    expectEach(await sample({ type, radius: 3, surface: true }), (p) => across(p.position), 3);
  });
});

test.each([{ type: 'disc' }, { type: 'box' }, { type: 'line' }, { type: 'points', points: [[1, 2, 3]] }])(
  'a $type sends particles along +y',
  async (shape) => expectEach(await sample(shape), (p) => p.velocity, [0, 1, 0]),
);

test('a box is filled', async () => {
  const places = (await sample({ type: 'box', size: [2, 4, 6] })).map((p) => p.position);
  times(3, (axis) => expect(places.map((p) => p[axis])).toBeUniform(-axis - 1, axis + 1));
  expect(places.filter((p) => p[0] > 0 && p[1] > 0).map((p) => p[2])).toBeUniform(-3, 3);
});

test("a box's faces are covered by area", async () => {
  const places = (await sample({ type: 'box', size: [2, 4, 6], surface: true })).map((p) => p.position);
  const share = (axis, at) => places.filter((p) => Math.abs(p[axis] - at) < 1e-5).length / places.length;
  const shares = [1, -1].map((side) => times(3, (axis) => share(axis, side * (axis + 1))));
  expect(shares).toBeNear(Array(2).fill([24 / 88, 12 / 88, 8 / 88]), 0.025);
});

test('a ring is a circle or a tube, and sends particles outward', async () => {
  const circle = await sample({ type: 'ring', radius: 3 });
  expect(circle.map((p) => azimuth(p.position))).toBeUniform(-Math.PI, Math.PI);
  expect(circle.map((p) => p.position)).toBeNear(circle.map((p) => scale(p.velocity, 3)));
  expectEach(circle, (p) => [p.velocity[1], length(p.velocity)], [0, 1]);
  const tube = (await sample({ type: 'ring', radius: 3, thickness: 1 })).map((p) => p.position);
  expect(tube.map((p) => (across(p) - 3) ** 2 + p[1] ** 2)).toBeUniform(0, 0.25);
});

test('an even ring is a regular polygon', async () => {
  const corners = (await sample({ type: 'ring', radius: 1, even: true }, { count: 6 })).map(
    (p) => p.position,
  );
  expect(corners.map((p, i) => length(minus(p, corners.at(i - 1))))).toBeNear(Array(6).fill(1));
});

test('a line lies along x, at random or evenly', async () => {
  expect((await sample({ type: 'line', length: 6 })).map((p) => p.position[0])).toBeUniform(-3, 3);
  const even = await sample({ type: 'line', length: 6, even: true }, { count: 3 });
  expect(even.map((p) => p.position)).toBeNear([-2, 0, 2].map((x) => [x, 0, 0]));
});

describe('a list of points', () => {
  const points = times(3000, (i) => [i, -i, 1]);

  test('gets one particle on each from a burst of its length', async () => {
    const particles = await sample({ type: 'points', points }, { count: 3000, speed: 0 });
    expect(particles.map((p) => p.position)).toBeNear(points, 0);
  });

  test('is picked from at random by a stream', async () => {
    const particles = await after(1, emitting({ rate: 2000, shape: { type: 'points', points } }));
    expect(particles.map((p) => p.position[0])).toBeUniform(0, 2999);
  });

  test('multiplies its colours into the look', async () => {
    const shape = { type: 'points', points: points.slice(0, 2), colors: ['#f00', '#0ff8'] };
    const particles = await after(0.1, emitting({ count: 2, shape }, { look: { color: '#cc6633' } }));
    expect(particles.map((p) => p.color)).toBeNear([0.8, 0, 0, 1, 0, 0.4, 0.2, 8 / 15], 0.004);
  });
});

test('a shape turns about x, then y, then z, and is then moved', async () => {
  const [box, rotation, offset] = [{ type: 'cone', radius: 2 }, [30, 50, -110], [1, 2, 3]];
  const [plain, placed] = [await sample(box), await sample({ ...box, rotation, offset })];
  expect(placed.map((p) => p.position)).toBeNear(plain.map((p) => add(turn(p.position, rotation), offset)));
  expect(placed.map((p) => p.velocity)).toBeNear(plain.map((p) => turn(p.velocity, rotation)));
});

test('a ranged rotation is drawn once for each emitter, so that a burst keeps its form', async () => {
  const shape = { type: 'disc', rotation: [0, 0, [0, 90]] };
  const effect = effectOf({
    source: { emit: [{ particle: 'shell', count: 300 }] },
    shell: { emit: [{ particle: 'star', count: 3, shape, speed: 1 }] },
    star: { life: 1, look: {} },
  });
  const tilts = (await after(0.1, effect)).map(({ velocity: [x, y] }) => Math.atan2(-x, y));
  expect(tilts).toEqual(tilts.map((_, i) => tilts[i - (i % 3)]));
  expect(tilts.filter((_, i) => i % 3 === 0)).toBeUniform(0, Math.PI / 2);
});

test.each([[[0, 0, 0]], [[0, 0, 180]], [[70, 20, 0]]])(
  'spread scatters about a direction turned by %j',
  async (angles) => {
    const direction = turn([0, 1, 0], angles);
    const particles = await sample({ type: 'box' }, { direction: scale(direction, 5), spread: 40 });
    expect(particles.map((p) => dot(p.velocity, direction))).toBeUniform(cos(40), 1);
    expectEach(particles, (p) => length(p.velocity), 1);
  },
);

test("align turns a shape's +y to the emitter's heading", async () => {
  const effect = effectOf({
    source: { emit: [{ particle: 'tip', count: 1, direction: [2, -1, 2], speed: 3 }] },
    tip: {
      life: 0.5,
      emit: [{ particle: 'fork', on: 'death', count: 500, align: true, shape: { type: 'cone' }, speed: 1 }],
    },
    fork: { life: 9, look: {} },
  });
  expect((await after(1, effect)).map((p) => dot(p.velocity, [2, -1, 2]) / 3)).toBeUniform(cos(25), 1);
});

describe('a burst of a million', () => {
  const count = 1e6;
  async function burst(emitter) {
    const world = await open({ capacity: count + 1 });
    world.play(emitting({ count, ...emitter }, { life: [1, 2], look: { blend: 'add' } }));
    world.step(1e-3);
    return arraysOf(world);
  }

  test('on an even sphere has no bands', async () => {
    const { position } = await burst({ shape: { type: 'sphere', radius: 1, surface: true, even: true } });
    const sectors = Array(100).fill(0);
    for (let i = 0; i < position.length; i += 3) {
      if (position[i + 1] < -0.5)
        sectors[Math.floor(50 + (49.9999 * Math.atan2(position[i + 2], position[i])) / Math.PI)]++;
    }
    expect(sectors).toBeNear(Array(100).fill(count / 400), 10);
  });

  test('puts as many on each of 100,000 points', async () => {
    const { position } = await burst({ shape: { type: 'points', points: times(1e5, (i) => [i, 0, 0]) } });
    const counts = Array(1e5).fill(0);
    for (let i = 0; i < position.length; i += 3) counts[position[i]]++;
    expect(new Set(counts)).toEqual(new Set([10]));
  });

  test('fills a box with no pattern among its axes', async () => {
    const { position } = await burst({ shape: { type: 'box', size: [10, 10, 10], offset: [5, 5, 5] } });
    const cells = Array(1000).fill(0);
    const cell = (i) => Math.min(9, Math.floor(position[i]));
    for (let i = 0; i < position.length; i += 3) cells[100 * cell(i) + 10 * cell(i + 1) + cell(i + 2)]++;
    // Chi-squared with 999 degrees of freedom, whose deviation is 45.
    expect(cells.reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0)).toBeNear(999, 200);
  });
});
