// The shape, size and colour of one particle.
import { PNG } from 'pngjs';
import { advance, emitting, expectNear, light, openStage, show, single } from './support.js';

/** A PNG of solid cells, each `cell` pixels square, from rows of colours. */
function grid(rows, cell = 16) {
  const png = new PNG({ width: rows[0].length * cell, height: rows.length * cell });
  for (let i = 0; i < png.width * png.height; i++) {
    png.data.set(rows[Math.floor(i / png.width / cell)][Math.floor((i % png.width) / cell)], 4 * i);
  }
  return PNG.sync.write(png);
}

const [red, green, blue, white] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
];
const files = {
  '/four.png': grid([
    [red, green],
    [blue, white],
  ]),
  '/wide.png': grid([[white, [0, 0, 0, 0]]], 2),
  '/huge.png': grid([Array(4097).fill(white)], 1),
};

test('each built-in sprite has its own shape, and size is its diameter', async () => {
  const page = await openStage();
  const draw = (sprite) => show(page, single({ sprite, size: 100 }));

  const square = await draw('square');
  expectNear(square.bounds(), { x: 100, y: 80, width: 100, height: 100 }, 0);
  expectNear(light(await draw('disc')), Math.PI * 50 ** 2, 20);

  const ring = await draw('ring');
  expect([ring.at(100, 80)[0], ring.at(146, 80)[0]]).toEqual([0, 255]);

  const star = await draw('star');
  expect([star.at(100, 40)[0], star.at(100, 110)[0], star.at(75, 114)[0]]).toEqual([255, 0, 255]);

  const glow = await draw('glow');
  const falloff = [0, 15, 30, 45, 51].map((x) => glow.at(100 + x, 80)[0]);
  expect(falloff).toEqual([...new Set(falloff)].sort((a, b) => b - a));
  expectNear(falloff, { 0: 255, 4: 0 });

  const smoke = await draw('smoke');
  expect(smoke.bounds().width).toBeLessThanOrEqual(100);
  expect(smoke.count((pixel, x, y) => Math.abs(pixel[0] - smoke.at(199 - x, y)[0]) > 8)).toBeGreaterThan(300);

  expect((await draw('none')).count()).toBe(0);
});

test('an additive glow has a white-hot core, and a blended one keeps its colour', async () => {
  const page = await openStage();
  const hot = await show(page, single({ size: 100, color: 'red', blend: 'add' }));
  expect(hot.at(100, 80)[1]).toBeGreaterThan(100);
  expectNear(hot.at(125, 80), { 1: 0, 2: 0 });
  expectNear((await show(page, single({ size: 100, color: 'red' }))).at(100, 80), red);
});

test('size, colour and opacity follow their curves', async () => {
  const page = await openStage();
  const overLife = (from, to) => ({
    overLife: [
      [0, from],
      [1, to],
    ],
  });
  const look = {
    sprite: 'square',
    size: overLife(100, 20),
    color: overLife('red', 'blue'),
    opacity: overLife(1, 0),
  };
  const picture = await show(page, single(look, { life: 4 }), { seconds: 1 });
  expectNear(picture.bounds().width, 80);
  expectNear(picture.at(100, 80), [255 * 0.75 * 0.75, 0, 255 * 0.25 * 0.75], 3);
});

test('aspect, rotation, facing and intensity', async () => {
  const page = await openStage();
  const bar = { sprite: 'square', size: 10, aspect: 8 };
  expectNear((await show(page, single(bar))).bounds(), { width: 10, height: 80 });
  const turned = await show(page, single({ ...bar, rotation: 45 }));
  expect([turned.at(80, 60)[0], turned.at(120, 60)[0]]).toEqual([255, 0]);

  const dim = await show(page, single({ ...bar, color: '#404040', intensity: 4 }));
  expectNear(dim.at(100, 80)[0], 128);

  await page.evaluate(() => void (stage.camera.pitch = 30));
  expectNear((await show(page, single({ ...bar, facing: 'up' }))).bounds(), { width: 10, height: 40 });
  expectNear((await show(page, single(bar))).bounds(), { width: 10, height: 80 });
});

test('a stretched sprite lies behind its particle, along its travel', async () => {
  const page = await openStage();
  const effect = (stretch) =>
    emitting(
      { count: 1, direction: [1, 0, 0], speed: 100 },
      { life: 9, look: { sprite: 'square', size: 6, stretch } },
    );
  const { right } = (await show(page, effect(0), { seconds: 0.5 })).bounds();
  expectNear((await show(page, effect(0.4), { seconds: 0.5 })).bounds(), { right, width: 46, height: 6 });
});

test('a tumbling sprite shows its face and its edge, and is shaded as it turns', async () => {
  const page = await openStage();
  const pictures = [await show(page, single({ sprite: 'square', size: 60, tumble: 180 }))];
  while (pictures.length < 8) pictures.push(await advance(page, 1 / 8));
  const areas = pictures.map((picture) => picture.count());
  expect(Math.max(...areas)).toBeGreaterThan(3000);
  expect(Math.min(...areas)).toBeLessThan(1500);
  expect(new Set(pictures.map((picture) => picture.at(100, 80)[0])).size).toBeGreaterThan(4);
});

test('flicker dims by no more than its amount', async () => {
  const page = await openStage();
  const levels = [
    (await show(page, single({ sprite: 'square', size: 20, flicker: { amount: 0.6 } }))).at(100, 80)[0],
  ];
  while (levels.length < 8) levels.push((await advance(page, 0.1)).at(100, 80)[0]);
  expect(Math.min(...levels)).toBeGreaterThanOrEqual(101);
  expect(Math.max(...levels) - Math.min(...levels)).toBeGreaterThan(70);
});

test('a particle smaller than a pixel keeps the light of its area wherever it lies', async () => {
  const page = await openStage();
  for (const offset of [0, 0.25, 0.5]) {
    const picture = await show(page, single({ sprite: 'square', size: 0.6 }), {
      position: [offset, offset, 0],
    });
    expectNear(light(picture), 0.36, 0.03);
  }
});

test('an image is upright, tinted, keeps its proportions and has no dark edge', async () => {
  const page = await openStage({}, { files });
  const four = await show(page, single({ sprite: { image: '/four.png' }, size: 80, color: '#ff8' }));
  expect([four.at(80, 60), four.at(120, 60), four.at(120, 100)]).toEqual([red, green, [255, 255, 136, 255]]);

  const wide = single({ sprite: { image: '/wide.png' }, size: 80 });
  expectNear((await show(page, wide)).bounds(), { left: 60, height: 40 });
  await page.evaluate(() => void (document.body.style.background = 'white'));
  expect((await show(page, wide)).count((pixel) => pixel[0] < 252)).toBe(0);
});

test('a flipbook runs over life, or loops at its own rate', async () => {
  const page = await openStage({}, { files });
  const book = (more) =>
    single(
      { sprite: { image: '/four.png' }, size: 40, flipbook: { columns: 2, rows: 2, ...more } },
      { life: 2 },
    );
  const run = async (effect, seconds) => {
    const seen = [await show(page, effect, { seconds: seconds / 2 })];
    while (seen.length < 4) seen.push(await advance(page, seconds));
    return seen.map((picture) => picture.at(100, 80));
  };
  expect(await run(book(), 0.5)).toEqual([red, green, blue, white]);
  expect(await run(book({ frames: 3, fps: 5 }), 0.2)).toEqual([red, green, blue, red]);

  const { look } = book({ fps: 0, randomStart: true }).particles.p;
  const shape = { type: 'line', length: 190, even: true };
  const row = await show(page, emitting({ count: 30, shape }, { life: 9, look: { ...look, size: 6 } }));
  for (const color of [red, green, blue, white])
    expect(row.count((pixel) => `${pixel}` === `${color}`)).toBeGreaterThan(0);
});

test('text and SVG paths become sprites', async () => {
  const page = await openStage();
  const draw = (sprite) => show(page, single({ sprite, size: 100, color: 'lime' }));

  const letter = await draw({ text: 'T' });
  expectNear(letter.bounds(), { x: 100, y: 80, height: 98 }, 3);
  expect([letter.at(70, 35), letter.at(70, 110)[1]]).toEqual([green, 0]);
  const bold = await draw({ text: 'T', font: 'bold sans-serif' });
  expect(bold.count()).toBeGreaterThan(1.2 * letter.count());
  expect((await draw({ text: 'T', font: 'bold 12px sans-serif' })).difference(bold)).toBe(0);

  const path = 'M300 300h20l-10 10z';
  const fitted = await draw({ path });
  expectNear(fitted.bounds(), { x: 100, y: 80, width: 100, height: 50 }, 4);
  expect([fitted.at(65, 60), fitted.at(65, 100)[1]]).toEqual([green, 0]);
  expectNear((await draw({ path, viewBox: [300, 300, 40, 40] })).bounds(), { left: 50, top: 30, width: 50 });
});

test('a sprite that cannot be made is one error with its field, and the rest plays on', async () => {
  const page = await openStage({}, { files: { ...files, '/broken.png': 'not a picture' } });
  const sprites = [{ image: '/broken.png' }, { image: '/huge.png' }, { path: 'M' }];
  const [rejected, reported] = await page.evaluate(
    async (effects) => {
      const errors = [];
      const brief = ({ name, code, path }) => `${name} ${code} ${path}`;
      const other = await createStage(element, {
        clock: 'manual',
        onError: (error) => errors.push(brief(error)),
      });
      const rejected = await Promise.all(effects.map((effect) => other.world.load(effect).catch(brief)));
      other.play(structuredClone(effects[0]));
      while (!errors.length) await frames(1);
      other.advance(0.05);
      return [rejected, errors];
    },
    sprites.map((sprite) => single({ sprite })),
  );
  const expected = ['load-failed', 'limit-exceeded', 'invalid-effect'].map(
    (code) => `SparkfieldError ${code} particles.p.look.sprite`,
  );
  expect(rejected).toEqual(expected);
  expect(reported).toEqual([expected[0]]);
});

test('an emoji keeps its own colours', async () => {
  const page = await openStage();
  const draw = (text) => show(page, single({ sprite: { text }, size: 100 }));
  const [heart, circle] = [await draw('💚'), await draw('🔴')];
  expect(heart.count(([r, g, b]) => g > r + 30 && g > b + 30)).toBeGreaterThan(4000);
  expect(circle.count(([r, g, b]) => r > g + 100 && r > b + 100)).toBeGreaterThan(5000);
  // A font measures an emoji with the margin of its bitmap, so the ink is a little under `size`.
  const { width } = circle.bounds();
  expectNear(circle.bounds(), { x: 100, y: 80, height: width }, 3);
  expectNear(width, 90, 10);
});
