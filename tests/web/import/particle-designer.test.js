import { gzipSync } from 'node:zlib';
import { importEffect } from 'sparkfield/import';
import { designerEngine } from '../../bench/import/designer.js';
import { differencesOf } from '../../bench/import/differences.js';
import { ourEngine } from '../../bench/import/ours.js';
import { FRAMES, watch } from '../../bench/import/sampling.js';
import { open, run } from '../world/support.js';
import { design, pex, pixelsOf, plist, png, warned } from './support.js';

async function differences(original, imported = original) {
  let state = 1;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const effort = { runs: 20, enough: 3000 };
  const theirs = await watch(FRAMES.game, designerEngine(original, random), effort);
  const ours = await watch(FRAMES.game, ourEngine((await importEffect(imported)).effect), effort);
  return differencesOf(FRAMES.game, theirs, ours, ['speed', 'nearness']);
}

const modes = {
  gravity: design,
  'radial and tangential acceleration': { ...design, radialAcceleration: -80, tangentialAcceleration: 60 },
  radius: { ...design, emitterType: 1, maxRadius: 150, minRadius: 20, rotatePerSecond: 50 },
};

describe.each(Object.entries({ plist, pex }))('a .%s', (format, write) => {
  test.each(Object.entries(modes))('follows the equations of %s', async (_, fields) => {
    expect((await importEffect(write(fields))).format).toBe(format);
    expect(await warned(write(fields))).toEqual([]);
    expect(await differences(write(fields))).toEqual([]);
  });
});

test('the comparison notices y the wrong way up', async () => {
  expect(await differences(plist(design), pex(design))).toContainEqual(expect.stringContaining('mean y'));
});

describe('when the emitter moves after the last birth', () => {
  async function shift(file) {
    const { effect } = await importEffect(file, { pixelsPerUnit: 1 });
    const middles = [];
    for (const x of [0, 500]) {
      const world = await open();
      const play = world.play(effect);
      run(world, 0.5);
      play.moveTo([x, 0, 0]);
      const all = run(world, 0.5).read();
      middles.push(all.reduce((sum, { position }) => sum + position[0], 0) / all.length);
    }
    return middles[1] - middles[0];
  }

  test.each(Object.entries(modes))(
    'particles of a .plist stay, in %s mode, unless grouped',
    async (_, fields) => {
      expect(await shift(plist({ ...fields, duration: 0.3 }))).toBeCloseTo(0, 1);
      expect(await shift(plist({ ...fields, duration: 0.3, positionType: 2 }))).toBeCloseTo(500, 1);
    },
  );

  test('those of a .pex follow it in radius mode alone', async () => {
    const shifts = [];
    for (const fields of Object.values(modes)) shifts.push(await shift(pex({ ...fields, duration: 0.3 })));
    expect(shifts).toBeNear([0, 0, 500], 0.05);
  });
});

test.each([
  ['maxParticles', { maxParticles: 0 }],
  ['particleLifespan', { particleLifespan: 0, particleLifespanVariance: 0 }],
  ['duration', { maxParticles: 1, duration: 0.5 }],
])('an effect that its %s leaves empty says so', async (path, fields) => {
  expect(await warned(plist({ ...design, ...fields }))).toEqual([path]);
});

/** Two by one pixels of RGBA, little-endian and not compressed. */
function tiff() {
  const fields = { 256: 2, 257: 1, 258: 8, 259: 1, 262: 2, 273: 8, 277: 4, 278: 1, 279: 8 };
  const file = Buffer.alloc(22 + 12 * 9);
  file.write('II*\0\x10\0\0\0\xff\0\0\xff\0\xff\0\xff\x09\0', 'latin1');
  Object.entries(fields).forEach(([tag, value], i) => {
    [tag, 3, 1, 0, value].forEach((part, j) => file.writeUInt16LE(Number(part), 18 + 12 * i + 2 * j));
  });
  return file;
}

const embedding = (bytes) => plist({ ...design, textureImageData: bytes.toString('base64') });

test.each([
  ['PNG', png(2, 1), [255, 0, 0, 255, 255, 0, 0, 255]],
  ['TIFF', tiff(), [255, 0, 0, 255, 0, 255, 0, 255]],
])('an embedded, gzipped %s becomes the sprite', async (_, bytes, pixels) => {
  const { effect, warnings } = await importEffect(embedding(gzipSync(bytes)));
  expect(warnings).toEqual([]);
  expect([...pixelsOf(effect.particles.particle.look.sprite).data]).toEqual(pixels);
});

test('a corrupt picture is a warning, and the rest imports', async () => {
  const { effect, warnings } = await importEffect(embedding(gzipSync(png(8, 8)).subarray(0, 40)));
  expect(warnings).toEqual([
    { path: 'textureImageData', picture: '', message: expect.stringContaining('corrupt') },
  ]);
  expect(effect).toEqual((await importEffect(plist(design))).effect);
});

test('a picture that inflates past the limit is refused', async () => {
  await expect(importEffect(embedding(gzipSync(Buffer.alloc(2 ** 25))))).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});

test('blend factors with no match are named', async () => {
  expect(await warned(plist({ ...design, blendFuncSource: 775, blendFuncDestination: 769 }))).toEqual([
    'blendFuncSource',
  ]);
});
