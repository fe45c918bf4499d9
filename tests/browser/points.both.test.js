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

test('text fits a box at one spacing, letters run through their colours, and emoji keep theirs', async () => {
  const page = await openPage({ head: '<script src="/dist/sparkfield.min.js"></script>' });
  const [narrow, long, mixed, refused] = await page.evaluate(async () => {
    const { pointsFromText } = globalThis.Sparkfield;
    const box = { width: 8, height: 3, spacing: 0.1, count: 9000 };
    return [
      pointsFromText('I', box),
      pointsFromText('HHHHHHHH', box),
      pointsFromText('H🟩H', { ...box, colors: ['red', 'blue'] }),
      await (async () => pointsFromText('H', { colors: ['red', 'bleu'] }))().catch((error) => error.path),
    ];
  });
  const size = ({ points }, axis) => span(points, axis).reduce((low, high) => high - low);
  expect([size(narrow, 1), size(long, 0)]).toEqual([expect.closeTo(2.9, 0.5), expect.closeTo(7.9, 0.5)]);
  expect(size(narrow, 0)).toBeLessThan(2);
  for (const { points } of [narrow, long]) {
    const columns = [...new Set(points.map(([x]) => x))].sort((a, b) => a - b);
    expect(columns[1] - columns[0]).toBeCloseTo(0.1, 3);
  }
  const strongest = (x) => {
    const hex = mixed.colors[mixed.points.findIndex((p) => Math.abs(p[0] - x) < 0.3 && Math.abs(p[1]) < 0.3)];
    const channels = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16));
    return 'rgb'[channels.indexOf(Math.max(...channels))];
  };
  expect([-3, 0, 3].map(strongest)).toEqual(['r', 'g', 'b']);
  expect(refused).toBe('colors[1]');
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
