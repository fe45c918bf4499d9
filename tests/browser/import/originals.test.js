// Each file runs in its own engine beside its import. tests/bench/import/differences.js has the tolerances.
import { importEffect } from 'sparkfield/import';
import { pageOptions, sideBySide } from '../../bench/import/side-by-side.js';
import { installPeers } from '../../bench/peers/install.js';
import { openPage } from '../harness/index.js';

beforeAll(() => installPeers('tests/bench/import'), 300_000);

async function expectAlike(page, engine, config) {
  const { effect, warnings } = await importEffect(config);
  expect(warnings).toEqual([]);
  const { differences } = await sideBySide(page, engine, config, effect, { runs: 4, enough: 0 });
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
])('tsParticles %s: %s', async (engine, _, particles, rest = {}) => {
  await expectAlike(await openPage(pageOptions), engine, dots(engine, particles, rest));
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
