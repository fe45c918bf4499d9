// tests/browser/import runs three.quarks itself. Here is what it cannot save or show.
import { importEffect } from 'sparkfield/import';
import { constant, emitter, pixelsOf, png, quarks, rangeOf, started, warned } from './support.js';

const subEmitter = (uuid) => ({ type: 'EmitSubParticleSystem', subParticleSystem: uuid, mode: 0 });

const painted = (url) =>
  quarks([emitter('a', { material: 'm' })], {
    materials: [{ uuid: 'm', type: 'MeshBasicMaterial', map: 't', blending: 2, transparent: true }],
    textures: [{ uuid: 't', image: 'i' }],
    images: [{ uuid: 'i', url }],
  });

test('units stay as they are, and the view holds the particles', async () => {
  const file = quarks([emitter('a', {}, { position: [1, 2, 3] })]);
  const { format, warnings, effect, after } = await started(file, { pixelsPerUnit: 50 });
  expect([format, warnings]).toEqual(['quarks', []]);
  const particles = after(8);
  expect(particles).toHaveLength(50);
  expect(particles[0]).toMatchObject({ position: [1, 2, expect.any(Number)], velocity: [0, 0, 2] });
  const { center, size } = effect.view;
  for (const z of rangeOf(particles.map(({ position }) => position[2])))
    expect(Math.abs(z - center[2])).toBeLessThan(size[2] / 2);
});

test('a texture is embedded in the file, or comes with it', async () => {
  const lookOf = ({ effect }) => effect.particles['a particle'].look;
  const inside = lookOf(await importEffect(painted(`data:image/png;base64,${png(4, 2).toString('base64')}`)));
  expect([pixelsOf(inside.sprite).width, inside.blend]).toEqual([4, 'add']);
  const file = painted('art/dot.png');
  expect((await importEffect(file)).warnings).toEqual([expect.objectContaining({ picture: 'art/dot.png' })]);
  expect(lookOf(await importEffect(file, { pictures: { 'dot.png': png(4, 2) } }))).toEqual(inside);
});

test("particles are born on a mesh's surface", async () => {
  const shape = { type: 'mesh_surface', geometry: 'g' };
  const file = quarks([emitter('a', { shape, startSpeed: constant(0) })], {
    geometries: [{ uuid: 'g', type: 'BoxGeometry', width: 2, height: 4, depth: 6 }],
  });
  const particles = (await started(file)).after(4);
  expect(particles).toHaveLength(40);
  for (const { position } of particles)
    expect(Math.max(...position.map((at, axis) => Math.abs(at) / (axis + 1)))).toBeCloseTo(1, 2);
});

test("babylon.quarks' delay, box and velocity over life carry over", async () => {
  const behaviors = [{ type: 'VelocityOverLife', linearY: constant(10), space: 'world' }];
  const shape = { type: 'box', width: 4, height: 0, depth: 0 };
  const settings = { shape, behaviors, startDelay: constant(1), startSpeed: constant(0) };
  const { warnings, after } = await started(quarks([emitter('a', settings)]));
  expect([warnings, after(0.9)]).toEqual([[], []]);
  const places = after(3.1).map(({ position }) => position);
  const [left, right] = rangeOf(places.map(([x]) => x));
  expect([left > -2, left < -1, right > 1, right < 2]).toEqual([true, true, true, true]);
  expect(Math.abs(rangeOf(places.map(([, y]) => y))[1] - 29.5)).toBeLessThan(1);
});

test("babylon.quarks' radial speed leads away from the middle of its orbits", async () => {
  const behaviors = [{ type: 'VelocityOverLife', radial: constant(5), orbitalOffset: [-3, -4, 0] }];
  const settings = {
    behaviors,
    startSpeed: constant(0),
    emissionOverTime: constant(0),
    emissionBursts: [{ count: 1 }],
  };
  const { warnings, after } = await started(quarks([emitter('a', settings, { position: [1, 0, 0] })]));
  expect([warnings, after(0.5)[0].position]).toEqual([[], [2.5, 2, 0].map((at) => expect.closeTo(at, 0.8))]);
});

test('a prefab starts a system at its time, and clears it at the end', async () => {
  const animationData = [{ type: 'ps', targetUUID: 'a', startTime: 1, duration: 2 }];
  const { after } = await started({
    object: { type: 'QuarksPrefab', animationData, children: [emitter('a')] },
  });
  expect([0.9, 1.1, 1.1].map((seconds) => after(seconds).length)).toEqual([0, 10, 0]);
});

test('what is missing, unknown or circular is named', async () => {
  const file = quarks([
    emitter('a', { material: 'lost', behaviors: [{ type: 'Novelty' }, subEmitter('b')], novelty: 1 }),
    emitter('b', { behaviors: [subEmitter('b'), subEmitter('lost')] }),
    { type: 'Mesh' },
  ]);
  expect((await warned(file)).sort()).toEqual(
    [
      ...['[0].ps.behaviors[0]', '[0].ps.material', '[0].ps.novelty'],
      ...['[1].ps.behaviors[0]', '[1].ps.behaviors[1]', '[2].type'],
    ].map((path) => `object.children${path}`),
  );
});

test('a system with too many behaviours is refused', async () => {
  const behaviors = Array(65).fill({ type: 'OrbitOverLife', orbitSpeed: constant(1) });
  await expect(importEffect(quarks([emitter('a', { behaviors })]))).rejects.toThrow('64 behaviours');
});

test('forty emitters all play, and sub-emitters that double at each level are refused', async () => {
  const many = Array.from({ length: 40 }, (_, i) => emitter('a', {}, { uuid: `${i}` }));
  expect((await started(quarks(many))).after(1)).toHaveLength(400);
  const chain = many.map((_, i) =>
    emitter(`${i}`, { behaviors: [subEmitter(`${i + 1}`), subEmitter(`${i + 1}`)] }),
  );
  await expect(importEffect(quarks(chain))).rejects.toMatchObject({ code: 'limit-exceeded' });
});
