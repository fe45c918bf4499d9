// Parameters that are lists of colours or of sprites.
import { parseEffect } from 'sparkfield';
import * as presets from 'sparkfield/presets';
import { emitting, mean, open, refusal, run } from './support.js';

const hex = ({ color }) =>
  color
    .slice(0, 3)
    .map((c) =>
      Math.round(c * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('');
const tally = (particles) =>
  particles.reduce((counts, p) => ({ ...counts, [hex(p)]: (counts[hex(p)] ?? 0) + 1 }), {});
const colorsOf = (world) => Object.keys(tally(run(world, 0.1).read())).sort();
const dots = (params, look = { color: { param: 'tint' } }) => emitting({ count: 3000 }, { look }, params);

test.each([['red'], [{ default: 'red' }], [{ colors: ['red', 'black'] }], [{ colors: [] }]])(
  'a colour declared as %j takes a list, in even shares',
  async (tint) => {
    const world = await open();
    world.play(dots({ tint }), { params: { tint: ['#f00', 'lime', 'blue'] } });
    const counts = tally(run(world, 0.1).read());
    expect(Object.keys(counts).sort()).toEqual(['0000ff', '00ff00', 'ff0000']);
    expect(Object.values(counts)).toBeNear([1000, 1000, 1000], 100);
  },
);

test('a declared list is the default, takes one colour too, and is multiplied by `times`', async () => {
  const effect = dots(
    { tint: { colors: ['yellow', 'aqua'] } },
    { color: { param: 'tint', times: 'magenta' } },
  );
  const world = await open();
  world.play(effect);
  expect(colorsOf(world)).toEqual(['0000ff', 'ff0000']);
  world.clear();
  world.play(effect, { params: { tint: 'white' } });
  expect(colorsOf(world)).toEqual(['ff00ff']);
});

test('an empty list gives the very bits of `otherwise`', async () => {
  const otherwise = {
    overLife: [
      [0, 'red'],
      [1, ['blue', 'white']],
    ],
  };
  const [listed, plain] = [await open(), await open()];
  listed.play(dots({ tint: { colors: [] } }, { color: { param: 'tint', times: 'black', otherwise } }));
  plain.play(dots({}, { color: otherwise }));
  expect(run(listed, 1).read()).toEqual(run(plain, 1).read());
});

test('colours change while it plays, within the number that it began with', async () => {
  const world = await open();
  const fx = world.play(dots({ tint: 'red' }), { params: { tint: ['red', 'lime', 'blue'] } });
  fx.set({ tint: ['white', 'black'] });
  expect(colorsOf(world)).toEqual(['000000', 'ffffff']);
  expect(() => fx.set({ tint: ['red', 'red', 'red', 'red'] })).toThrow(/than this play began with \(3\)/);
  fx.set({ tint: 'aqua' });
  expect(colorsOf(world)).toEqual(['00ffff']);
});

test('plays with equally many colours share a batch', async () => {
  const world = await open();
  for (const tint of [
    ['red', 'lime'],
    ['blue', 'white'],
  ])
    world.play(dots({ tint: 'red' }), { params: { tint } });
  expect(colorsOf(world)).toHaveLength(4);
  expect(world.batches()).toHaveLength(1);
});

test('bad lists are named', async () => {
  const world = await open();
  const effect = dots(
    { tint: 'red', size: 1, kinds: { sprites: ['star'] } },
    { color: { param: 'tint' }, sprite: { param: 'kinds' } },
  );
  const given = (params) => refusal(() => world.play(effect, { params }));
  expect(given({ tint: ['red', 'bleu'] })).toBe('invalid-argument params.tint[1]');
  expect(given({ tint: [] })).toBe('invalid-argument params.tint');
  expect(given({ tint: Array(25).fill('red') })).toBe('invalid-argument params.tint');
  expect(given({ size: ['red'] })).toBe('invalid-argument params.size');
  expect(given({ kinds: 'star' })).toBe('invalid-argument params.kinds');
  expect(given({ kinds: ['disc', 'sqare'] })).toBe('invalid-effect params.kinds[1]');
  expect(given({ kinds: ['🎉', '🇫🇷', { text: 'A' }, { polygon: 5 }] })).toBe('accepted');
  expect(refusal(() => world.play(effect).set({ kinds: ['disc'] }))).toBe('invalid-argument params.kinds');
  expect(refusal(() => world.play(effect).set({ kinds: ['star'] }))).toBe('accepted');
  expect(() => parseEffect(JSON.stringify(dots({ tint: { sprites: [] } })))).toThrow(
    /expected a color parameter, got a sprite/,
  );
});

describe('confetti', () => {
  test('takes the colours of a brand, all of it', async () => {
    const world = await open();
    world.play(presets.confetti, { params: { colors: ['#635bff', '#00d4ff'] } });
    expect(colorsOf(world)).toEqual(['00d4ff', '635bff']);
    expect(world.count).toBe(160);
  });

  test('throws sprites in place of paper', async () => {
    const world = await open();
    world.play(presets.confetti, { params: { sprites: ['🎉'], count: 30 } });
    expect(run(world, 0.1).counts()).toMatchObject({ paper: 0, dot: 0, strip: 0, piece: 30 });
  });

  test('is shot at an angle from both sides of the view', async () => {
    const world = await open();
    world.view = { center: [0, 0, 0], size: [40, 20, 0] };
    world.play(presets.confetti, { params: { angle: 60, apart: 1, spread: 0 } });
    const particles = run(world, 0.001, 0.001).read();
    for (const side of [-1, 1]) {
      const own = particles.filter(({ position }) => position[0] * side > 19.9);
      expect(own).toHaveLength(80);
      expect(mean(own.map(({ velocity: [x, y] }) => Math.atan2(y, -side * x)))).toBeCloseTo(Math.PI / 3, 2);
    }
  });
});
