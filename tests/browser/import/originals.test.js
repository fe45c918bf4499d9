// Each file runs in its own engine beside its import. tests/bench/import/differences.js has the tolerances.
import { importEffect } from 'sparkfield/import';
import { installOriginals, pageOptions, sideBySide } from '../../bench/import/side-by-side.js';
import { withStandIns } from '../../bench/import/stand-ins.js';
import { openPage } from '../harness/index.js';

beforeAll(installOriginals, 300_000);

async function expectAlike(page, engine, config, runs = 4) {
  const { effect, warnings } = await importEffect(config);
  expect(warnings.filter(({ picture }) => picture === undefined)).toEqual([]);
  const { differences } = await sideBySide(page, engine, config, effect, { runs, enough: 1e9 });
  expect(differences).toEqual([]);
}

const moving = { enable: true, speed: 5 };

/** Version 4 has the colour in `paint`. */
const dots = (engine, particles, rest) => ({
  background: { color: '#000000' },
  particles: {
    ...(engine === '4'
      ? { paint: { fill: { color: { value: '#ffa000' } } } }
      : { color: { value: '#ffa000' } }),
    ...{
      number: { value: 120 },
      size: { value: { min: 4, max: 10 } },
      opacity: { value: 0.7 },
      move: moving,
    },
    ...particles,
  },
  ...rest,
});

const following = (generator, options) => ({ ...moving, path: { enable: true, generator, options } });
const hovering = (mode, settings) => ({
  interactivity: { events: { onHover: { enable: true, mode } }, modes: { [mode]: settings } },
});
const none = { number: { value: 0 } };
const middle = { x: 50, y: 50 };

const mask =
  '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="400"><path d="M0 0h600v400z"/></svg>';

test.each([
  [
    '4',
    'links, and dots that wrap',
    { links: { enable: true, color: '#ffffff' }, move: { ...moving, direction: 'right' } },
  ],
  [
    '4',
    'linked triangles',
    {
      links: { enable: true, color: '#ffffff', triangles: { enable: true, color: '#ff0000', opacity: 0.1 } },
    },
  ],
  ['4', 'collisions that bounce', { collisions: { enable: true } }],
  ['2', 'collisions that absorb', { collisions: { enable: true, mode: 'absorb' } }],
  ['2', 'collisions that destroy', { collisions: { enable: true, mode: 'destroy' } }],
  ['4', 'an absorber', {}, { absorbers: { position: { x: 30, y: 50 }, size: { value: 40, density: 20 } } }],
  ['4', 'a zigzag path', { move: { ...moving, path: { enable: true, generator: 'zigZagPathGenerator' } } }],
  ['2', 'a polygon mask', {}, { polygon: { enable: true, type: 'inside', data: mask } }],
  [
    '4',
    'a responsive size',
    {},
    { responsive: [{ maxWidth: 2000, options: { particles: { size: { value: 20 } } } }] },
  ],
  ['4', 'a trail', { number: { value: 30 }, effect: { type: 'trail', options: { trail: { length: 20 } } } }],
  [
    '4',
    'a trail that leaves before its dot comes back',
    {
      number: { value: 25 },
      move: { ...moving, speed: 40 },
      effect: { type: 'trail', options: { trail: { length: 40 } } },
    },
  ],
  [
    '4',
    'a smeared canvas',
    { number: { value: 30 } },
    { trail: { enable: true, length: 20, fill: { color: '#141414' } } },
  ],
  ['2', 'links', { size: { value: 1 }, links: { enable: true, color: '#ffffff', opacity: 0.3 } }],
  ['2', 'hearts', { shape: { type: 'heart' } }],
  ['4', 'a GIF', { shape: { type: 'gif', options: { gif: { src: 'dot.gif' } } } }],
  [
    '4',
    'squares that roll and tilt',
    {
      shape: { type: 'square' },
      roll: { enable: true, mode: 'both' },
      tilt: { enable: true, value: { min: 0, max: 360 } },
    },
  ],
  [
    '4',
    'an SVG path that bounces',
    {
      move: {
        ...following('svgPathGenerator', {
          path: { data: ['M0 0H600V500z'], size: { width: 600, height: 500 } },
        }),
        outModes: 'bounce',
      },
    },
  ],
  [
    '4',
    'explosions that set each other off',
    {
      number: { value: 60 },
      collisions: { enable: true, mode: 'destroy' },
      destroy: { mode: 'explode', explode: { maxSizeFactor: 8 } },
      move: { ...moving, outModes: 'bounce' },
    },
  ],
  ['4', 'a pointer that destroys', { number: { value: 1000 } }, hovering('destroy', { distance: 20 })],
  [
    '2',
    'pieces of those that a density has no room for',
    {
      number: { value: 80, density: { enable: true } },
      destroy: {
        mode: 'split',
        split: { particles: { destroy: { mode: 'none' }, life: { count: 1, duration: { value: 1 } } } },
      },
    },
  ],
  [
    '2',
    'pieces of pieces, at a floor',
    {
      ...none,
      bounce: { vertical: { value: 0.5 } },
      destroy: { mode: 'split', split: { count: 2, factor: { value: 1.5 }, rate: { value: 2 } } },
      move: { ...moving, gravity: { enable: true }, outModes: { default: 'bounce', bottom: 'split' } },
    },
    { emitters: { position: middle, rate: { quantity: 30, delay: 10 } } },
  ],
  [
    '4',
    "an emitter's spells",
    { ...none, size: { value: 3 } },
    {
      emitters: { position: middle, rate: { quantity: 8, delay: 0 }, life: { duration: 0.1, delay: 0.03 } },
    },
  ],
  [
    '2',
    "the timer of a pointer's trail",
    { ...none, move: { ...moving, speed: 1 } },
    hovering('trail', { delay: 1, quantity: 30 }),
  ],
  [
    '2',
    'an infection',
    { number: { value: 300 }, move: { ...moving, speed: 20 } },
    { infection: { enable: true, infections: 10, stages: [{ color: '#000080', rate: 0.2 }] } },
  ],
])('tsParticles %s: %s', async (engine, _, particles, rest = {}) => {
  const file = withStandIns(JSON.stringify(dots(engine, particles, rest)));
  await expectAlike(await openPage(pageOptions), engine, file);
});

test('particles.js: links, and a pointer that repels', async () => {
  await expectAlike(await openPage(pageOptions), 'particles.js', {
    particles: { number: { value: 80 }, size: { value: 6 }, line_linked: { distance: 120, opacity: 0.5 } },
    interactivity: { detect_on: 'window', events: { onhover: { mode: 'repulse' } } },
  });
});

// Each run has a field of its own.
test.each(['perlinNoise', 'fractalNoise'])('tsParticles 4: a path of %s', async (generator) => {
  const file = dots('4', {
    number: { value: 40 },
    move: following(generator, { size: 64 }),
    rotate: { path: true },
  });
  await expectAlike(await openPage(pageOptions), '4', file, 12);
});

test.each([
  ...[
    'links',
    'triangles',
    'snow',
    'stars',
    'bubbles',
    'fire',
    'confetti',
    'fireworks',
    'hyperspace',
    'seaAnemone',
  ].map((preset) => [preset, '3', 4]),
  // Each run has its emitter at a place of its own.
  ['fountain', '3', 12],
  // Its own bundle lacks the plugin that ends the lives that its options give.
  ['firefly', '2', 8],
])('the preset %s', async (preset, engine, runs) => {
  await expectAlike(await openPage(pageOptions), engine, { preset }, runs);
});

test.each([
  ...['sphere', 'hemisphere', 'circle', 'donut', 'rectangle', 'grid', 'nested emitters'],
  ...['bursts, curves and gradients', 'forces', 'orbits and noise', 'values by speed'],
  ...['a sub-emitter at death', 'a sub-emitter from birth'],
  ...['a flipbook', 'upright and added', 'flat', 'streaks', 'trails', 'meshes'],
])('three.quarks: %s', async (name) => {
  const page = await openPage(pageOptions);
  const file = await page.evaluate(
    async (name) => (await import('/tests/browser/import/quarks-scenes.js')).saved(name),
    name,
  );
  await expectAlike(page, 'quarks', JSON.parse(file));
});

test.each(['added light', 'in local space', 'streaks', 'trails', 'meshes'])(
  'babylon.quarks: %s',
  async (name) => {
    const page = await openPage(pageOptions);
    const file = await page.evaluate(
      async (name) => (await import('/tests/browser/import/babylon-scenes.js')).saved(name),
      name,
    );
    await expectAlike(page, 'babylon.quarks', JSON.parse(file));
  },
);
