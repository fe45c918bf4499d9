// Painted trails, and ribbons through an emitter's particles.
import { cells, blue, openLooks, red } from './look-support.js';
import { advance, expectNear, isLit, show } from './support.js';

const files = { '/bands.png': cells([[red], [blue]]) };
const sprite = { image: '/bands.png' };
const inRow = { emit: { count: 5 }, type: { birth: ['position.x = 40 * index - 80'] } };
const along = (picture, ...xs) => xs.map((x) => picture.at(x, 80));

test('a picture is stretched or tiled along a ribbon or a trail, and scrolls', async () => {
  const { draw } = await openLooks('cpu', {}, { files });
  const look = { sprite: 'none', size: 20 };
  const stretched = await draw({ ...look, ribbon: { sprite } }, inRow);
  expectNear(stretched.bounds(), { left: 20, right: 180, height: 20 });
  expect(along(stretched, 40, 80, 120, 160)).toEqual([red, red, blue, blue]);

  const tiled = { ...look, ribbon: { sprite, tile: 80 } };
  expect(along(await draw(tiled, inRow), 40, 80, 120, 160)).toEqual([red, blue, red, blue]);
  const scrolled = await draw({ ...tiled, scroll: [0, 1, 0] }, { ...inRow, seconds: 0.5 });
  expect(along(scrolled, 40, 80, 120, 160)).toEqual([blue, red, blue, red]);

  const trail = { sprite, tile: 40, duration: 1, width: 1, opacity: 1 };
  const flying = { emit: { direction: [1, 0, 0], speed: 80 }, seconds: 1 };
  expect(along(await draw({ ...look, trail }, flying), 170, 150, 130, 110)).toEqual([red, blue, red, blue]);
});

test('a ribbon lies in the plane that its look faces', async () => {
  const { draw } = await openLooks('cpu');
  const look = { sprite: 'none', size: 40, ribbon: { sprite: 'square' } };
  const seen = { ...inRow, camera: { pitch: 30 } };
  expectNear((await draw(look, seen)).bounds().height, 40);
  expectNear((await draw({ ...look, facing: 'up' }, seen)).bounds().height, 20);
  expectNear((await draw({ ...look, facing: [0, 0, 1] }, seen)).bounds().height, 35);
});

test("each emitter of each play has a ribbon of its own, in its particles' colours", async () => {
  const { page } = await openLooks('cpu');
  const effect = {
    version: 1,
    start: 'source',
    particles: {
      source: { emit: [{ particle: 'gun', count: 2 }] },
      gun: {
        life: 9,
        birth: ['position = vec3(-80, 40 * index, 0)'],
        emit: [{ particle: 'p', rate: 10, direction: [1, 0, 0], speed: 160 }],
      },
      p: {
        life: 1,
        look: {
          sprite: 'none',
          size: 10,
          color: { formula: 'rgb(progress, 1 - progress, 0)' },
          ribbon: { sprite: 'square' },
        },
      },
    },
  };
  await show(page, effect);
  await page.evaluate((effect) => void stage.play(effect, { position: [0, -60, 0] }), effect);
  const picture = await advance(page, 1.5);
  const rows = [40, 80, 100, 140];
  expect(picture.count((pixel, x, y) => isLit(pixel) && rows.every((row) => Math.abs(y - row) > 7))).toBe(0);
  for (const y of rows) {
    for (let x = 45; x < 155; x += 5)
      expectNear(picture.at(x, y), [(255 * (x - 20)) / 160, (255 * (180 - x)) / 160], 8);
  }
  expect(await page.evaluate(() => stage.stats.drawCalls)).toBe(1);
});

test('noise runs along a ribbon with no step where its particles differ in age', async () => {
  const { draw } = await openLooks('cpu');
  const erosion = { across: 0, along: 3, softness: 1 };
  const picture = await draw(
    { sprite: 'none', size: 20, erosion, scroll: [0, 2, 0], ribbon: { sprite: 'square' } },
    { emit: { every: 0.25, direction: [1, 0, 0], speed: 100 }, position: [-95, 0, 0], seconds: 1.8 },
  );
  const levels = Array.from({ length: 150 }, (_, i) => picture.at(20 + i, 80)[0]);
  expect(Math.max(...levels) - Math.min(...levels)).toBeGreaterThan(100);
  expect(Math.max(...levels.slice(1).map((level, i) => Math.abs(level - levels[i])))).toBeLessThan(16);
});

// The last two are wider than their bend, and the points of the last are less than a step apart.
test.each([
  [40, 32],
  [110, 16],
  [110, 32],
])(
  'an additive trail %i wide, of %i points, neither overlaps itself nor gaps on a tight bend',
  async (size, points) => {
    const { draw } = await openLooks('cpu');
    const trail = { sprite: 'square', duration: 0.26, points, width: 1, opacity: 1 };
    const picture = await draw(
      { sprite: 'none', size, color: '#404040', blend: 'add', trail },
      {
        emit: { shape: { type: 'sphere', offset: [-45, 0, 0] }, direction: [0, 1, 0], speed: 45 * 12 },
        type: { forces: [{ type: 'spring', home: [0, 0, 0], stiffness: 144, damping: 0 }] },
        seconds: 0.27,
      },
    );
    const isWithin = (x, y) => y < 65 && Math.abs(Math.hypot(x - 100, y - 80) - 45) < 15;
    expect(picture.count(([r], x, y) => isWithin(x, y) && Math.abs(r - 64) > 2)).toBe(0);
    expect(picture.count(([r], x, y) => r > 68 && Math.hypot(x - 100, y - 80) > 8)).toBe(0);
  },
);
