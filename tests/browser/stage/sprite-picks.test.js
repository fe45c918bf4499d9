// Picks among sprites, rectangles of an atlas, and the shapes with corners.
import { cells, blue, green, red, white } from './look-support.js';
import { emitting, expectNear, light, openStage, show, single } from './support.js';

const files = { '/atlas.png': cells([[red, green, blue, white]]) };

test('a triangle, a polygon and a heart have their shapes', async () => {
  const page = await openStage();
  const draw = (sprite) => show(page, single({ sprite, size: 100 }));
  const area = (sides) => (sides / 2) * 50 ** 2 * Math.sin((2 * Math.PI) / sides);

  const triangle = await draw('triangle');
  expectNear(triangle.bounds(), { x: 100, top: 30, bottom: 105 });
  expectNear(light(triangle), area(3), 20);
  expectNear(light(await draw({ polygon: 6 })), area(6), 20);

  const heart = await draw('heart');
  expectNear(heart.bounds(), { x: 100, y: 80, width: 100 });
  const [notch, lobe, tip, besideTip] = [
    heart.at(100, 37),
    heart.at(120, 40),
    heart.at(100, 120),
    heart.at(120, 120),
  ];
  expect([notch[0], lobe[0], tip[0], besideTip[0]]).toEqual([0, 255, 255, 0]);
});

test('a bubble is clear in the middle, and bright at its rim and where it mirrors the light', async () => {
  const bubble = await show(await openStage(), single({ sprite: 'bubble', size: 100, color: 'blue' }));
  expectNear(bubble.bounds(), { x: 100, y: 80, width: 100, height: 100 });
  expect(bubble.at(100, 80)[2]).toBeLessThan(30);
  expect(bubble.at(148, 80)[2]).toBeGreaterThan(120);
  expect(Math.min(...bubble.at(78, 55))).toBeGreaterThan(240);
});

test('a rectangle shows its part of an atlas alone, and one outside it is refused by name', async () => {
  const page = await openStage({}, { files });
  const part = await show(page, single({ sprite: { image: '/atlas.png', rect: [16, 0, 16, 8] }, size: 80 }));
  expectNear(part.bounds(), { width: 80, height: 40 }, 0);
  expect(part.count(([r, , b]) => r + b > 0)).toBe(0);

  const effect = single({ sprite: { pick: ['disc', { image: '/atlas.png', rect: [56, 0, 16, 16] }] } });
  const error = await page.evaluate(
    (effect) => stage.world.load(effect).catch(({ code, path }) => ({ code, path })),
    effect,
  );
  expect(error).toEqual({ code: 'invalid-effect', path: 'particles.p.look.sprite.pick[1].rect' });
});

test('in a pick an emoji keeps its colours, while shapes and plain text are tinted', async () => {
  const page = await openStage();
  const draw = (pick) =>
    show(
      page,
      emitting(
        { count: 40, shape: { type: 'disc', radius: 70, plane: 'xy' } },
        { look: { sprite: { pick }, size: 24, color: 'blue' } },
      ),
    );
  const [isRed, isBlue] = [([r]) => r > 150, ([r, g, b]) => b > 150 && r + g < 20];
  const mixed = await draw(['disc', { text: '🍎' }]);
  expect(mixed.count(isRed)).toBeGreaterThan(1000);
  expect(mixed.count(isBlue)).toBeGreaterThan(1000);
  expect((await draw(['disc', { text: 'M' }])).count(isRed)).toBe(0);
});

test.each(['cpu', 'gpu'])('a pick draws every kind of option in one call, on the %s', async (simulate) => {
  const page = await openStage({ simulate }, { files });
  const pick = [
    { image: '/atlas.png', rect: [0, 0, 16, 16] },
    'disc',
    { image: '/atlas.png', rect: [32, 0, 16, 8] },
    { path: 'M0 0H2V9H0Z' },
    { text: 'l' },
    'none',
  ];
  const birth = ['position = vec3(index % 10 * 20 - 90, floor(index / 10) * 20 - 70, 0)'];
  const picture = await show(page, emitting({ count: 80 }, { birth, look: { sprite: { pick }, size: 16 } }));

  const seen = new Set();
  for (let i = 0; i < 80; i++) {
    const at = (x, y) => picture.at((i % 10) * 20 + 10 + x, Math.floor(i / 10) * 20 + 10 + y);
    const lit = (x, y) => Math.max(...at(x, y).slice(0, 3)) > 127;
    seen.add(
      [
        at(0, 0)
          .slice(0, 3)
          .map((c) => +(c > 127)),
        +lit(6, 0),
        +lit(0, 6),
        +lit(7, 7),
      ].join(' '),
    );
  }
  const [redSquare, disc, blueBar, stroke, none] = [
    '1,0,0 1 1 1',
    '1,1,1 1 1 0',
    '0,0,1 1 0 0',
    '1,1,1 0 1 0',
    '0,0,0 0 0 0',
  ];
  expect(seen).toEqual(new Set([redSquare, disc, blueBar, stroke, none]));
  expect(await page.evaluate(() => stage.stats.drawCalls)).toBe(1);
});
