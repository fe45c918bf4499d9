import { importEffect } from 'sparkfield/import';
import { length, mean, sorted } from '../world/support.js';
import { pixelsOf, pixi, png, rangeOf, started, warned } from './support.js';

const oldest = (particles) => particles.reduce((a, b) => (b.age > a.age ? b : a));
const list = (from, to) => ({
  list: [
    { time: 0, value: from },
    { time: 1, value: to },
  ],
});

test('one angle, clockwise with y down, is both heading and rotation', async () => {
  const { format, after } = await started(
    pixi({ moveSpeedStatic: { min: 100, max: 100 }, rotationStatic: { min: 30, max: 30 } }),
  );
  expect(format).toBe('pixi');
  const particles = after(1);
  expect(Math.abs(particles.length - 100)).toBeLessThanOrEqual(1);
  const { velocity, rotation } = oldest(particles);
  expect(velocity).toEqual([expect.closeTo(86.6, 1), expect.closeTo(-50, 1), 0]);
  expect(rotation).toBeCloseTo(-30, 1);
});

test('speed, scale, colour and alpha follow their curves', async () => {
  const file = pixi({
    moveSpeed: { speed: list(200, 0) },
    scale: { scale: list(1, 3) },
    color: { color: list('ff0000', '0000ff') },
    alpha: { alpha: list(1, 0) },
    textureSingle: { texture: 'dot.png' },
  });
  const { after, warnings } = await started(file, { pictures: { 'dot.png': png(10, 10) } });
  expect(warnings).toEqual([]);
  const { age, position, size, color } = oldest(after(1));
  expect(Math.abs(position[0] - (200 * age - 50 * age ** 2))).toBeLessThan(2);
  expect(size).toBeCloseTo(10 + 10 * age, 1);
  expect(color).toEqual([1 - age / 2, 0, age / 2, 1 - age / 2].map((part) => expect.closeTo(part, 1)));
});

test('a circle is filled evenly in radius, and a burst has its spokes', async () => {
  const data = { x: 0, y: 0, radius: 100, innerRadius: 0 };
  const circle = await started(pixi({ spawnShape: { type: 'torus', data } }, { particlesPerWave: 10 }));
  expect(mean(circle.after(0.9).map(({ position }) => length(position)))).toBeCloseTo(50, -0.8);

  const burst = await started(
    pixi(
      { spawnBurst: { start: 0, spacing: 90, distance: 10 } },
      { particlesPerWave: 4, frequency: 0.5, emitterLifetime: 0.7 },
    ),
  );
  const spokes = burst.after(0.6).map(({ position: [x, y] }) => Math.round(x + 2 * y) + 0);
  expect(sorted([...new Set(spokes)])).toEqual([-20, -10, 10, 20]);
});

test('no more than maxParticles are alive', async () => {
  const { after } = await started(pixi({}, { maxParticles: 40 }));
  expect([after(1).length, after(4).length]).toEqual([40, 40]);
});

test("in the editor's files an acceleration turns the speed curve off", async () => {
  const { format, after } = await started({
    lifetime: { min: 2, max: 2 },
    frequency: 0.1,
    speed: { start: 100, end: 0 },
    acceleration: { x: 0, y: 50 },
    maxSpeed: null,
    spawnType: 'rect',
    spawnRect: { x: 0, y: 0, w: 0, h: 0 },
  });
  expect(format).toBe('pixi-editor');
  const { age, velocity } = oldest(after(1));
  expect(velocity).toEqual([expect.closeTo(100, 1), expect.closeTo(-50 * age, 1), 0]);
});

test("in the editor's files a spin wins over turning along the path", async () => {
  const falling = {
    lifetime: { min: 2, max: 2 },
    frequency: 5,
    speed: { start: 50 },
    acceleration: { y: 50 },
  };
  const rotation = async (fields) => (await started({ ...falling, ...fields })).after(1)[0].rotation;
  expect(await rotation({})).toBeCloseTo(-45, 1);
  expect(await rotation({ rotationSpeed: { min: 120, max: 120 } })).toBeCloseTo(-120, 1);
});

describe('a picture is drawn smaller by its resolution', () => {
  const sheet = (scale) =>
    Buffer.from(
      JSON.stringify({ frames: { a: { frame: { w: 12, h: 12 } } }, meta: { image: 's.png', scale } }),
    );

  test.each([
    ["a sheet's scale", ['a'], { 's.json': sheet('2'), 's.png': png(12, 12) }, 6, [12]],
    ["a sheet's name, before its scale", ['a'], { 's@3x.json': sheet(1), 's.png': png(12, 12) }, 4, [12]],
    ['its name', ['a@0.5x.png'], { 'a@0.5x.png': png(12, 12) }, 24, [12]],
    ['each of a pick', ['a@2x.png', 'b.png'], { 'a@2x.png': png(12, 12), 'b.png': png(8, 8) }, 8, [16, 8]],
  ])('by %s', async (_, textures, pictures, size, widths) => {
    const { effect, warnings } = await started(pixi({ textureRandom: { textures } }), { pictures });
    const { look } = effect.particles.particle;
    expect([warnings, look.size]).toEqual([[], size]);
    expect((look.sprite.pick ?? [look.sprite]).map((option) => pixelsOf(option).width)).toEqual(widths);
  });
});

test('a path is arithmetic, and any other text of it stays out of the effect', async () => {
  const along = (path) => pixi({ movePath: { path, speed: list(100, 100) } });
  const { after } = await started(along('x * 0.5'));
  const [low, high] = rangeOf(after(1).map(({ position: [x, y] }) => y + x / 2));
  expect(Math.max(-low, high)).toBeLessThan(1);

  const odd = along('x + secret(1)');
  expect(await warned(odd)).toEqual(['behaviors[0].config.path']);
  expect(JSON.stringify((await importEffect(odd)).effect)).not.toContain('secret');
});

test('frames become a flipbook, cut from a sprite sheet', async () => {
  const frame = (x) => ({ frame: { x, y: 0, w: 4, h: 4 }, sourceSize: { w: 4, h: 4 } });
  const sheet = { frames: { a: frame(0), b: frame(4) }, meta: { image: 'sheet.png' } };
  const { effect, warnings } = await importEffect(
    pixi({ animatedSingle: { anim: { framerate: 10, loop: true, textures: ['a', 'b'] } } }),
    { pictures: { 'sheet.json': Buffer.from(JSON.stringify(sheet)), 'sheet.png': png(8, 4) } },
  );
  expect(warnings).toEqual([]);
  const { flipbook, sprite } = effect.particles.particle.look;
  expect(flipbook).toMatchObject({ columns: 2, frames: 2, fps: 10 });
  expect(pixelsOf(sprite)).toMatchObject({ width: 8, height: 4 });
});

test('what is not carried over is named', async () => {
  const file = pixi({ wind: { power: 2 }, blendMode: { blendMode: 'overlay' } }, { novelty: 3 });
  expect((await warned(file)).sort()).toEqual(['behaviors[0]', 'behaviors[1].config.blendMode', 'novelty']);
});
