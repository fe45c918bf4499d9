import { pointsFromImage, pointsFromMesh, pointsFromText } from 'sparkfield/points';
import { errorOf } from './effect/samples.js';

const mean = (numbers) => numbers.reduce((sum, x) => sum + x) / numbers.length;
const picture = (width, height, pixel) => ({
  width,
  height,
  data: Array.from({ length: width * height }, (_, i) => pixel(i % width, Math.floor(i / width))).flat(),
});

describe('pointsFromMesh', () => {
  // Right triangles of area 0.5 at z = 0, and of area 4.5 at z = 1.
  const positions = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 3, 0, 1, 0, 3, 1]);

  test('spreads points by area, evenly inside each triangle', () => {
    const { points } = pointsFromMesh({ positions }, { count: 5000 });
    const large = points.filter(([, , z]) => z === 1);
    expect([points.length, large.length]).toEqual([5000, 4500]);
    expect(large.every(([x, y]) => x >= 0 && y >= 0 && x + y <= 3.0001)).toBe(true);
    expect(mean(large.map(([x]) => x))).toBeCloseTo(1, 1);
    expect(mean(large.map(([x, y]) => +(x + y < 1.5)))).toBeCloseTo(0.25, 1);
  });

  test('follows indices, skips triangles with no area, and is seeded', () => {
    const make = (seed) => pointsFromMesh({ positions, indices: [0, 0, 1, 3, 4, 5] }, { count: 50, seed });
    expect(make(1).points.every(([, , z]) => z === 1)).toBe(true);
    expect(make(1)).toEqual(make(1));
    expect(make(1)).not.toEqual(make(2));
  });

  test.each([
    [{ positions: [0, 0, 0] }, {}, 'mesh.positions.length'],
    [{ positions: [...positions].with(4, NaN) }, {}, 'mesh.positions[4]'],
    [{ positions, indices: [0, 1, 6] }, {}, 'mesh.indices[2]'],
    [{ positions, indices: [0, 1, 1] }, {}, 'mesh'],
    [{ positions }, { count: 1_000_001 }, 'count'],
    [{ positions }, { cuont: 1 }, 'options.cuont'],
  ])('refuses bad input %#', (mesh, options, path) => {
    expect(errorOf(() => pointsFromMesh(mesh, options))).toMatchObject({ code: 'invalid-argument', path });
  });
});

describe('pointsFromImage', () => {
  test('keeps colours, puts y up and skips clear pixels', () => {
    const pixels = { width: 2, height: 2, data: [255, 0, 0, 255, 9, 9, 9, 127, 0, 0, 0, 0, 0, 8, 255, 128] };
    expect(pointsFromImage(pixels, { count: 2, width: 4 })).toEqual({
      type: 'points',
      points: [
        [-1, 1, 0],
        [1, -1, 0],
      ],
      colors: ['#ff0000', '#0008ff'],
    });
    expect(pointsFromImage(pixels, { colors: false }).colors).toBeUndefined();
  });

  test.each([1, 300, 2000, 50000])('makes close to %d points and never more', (count) => {
    const disc = picture(100, 100, (x, y) => [0, 0, 0, Math.hypot(x - 50, y - 50) < 40 ? 255 : 0]);
    const { length } = pointsFromImage(disc, { count }).points;
    expect(length).toBeLessThanOrEqual(count);
    expect(length).toBeGreaterThan(0.9 * count);
  });

  test.each([
    [{ height: 2 }, 4],
    [{ height: 50 }, 100],
    [{ width: 3, height: 2 }, 3],
    [{ width: 30, height: 2 }, 4],
  ])('fits %j', (box, width) => {
    const { points } = pointsFromImage(
      picture(2, 1, () => [0, 0, 0, 255]),
      { count: 2, ...box },
    );
    expect(points.map(([x]) => x)).toEqual([-width / 4, width / 4]);
  });

  test('refuses an empty or ill-sized picture', () => {
    expect(errorOf(() => pointsFromImage(picture(2, 2, () => [0, 0, 0, 0]))).message).toMatch(/opaque/);
    expect(errorOf(() => pointsFromImage({ width: 2, height: 2, data: [0] })).path).toBe('image.data');
  });
});

test('pointsFromText says that it needs a canvas', () => {
  expect(errorOf(() => pointsFromText('Hi')).code).toBe('no-canvas');
});
