// Arcs, hollows, fans and planes, each held to the distribution that is uniform over it.
import { after, emitting, length, scale, sorted, times } from './support.js';

const sample = (shape, emitter) => after(1e-7, emitting({ count: 4000, speed: 1, shape, ...emitter }));
/** The angle from one axis toward another, from -90 to 270. */
const degrees = (v, from, to) => (((Math.atan2(v[to], v[from]) * 180) / Math.PI + 450) % 360) - 90;
const zeros = (particles) => particles.map(() => 0);

describe.each([
  ['xz', 0, 2, 1],
  ['xy', 0, 1, 2],
  ['yz', 1, 2, 0],
])('in the plane %s', (plane, first, second, third) => {
  test.each(['ring', 'disc', 'cone'])('a %s fills its arc', async (type) => {
    const places = (await sample({ type, radius: 2, arc: 200, plane })).map((p) => p.position);
    expect(places.map((p) => degrees(p, first, second))).toBeUniform(0, 200);
    expect(places.map((p) => p[third])).toBeNear(zeros(places));
  });

  test('a ring sends particles outward, and a disc along the third axis', async () => {
    const ring = await sample({ type: 'ring', radius: 2, plane });
    expect(ring.map((p) => p.velocity)).toBeNear(ring.map((p) => scale(p.position, 0.5)));
    const disc = await sample({ type: 'disc', radius: 2, plane });
    expect(disc.map((p) => p.velocity[third] - 1)).toBeNear(zeros(disc));
  });

  test('a part of a cone opens over its own arc', async () => {
    const headings = (await sample({ type: 'cone', angle: 60, arc: 90, plane })).map((p) => p.velocity);
    expect(headings.map((v) => degrees(v, first, second))).toBeUniform(0, 90);
    expect(headings.map((v) => v[third])).toBeUniform(0.5, 1);
  });
});

test('an even burst divides an arc equally', async () => {
  const particles = await sample({ type: 'ring', radius: 1, arc: 120, even: true }, { count: 4 });
  expect(sorted(particles.map((p) => degrees(p.position, 0, 2)))).toBeNear([15, 45, 75, 105], 1e-3);
});

describe.each([
  ['sphere', 3],
  ['hemisphere', 3],
  ['disc', 2],
  ['cone', 2],
  ['fan', 2],
])('a hollow %s', (type, dimensions) => {
  const distances = async (shape) => (await sample({ type, ...shape })).map((p) => length(p.position));

  test('is filled evenly', async () => {
    const found = await distances({ radius: 3, innerRadius: 2 });
    expect(found.map((r) => r ** dimensions)).toBeUniform(2 ** dimensions, 3 ** dimensions);
  });

  test.each([0, 1])('of radius %d is its rim when the hollow is larger', async (radius) => {
    expect(await distances({ radius, innerRadius: 2 })).toBeNear(times(4000, () => radius));
  });
});

describe('a fan', () => {
  test('opens along +y, flat in x and y, and sends particles outward', async () => {
    const particles = await sample({ type: 'fan', angle: 40, radius: 2, surface: true });
    expect(particles.map((p) => degrees(p.velocity, 0, 1))).toBeUniform(50, 130);
    expect(particles.map((p) => p.position)).toBeNear(particles.map((p) => scale(p.velocity, 2)));
    expect(particles.map((p) => p.velocity[2])).toBeNear(zeros(particles), 0);
  });

  test('spaces an even burst', async () => {
    const particles = await sample({ type: 'fan', angle: 45, even: true }, { count: 3 });
    expect(sorted(particles.map((p) => degrees(p.velocity, 0, 1)))).toBeNear([60, 90, 120], 1e-3);
  });

  test('keeps a spread in its plane', async () => {
    const particles = await sample({ type: 'fan' }, { direction: [1, 0, 0], spread: 30 });
    expect(particles.map((p) => degrees(p.velocity, 0, 1))).toBeUniform(-30, 30);
    expect(particles.map((p) => p.velocity[2])).toBeNear(zeros(particles), 0);
  });
});
