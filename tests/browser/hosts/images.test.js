// A host's textures as the images of formulas.
/* global app */
import { draw, emitting, expectNear, openApp, pixiApp, quarters, threeApp } from './support.js';

const colors = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [192, 128, 64],
];
const images = { map: { texture: 'map' } };
const square = { sprite: 'square', size: 60 };
const byPixel = {
  ...emitting({ count: 1 }, { look: { ...square, color: { formula: 'sample(images.map, uv)' } } }),
  images,
};
const byParticle = {
  ...emitting(
    { count: 4 },
    {
      birth: ['position = vec3(30 * mod(index, 2) - 15, 15 - 30 * floor(index / 2), 0)'],
      look: { ...square, size: 20, color: { formula: 'sample(images.map, position.xy / 60 + 0.5)' } },
    },
  ),
  images,
};
const quartersOf = (picture) =>
  [
    [85, 65],
    [115, 65],
    [85, 95],
    [115, 95],
  ].flatMap((at) => picture.at(...at).slice(0, 3));

const inThree = (colorSpace) => `${threeApp()}
  app.map = Object.assign(new THREE.CanvasTexture((${quarters})()), { colorSpace: THREE.${colorSpace} });
  particles.textures = { map: app.map };`;
const inPixi = `${pixiApp()}
  particles.position.set(100, 80);
  particles.textures = { map: PIXI.Texture.from((${quarters})()) };`;

function play(effect) {
  app.particles.world.clear();
  app.particles.play(effect);
  app.particles.update(0.05);
}

test.each([
  ['three.js, as colours', inThree('SRGBColorSpace')],
  ['three.js, as data', inThree('NoColorSpace')],
  ['Pixi', inPixi],
])('pixels and particles read what a texture holds in %s', async (_, source) => {
  const page = await openApp(source);
  for (const effect of [byPixel, byParticle])
    expectNear(quartersOf(await draw(page, play, effect)), colors.flat());
});

test('particles follow a texture that three.js updates, and are told of one that they cannot read', async () => {
  const page = await openApp(inThree('SRGBColorSpace'));
  await draw(page, play, byParticle);
  const cleared = await draw(page, () => {
    app.map.image.getContext('2d').fillRect(0, 0, 16, 16);
    app.map.needsUpdate = true;
  });
  expectNear(quartersOf(cleared), Array(4).fill(colors[3]).flat());

  await draw(page, () => {
    const map = new app.THREE.DataTexture(
      Float32Array.of(1, 0, 0, 1),
      1,
      1,
      app.THREE.RGBAFormat,
      app.THREE.FloatType,
    );
    app.particles.textures = { map: Object.assign(map, { needsUpdate: true }) };
  });
  expect(page.takeErrors()).toEqual([
    expect.stringContaining('images.map.texture: Only a formula for each pixel'),
  ]);
});

test("a look with several textures leaves three.js's own units as they were", async () => {
  const page = await openApp(inThree('SRGBColorSpace'));
  const look = {
    ...square,
    size: 10,
    color: { formula: 'sample(images.a, uv) * sample(images.b, uv) * params.k[uv.x]' },
  };
  const grey = { colors: [['gray']] };
  const effect = {
    ...emitting({ count: 1 }, { look }),
    images: { a: grey, b: grey },
    params: { k: { numbers: [1] } },
  };
  const before = await draw(
    page,
    () =>
      void app.addPlane(
        { map: app.map, alphaMap: app.map.clone(), aoMap: app.map.clone(), transparent: true },
        60,
        0,
        0,
      ),
  );
  await draw(page, play, effect);
  const after = await draw(page);
  expectNear(after.at(100, 80).slice(0, 3), [64, 64, 64]);
  expect(before.count()).toBeGreaterThan(300);
  expect(after.difference(before)).toBe(100);
});
