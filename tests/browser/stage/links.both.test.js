// The lines of `look.links`, by their pixels.
import { emitting, expectNear, light, openStage, show } from './support.js';

const between = (points, look) =>
  emitting(
    { count: points.length, shape: { type: 'points', points } },
    { look: { sprite: 'none', ...look } },
  );
const level = [
  [-50, 0, 0],
  [50, 0, 0],
];

test('a line joins two dots from under them, in one more draw call, and fades with its length', async () => {
  const page = await openStage({ simulate: 'gpu' });
  const links = { distance: 200, width: 4, color: 'red' };
  const picture = await show(page, between(level, { sprite: 'disc', size: 10, color: 'blue', links }));
  expectNear(picture.at(100, 80), [127, 0, 0]);
  expectNear(picture.at(52, 80), [0, 0, 255]);
  expectNear(
    picture.bounds(([red]) => red > 60),
    { y: 80, height: 4, width: 90 },
    1,
  );
  const { drawCalls, kinds } = await page.evaluate(() => ({
    drawCalls: stage.stats.drawCalls,
    kinds: stage.stats.kinds,
  }));
  expect(drawCalls).toBe(2);
  expect(kinds.find(({ particle }) => particle === 'p').reason).toBe('it has links');

  // One thinner than a pixel keeps its light.
  expectNear(light(await show(page, between(level, { links: { distance: 1e6, width: 0.25 } }))), 25, 1);
});

test('three dots that are all linked are filled once, under their lines', async () => {
  const page = await openStage();
  const square = [
    [-40, -40, 0],
    [40, -40, 0],
    [40, 40, 0],
    [-70, 40, 0],
  ];
  const links = { distance: 120, width: 2, color: 'red', triangles: { color: 'blue', opacity: 0.5 } };
  const picture = await show(page, between(square, { links }));
  expectNear(picture.at(125, 105), [0, 0, 128]);
  expectNear(picture.at(80, 65), [0, 0, 128]);
  expect(picture.at(100, 119)[0]).toBeGreaterThan(70);
  // Without the diagonal, there is no triangle.
  const open = await show(page, between(square, { links: { ...links, distance: 112 } }));
  expect([open.at(125, 105), open.at(80, 65)].map(([, , blue]) => blue)).toEqual([0, 0]);
});

test('in perspective, a line ends on its dots', async () => {
  const page = await openStage({ camera: { distance: 14, target: [0, 0, 0] } });
  const ends = [
    [-1, -1, 5],
    [5, 4, -5],
  ];
  const dots = (await show(page, between(ends, { sprite: 'disc', size: 0.06 }))).bounds();
  const line = (await show(page, between(ends, { links: { distance: 1e6, width: 0.06 } }))).bounds();
  expect(dots.width).toBeGreaterThan(60);
  expectNear(line, dots, 3);
});
