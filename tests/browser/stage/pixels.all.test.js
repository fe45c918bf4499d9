// Formulas for each pixel, the images and lists that they read, normal maps and distortion.
import { blue, cells, green, red, white } from './look-support.js';
import { advance, emitting, expectNear, openStage, show } from './support.js';

const files = {
  '/quarters.png': cells([
    [red, green],
    [blue, white],
  ]),
};
const images = { quarters: { image: '/quarters.png' }, slopes: { colors: [['#2580da', '#da80da']] } };
const params = { bands: { numbers: [0.2, 0.4, 0.6, 0.8] }, tint: '#0080ff' };

/** One particle, 100 pixels wide in the middle of 200 by 160. */
const effectOf = (look, type, emit) => ({
  ...emitting({ count: 1, ...emit }, { life: 9, look: { sprite: 'square', size: 100, ...look }, ...type }),
  images,
  params,
});
const painted = (formula, look, type) => effectOf({ color: { formula }, ...look }, type);
const rgbAt = (picture, x, y) => picture.at(x, y).slice(0, 3);
const quartersOf = (picture) =>
  [
    [75, 55],
    [125, 55],
    [75, 105],
    [125, 105],
  ].map((at) => picture.at(...at));

describe.each(['cpu', 'gpu'])('on the %s', (simulate) => {
  const open = (options) => openStage({ simulate, ...options }, { files });
  async function draw(page, effect, options) {
    const picture = await show(page, effect, options);
    expect(await page.evaluate(() => stage.stats.gpuBytes > 0)).toBe(simulate === 'gpu');
    return picture;
  }

  test('a pixel knows its place on the sprite, on the screen and in the play', async () => {
    const page = await open();
    expectNear(rgbAt(await draw(page, painted('rgb(uv, 0)')), 125, 105), [192, 63, 0]);
    expectNear(rgbAt(await draw(page, painted('rgb(screenUv, 0)')), 125, 105), [160, 87, 0]);
    // The play's +x is up the screen, and its units are two pixels.
    const placed = { position: [20, 0, 0], rotation: [0, 0, 90], scale: 2 };
    expectNear(rgbAt(await draw(page, painted('rgb(pixelPosition / 40)'), placed), 100, 40), [126, 62, 0]);
    const ball = { mesh: { type: 'ball', solid: false, feather: 0 }, sprite: 'glow' };
    expectNear(rgbAt(await draw(page, painted('rgb(normal)'), {}), 130, 80), [155, 0, 202]);
    expectNear(
      rgbAt(await draw(page, painted('rgb(normal)', ball), { rotation: [0, 0, 90] }), 70, 80),
      [0, 150, 205],
      5,
    );
    expectNear(
      rgbAt(await draw(page, painted('rgb(toCamera)'), { rotation: [0, -90, 0] }), 100, 80),
      [255, 0, 0],
    );
  });

  test("each pixel has its own particle's values, chances and parameters, and follows time", async () => {
    const page = await open();
    const look = {
      size: 20,
      color: { formula: 'uv.x < 0.5 && index > 0 ? params.tint : rgb(random(floor(2 * uv.y)), 0, 0)' },
      opacity: { formula: 'step(time, uv.y)' },
      intensity: { formula: 'uv.x < 0.5 ? 0.25 : 1' },
    };
    const picture = await draw(page, effectOf(look, { birth: ['position.x = 40 * index'] }, { count: 2 }));
    expectNear(rgbAt(picture, 135, 85), [0, 64, 128]);
    // At the middle, the CPU draws the same number as the upper half does.
    const chances = await page.evaluate(() => stage.world.read().map(({ color }) => 255 * color[0]));
    expectNear([picture.at(105, 75)[0], picture.at(145, 75)[0]], chances);
    expect(Math.abs(chances[0] - chances[1])).toBeGreaterThan(5);
    expectNear((await advance(page, 0.1)).bounds().bottom, 87, 1);
  });

  test('pixels, motion and birth read the same image, and the same list', async () => {
    const page = await open();
    expect(quartersOf(await draw(page, painted('sample(images.quarters, uv)')))).toEqual([
      red,
      green,
      blue,
      white,
    ]);
    expect(quartersOf(await draw(page, painted('sample(images.quarters, uv + 2.5)')))).toEqual([
      white,
      blue,
      green,
      red,
    ]);
    const step = ['position = vec3(50 * mod(index, 2) - 25, 25 - 50 * floor(index / 2), 0)'];
    const color = { formula: 'sample(images.quarters, position.xy / 100 + 0.5)' };
    const four = effectOf({ size: 20, color }, { step }, { count: 4 });
    expect(quartersOf(await draw(page, four))).toEqual([red, green, blue, white]);

    const moved = ['position.y = 50 * params.bands[0] * sample(images.quarters, 0.75).g'];
    const bars = painted('rgb(params.bands[4 * uv.x], 1, 0)', { size: 40 }, { step: moved });
    const levels = (picture) => [85, 95, 105, 115].map((x) => picture.at(x, picture.bounds().y)[0]);
    const before = await draw(page, bars);
    expectNear([...levels(before), before.bounds().y], [51, 102, 153, 204, 70]);
    await page.evaluate(() => fx.set({ bands: Float32Array.of(1, 0, 0.5, 0) }));
    const after = await advance(page, 0.05);
    expectNear([...levels(after), after.bounds().y], [255, 0, 128, 0, 30]);
  });

  test('a normal map lights a sprite, and turns with it', async () => {
    const page = await open();
    const light = { direction: [1, 0, 0], ambient: 0, normalMap: 'slopes' };
    const sides = (picture) => [picture.at(55, 80)[0], picture.at(145, 80)[0]];
    expectNear(sides(await draw(page, effectOf({ light }))), [0, 227], 4);
    expectNear(sides(await draw(page, effectOf({ light, rotation: 180 }))), [0, 227], 4);
    expectNear(sides(await draw(page, effectOf({ light, rotation: 90 }))), [51, 51], 4);
  });

  test('a formula chooses the frame, and each mesh of a pick shows for its own particles', async () => {
    const page = await open();
    const flipbook = { columns: 2, rows: 2, frame: { formula: '3 - index' } };
    const birth = ['position = vec3(50 * mod(index, 2) - 25, 25 - 50 * floor(index / 2), 0)'];
    const frames = effectOf({ size: 20, sprite: images.quarters, flipbook }, { birth }, { count: 4 });
    expect(quartersOf(await draw(page, frames))).toEqual([white, blue, green, red]);

    const look = { size: 16, mesh: { pick: [{ type: 'box' }, { type: 'ball' }] } };
    const picture = await draw(
      page,
      effectOf(look, { birth: ['position.x = 20 * index - 90'] }, { count: 10 }),
    );
    const picked = await page.evaluate(() => stage.world.read({ look: true }).map(({ mesh }) => mesh));
    expect(new Set(picked).size).toBe(2);
    // Only a box fills its corner.
    expect(picked.map((_, i) => (picture.at(17 + 20 * i, 73)[0] ? 0 : 1))).toEqual(picked);
    expect(picked.every((_, i) => picture.at(10 + 20 * i, 80)[0] > 0)).toBe(true);
  });
});

describe.each([false, true])('distortion (bloom: %s)', (bloom) => {
  const dot = (color, more) => ({ look: { sprite: 'square', size: 10, color, ...more } });
  const lens = (more) => ({
    look: { sprite: 'square', size: 100, opacity: 0, distortion: [0.1, 0.05, 0], ...more },
  });
  /** Each type is one particle at the origin, in this order, unless it says otherwise. */
  const layers = (types) => ({
    version: 1,
    start: 'source',
    particles: {
      source: { emit: Object.entries(types).map(([particle, { count = 1 }]) => ({ particle, count })) },
      ...Object.fromEntries(Object.entries(types).map(([name, { look, birth }]) => [name, { look, birth }])),
    },
  });
  const middleOf = (picture, channel) => {
    const { x, y } = picture.bounds((pixel) => pixel[channel] > 150);
    return [x, y];
  };

  test('shifts what was drawn before it, by shares of the height, and adds up', async () => {
    const page = await openStage({ bloom: bloom && { strength: 0 } });
    const picture = await show(page, layers({ behind: dot('red'), lens: lens(), before: dot('blue') }));
    expectNear([...middleOf(picture, 0), ...middleOf(picture, 2)], [116, 72, 100, 80], 1);
    expect(picture.count((pixel) => pixel[1] > 0)).toBe(0);
    expectNear(
      middleOf(await show(page, layers({ behind: dot('red'), lens: { ...lens(), count: 2 } })), 0),
      [132, 64],
      1,
    );
    const byPixel = lens({ distortion: { formula: 'vec2(0, uv.x < 0.5 ? -0.1 : 0.1)' } });
    const split = await show(page, layers({ behind: dot('red'), lens: byPixel }));
    expect([split.at(97, 96), split.at(103, 64), split.at(100, 80)].map(([level]) => level)).toEqual([
      255, 255, 0,
    ]);
  });

  test('leaves a solid that is in front of it alone', async () => {
    const page = await openStage({
      bloom: bloom && { strength: 0 },
      camera: { type: 'perspective', fov: 10, distance: 915 },
    });
    const box = (z) => ({
      ...dot('red', { mesh: { type: 'box' }, light: { ambient: 1 } }),
      birth: [`position.z = ${z}`],
    });
    expectNear((await show(page, layers({ box: box(20), lens: lens() }))).at(100, 80), red);
    expectNear(middleOf(await show(page, layers({ box: box(-20), lens: lens() })), 0), [116, 72], 1);
  });
});

test("a particle's numbers are the very same at all its pixels, under perspective too", async () => {
  const page = await openStage({ camera: { type: 'perspective', distance: 150 } }, { files });
  const look = { turn: [50, 30, 10], mesh: { type: 'ball', solid: false } };
  const picture = await show(
    page,
    painted('rgb(0.2 + 0.8 * random(floor(0.25 + 0.5 * uv.x) + 1234.567 * random()), 0, 0)', look),
  );
  const middle = picture.at(100, 80)[0];
  expect(picture.count(([level]) => level === middle)).toBeGreaterThan(3000);
  expect(picture.count(([level]) => level && level !== middle)).toBe(0);
});

describe('a look that has every field, each different for each particle, fits a shader', () => {
  const [some, vector] = [
    [0.2, 0.4],
    [
      [0.1, 0.2],
      [0.1, 0.2],
      [0.1, 0.2],
    ],
  ];
  const everything = {
    ...{
      size: [60, 70],
      color: ['gold', 'white'],
      rotation: some,
      intensity: [1, 2],
      aspect: [1, 2],
      tumble: 9,
      flicker: {},
    },
    ...{
      facing: vector,
      turn: vector,
      pivot: vector,
      scroll: vector,
      blend: some,
      ramp: Array(16).fill('white'),
    },
    ...{
      erosion: { amount: [0, 0.1] },
      light: { direction: vector, ambient: some },
      soft: { distance: some, floor: [-99, -90], camera: 1e-3 },
    },
  };
  const shapes = ['glow', 'disc', 'square', 'star', 'ring', 'smoke', 'triangle', 'heart', 'bubble'];
  const pick = [...shapes, ...Array(55).fill(images.quarters)];
  const strip = { sprite: images.quarters, tile: 30 };
  test.each([
    ['a pick', { sprite: { pick }, stretch: some }],
    [
      'a flipbook',
      { sprite: images.quarters, flipbook: { columns: 2, smooth: true, randomStart: true }, stretch: some },
    ],
    ['a mesh', { sprite: { pick }, mesh: { type: 'cone', rim: 0.5, feather: 0.1 } }],
    ['a trail', { sprite: 'none', trail: strip }],
    ['a ribbon', { sprite: 'none', ribbon: strip }],
  ])('as %s', async (_, look) => {
    const page = await openStage({ camera: { type: 'perspective', distance: 300 } }, { files });
    const effect = effectOf(
      { ...everything, ...look },
      { colliders: [{ type: 'plane', center: [0, -99, 0] }] },
      { count: 6, speed: 300 },
    );
    expect((await show(page, effect, { seconds: 0.1 })).count()).toBeGreaterThan(100);
  });
});

test('a large burst on the GPU is born with what its formulas look up', async () => {
  const page = await openStage({ simulate: 'gpu' }, { files });
  const birth = ['position = 50 * params.bands[3] * sample(images.quarters, 0.75).rgb'];
  const picture = await show(page, effectOf({ size: 4 }, { birth }, { count: 20_000 }));
  expectNear(picture.bounds(), { x: 100, y: 40, width: 4 });
  expect(await page.evaluate(() => stage.stats.gpuBytes)).toBeGreaterThan(0);
});

test("a ribbon's pixels know their place on it", async () => {
  const look = { sprite: 'none', size: 40, ribbon: { sprite: 'square' }, color: { formula: 'rgb(uv, 0)' } };
  const picture = await show(
    await openStage({}, { files }),
    effectOf(look, { birth: ['position.y = 50 - 25 * index'] }, { count: 5 }),
  );
  expect(picture.at(100, 55)[1] - picture.at(100, 105)[1]).toBeCloseTo(128, -1);
  expect(Math.abs(picture.at(90, 80)[0] - picture.at(110, 80)[0])).toBeCloseTo(128, -1);
});

test('a week on, waves in a formula for each pixel still move smoothly', async () => {
  const page = await openStage({}, { files });
  await show(page, painted('rgb(fract(2 * (uv.x + 0.5 * time)), 0, 0)', {}, { life: undefined }));
  await page.evaluate(() => {
    fx.timeScale = 16;
    for (let step = 0; step < 37_800; step++) stage.world.step(1);
    fx.timeScale = 1;
  });
  const levels = [];
  for (let frame = 0; frame < 5; frame++) levels.push((await advance(page, 1 / 60)).at(60, 80)[0]);
  expectNear(
    levels.slice(2).map((level, i) => (level - levels[i + 1] + 255) % 255),
    [4, 4, 4],
    1,
  );
});

test('images, lists and distortion come back after a lost context', async () => {
  const page = await openStage({}, { files });
  const effect = painted('sample(images.quarters, uv) * params.bands[4 * uv.x]', { distortion: [0.1, 0, 0] });
  const before = await show(page, effect);
  await page.evaluate(async () => {
    const loser = stage.canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (type) =>
      new Promise((resolve) => stage.canvas.addEventListener(type, () => setTimeout(resolve)));
    await Promise.all([heard('webglcontextlost'), loser.loseContext()]);
    await Promise.all([heard('webglcontextrestored'), loser.restoreContext()]);
  });
  expect(before.count()).toBeGreaterThan(5000);
  expect((await advance(page, 0.02)).difference(before)).toBe(0);
});

test('an image that does not load is named, whether or not anyone waits for it', async () => {
  const page = await openStage({}, { files: { '/broken.png': 'no picture' } });
  const effect = {
    ...painted('sample(images.quarters, uv)'),
    images: { quarters: { image: '/broken.png' } },
  };
  const refusal = await page.evaluate(
    (effect) => stage.world.load(effect).catch(({ code, path }) => ({ code, path })),
    effect,
  );
  expect(refusal).toEqual({ code: 'load-failed', path: 'images.quarters' });
  const reported = await page.evaluate(
    (effect) =>
      new Promise((resolve) => {
        void createStage(new OffscreenCanvas(9, 9), { onError: ({ path }) => resolve(path) }).then((other) =>
          other.play(effect),
        );
      }),
    effect,
  );
  expect(reported).toBe('images.quarters');
});

test('a world with no stage loads its images too', async () => {
  const page = await openStage({}, { files });
  const position = await page.evaluate(
    async (effect) => {
      const world = await (await import('/dist/index.js')).createWorld();
      await world.load(effect);
      world.play(effect);
      world.step(0.01);
      return world.read()[0].position;
    },
    effectOf({}, { birth: ['position = sample(images.quarters, 0.75).rgb'] }),
  );
  expect(position).toEqual([0, 1, 0]);
});
