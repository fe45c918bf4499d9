// What formulas look up on the CPU: images, and lists of numbers.
import { emitting, open } from '../world/support.js';
import { mistakeIn } from './support.js';

const images = {
  quarters: {
    colors: [
      ['red', 'lime'],
      ['blue', '#fff0'],
    ],
  },
};
const params = { gain: 2, bands: { numbers: [10, 20, 30] }, more: { numbers: [7, 8] } };
const effectOf = (dot, emitter = { count: 1 }) => ({ ...emitting(emitter, dot, params), images });
const near = (numbers) => numbers.map((number) => expect.closeTo(number, 2));

async function valueOf(formula) {
  const world = await open();
  world.play(effectOf({ birth: [`position = ${formula}`] }));
  world.step(0.01);
  return world.read()[0].position;
}

test.each([
  ['the top left', 'vec2(0.25, 0.75)', [1, 0, 0]],
  ['the bottom left, as y is up', 'vec2(0.25, 0.25)', [0, 0, 1]],
  ['between two pixels', 'vec2(0.5, 0.75)', [0.5, 0.5, 0]],
  ['the near edge', 'vec2(0, 1)', [1, 0, 0]],
  ['the far edge', 'vec2(1, 1)', [0, 1, 0]],
  ['a repeat', 'vec2(-3.25, 7.75)', [0, 1, 0]],
  ['beside a clear pixel, which lends no colour', 'vec2(0.5, 0.25)', [0, 0, 1]],
  ['no place at all', 'vec2(0 / 0, 1 / 0)', [1, 0, 0]],
])('an image at %s', async (_, uv, color) => {
  expect(await valueOf(`sample(images.quarters, ${uv}).rgb`)).toEqual(near(color));
});

test('an image has alpha, and steers particles as a flow map', async () => {
  expect(await valueOf('sample(images["quarters"], vec2(0.5, 0.25)).a')).toEqual(near([0.5, 0.5, 0.5]));
  const world = await open();
  const acceleration = { formula: 'sample(images.quarters, position.xy).rgb' };
  const birth = ['position = vec3(0.1 + 0.7 * index, 0.8, 0)'];
  world.play(effectOf({ birth, forces: [{ type: 'field', acceleration }] }, { count: 2 }));
  world.step(0.1);
  expect(world.read().map(({ velocity }) => velocity)).toEqual([near([0.1, 0, 0]), near([0, 0.1, 0])]);
});

test.each([
  ['params.bands[1]', 20],
  ['params.bands[1.99]', 20],
  ['params.bands[-4]', 10],
  ['params.bands[1e9]', 30],
  ['params.bands[0 / 0]', 10],
  ['params.more[params.gain - 1]', 8],
  ['params.bands.length', 3],
])('%s is %d', async (formula, value) => expect((await valueOf(formula))[0]).toBe(value));

test('each play has its own numbers, which take any array and go back at a restore', async () => {
  const world = await open();
  const effect = effectOf({ look: { size: { formula: 'params.bands[index] * params.gain' } } }, { count: 3 });
  const sizes = () => world.read().map(({ size }) => size);
  const first = world.play(effect);
  world.step(0.01);
  const second = world.play(effect, { params: { bands: [1, 2, 3] } });
  world.step(0.01);
  expect(sizes()).toEqual([20, 40, 60, 2, 4, 6]);

  const snapshot = world.snapshot();
  first.set({ bands: Uint8Array.of(4, 5, 6) });
  second.set({ gain: 1, bands: Float64Array.of(7, 8, 9) });
  expect(sizes()).toEqual([8, 10, 12, 7, 8, 9]);
  world.restore(snapshot);
  expect(sizes()).toEqual([20, 40, 60, 2, 4, 6]);
});

test.each([
  [{ bands: [1, 2] }, 'params.bands'],
  [{ bands: 3 }, 'params.bands'],
  [{ bands: new DataView(new ArrayBuffer(3)) }, 'params.bands'],
  [{ bands: Float32Array.of(1, NaN, 3) }, 'params.bands[1]'],
  [{ bands: [1, 2, 3], more: [1, '2'] }, 'params.more[1]'],
  [{ bands: [1, 2, 3], gain: 'loud' }, 'params.gain'],
])('%o is refused whole', async (values, path) => {
  const world = await open();
  const fx = world.play(effectOf({ look: { size: { formula: 'params.bands[0]' } } }));
  world.step(0.01);
  expect(() => fx.set(values)).toThrow(expect.objectContaining({ code: 'invalid-argument', path }));
  expect(world.read()[0].size).toBe(10);
});

test.each([
  ['sample(images.quarter, 0).r', 'did you mean "quarters"?'],
  ['sample(quarters, 0).r', 'expected an image, as in sample(images.clouds, uv)'],
  ['sample(images.quarters, position).r', 'expected a pair, got a vector'],
  ['images.quarters', '"images" is only for sample()'],
  ['params.bands', '"bands" is a list; take an entry'],
  ['params.bands[position]', 'expected a number, got a vector'],
  ['uv.x', '"uv" has no meaning here: there is no pixel'],
])('as a size, %s is a mistake', async (formula, message) => {
  expect(mistakeIn(await open(), effectOf({ look: { size: { formula } } }))).toEqual({
    code: 'invalid-effect',
    path: 'particles.dot.look.size',
    message: expect.stringContaining(message),
  });
});

test('lists and images keep to their forms and limits', async () => {
  const world = await open();
  const refusal = (more, dot = {}) => mistakeIn(world, { ...effectOf(dot), ...more });
  const list = { numbers: Array(600).fill(0) };
  expect(refusal({ params: { a: list, b: list } })).toMatchObject({ code: 'limit-exceeded', path: 'params' });
  expect(refusal({}, { life: { param: 'bands' } }).message).toContain('"params.bands[0]"');
  expect(refusal({ images: { a: { colors: [['red', 'red'], ['red']] } } }).path).toBe('images.a.colors[1]');
});

test('with no canvas, a file is missed only if particles read it', async () => {
  const world = await open();
  const load = (dot) => world.load({ ...effectOf(dot), images: { a: { image: 'a.png' } } });
  await load({ look: { color: { formula: 'sample(images.a, uv)' } } });
  await expect(load({ birth: ['position = sample(images.a, 0).rgb'] })).rejects.toMatchObject({
    code: 'no-canvas',
    path: 'images.a',
  });
});
