import { openPage } from './harness/index.js';

const span = (points, axis) => [Math.min, Math.max].map((end) => end(...points.map((point) => point[axis])));

test('pointsFromText covers the letters, upright and centred', async () => {
  const page = await openPage();
  const [letter, lines, errors] = await page.evaluate(async () => {
    const { pointsFromText } = await import('sparkfield/points');
    const errors = [[' '], ['a', { font: 'Arial' }]].map((args) => {
      try {
        return pointsFromText(...args);
      } catch (error) {
        return error.path;
      }
    });
    return [
      pointsFromText('T', { count: 1000, width: 4 }),
      pointsFromText('HH\nHH', { font: '12px serif' }),
      errors,
    ];
  });
  expect(letter.points.length).toBeGreaterThan(900);
  expect(letter.points.length).toBeLessThanOrEqual(1000);
  for (const end of span(letter.points, 0)) expect(Math.abs(Math.abs(end) - 2)).toBeLessThan(0.2);
  const [bottom, top] = span(letter.points, 1);
  expect(Math.abs(bottom + top)).toBeLessThan(0.2);
  // The bar of a T is at the top, and its stem is narrow.
  const bar = letter.points.filter(([x]) => Math.abs(x) > 1);
  expect(span(bar, 1)[0]).toBeGreaterThan(top / 3);
  expect(lines.points.some(([, y]) => Math.abs(y) < 0.3)).toBe(false);
  expect(errors).toEqual(['text', 'font']);
});

test('pointsFromImage reads a loaded image of any size, and refuses one that is not', async () => {
  const page = await openPage();
  const { early, shape } = await page.evaluate(async () => {
    const { pointsFromImage } = await import('sparkfield/points');
    const image = new Image();
    const early = await (async () => pointsFromImage(image))().catch((error) => error.message);
    image.src = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="2048" height="1024"><path d="M0 0H1024V512H0" fill="red"/><path d="M1024 512H2048V1024H1024" fill="blue"/></svg>`;
    await image.decode();
    return { early, shape: pointsFromImage(image, { count: 400 }) };
  });
  expect(early).toMatch(/decode/);
  const kinds = shape.points.map(
    ([x, y], i) => `${shape.colors[i]} ${x < 0 ? 'left' : 'right'} ${y > 0 ? 'top' : 'bottom'}`,
  );
  expect(new Set(kinds)).toEqual(new Set(['#ff0000 left top', '#0000ff right bottom']));
});
