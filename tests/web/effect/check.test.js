import { createWorld, SparkfieldError } from 'sparkfield';
import { errorOf, sample, withField } from './samples.js';

let world;
beforeAll(async () => (world = await createWorld({ seed: 1, capacity: 1000 })));
afterEach(() => world.clear());
afterAll(() => world.dispose());

const refusal = (effect) => errorOf(() => world.play(effect));
const star = 'particles.star';
const size = `${star}.look.size`;
const stream = 'particles.launcher.emit.0';
const burst = 'particles.rocket.emit.0';
const nested = (depth) => (depth > 1 ? { pick: [nested(depth - 1)] } : 1);
const many = (length, item) => Array.from({ length }, () => item);
const manyNamed = (length, item) =>
  Object.fromEntries(many(length, item).map((value, i) => [`n${i}`, value]));
const written = (path) => path.replace(/\.(\d+)/g, '[$1]');

// The field, its bad value, what the message says, and the rest of the path if the fault lies deeper.
test.each([
  ['start', 'luncher', /did you mean "launcher"/],
  ['start', 'toString', /no particle type named "toString".*there are: launcher, rocket, star/],
  ['start', undefined, /needs this field/],
  ['version', 0, /expected the number 1, got 0/],
  ['particles', [], /an object of named entries/],
  ['particles.__proto__', {}, /reserved/],
  ['particles.constructor', {}, /reserved/],
  ['params.flow.max', -1, /0 \("min"\) or more/],
  ['view.size', [0, 0, 0], /some width/],
  [`${star}.lfie`, 1, /did you mean "life"/],
  [`${star}.look.colour`, 'red', /did you mean "color"/],
  [`${star}.look`, null, /expected a look \(an object\), got null/],
  [`${star}.life`, 0, /from 0.000001 to 1000000, got 0/],
  [`${star}.life`, NaN, /got NaN/],
  [`${star}.life`, Infinity, /got Infinity/],
  [`${star}.life`, 1e39, /got 1e\+39/],
  [`${star}.life`, () => 1, /got a function/],
  [`${star}.life`, new Map(), /plain data/],
  [`${star}.life`, [2, 1], /reversed: expected \[1, 2\]/],
  [`${star}.life`, [1, 2, 3], /a range: \[min, max\], got an array of 3/],
  [`${star}.life`, { overLife: [[0, 1]] }, /read once/],
  [`${star}.life`, { param: 'flwo' }, /did you mean "flow"/, '.param'],
  [`${star}.life`, { param: 'tint' }, /expected a number parameter, got a color/, '.param'],
  [`${star}.tags`, ['a', 'a'], /named twice/, '[1]'],
  [`${star}.look.color`, 'oragne', /did you mean "orange"/],
  [`${star}.look.color`, 0.5, /expected a CSS colour/],
  [`${star}.look.color`, { param: 'aim' }, /got a vector/, '.param'],
  [`${star}.look.flipbook`, { columns: 2 }, /needs a sprite/],
  [`${star}.look.sprite`, { img: 'a.png' }, /\{ image \}/],
  [size, { overLife: [] }, /an array of 1 to 64, got an array of 0/, '.overLife'],
  [
    size,
    {
      overLife: [
        [0.5, 1],
        [0.2, 1],
      ],
    },
    /in order/,
    '.overLife[1]',
  ],
  [size, { overLife: [[0, 1], 2] }, /\[time, value\]/, '.overLife[1]'],
  [size, { overLife: [[0, -1]] }, /got -1/, '.overLife[0][1]'],
  [size, { pick: [1], times: -1 }, /got -1/, '.times'],
  [`${star}.colliders.0.normal`, [0, 0, 1e-60], /zero length/],
  [`${star}.colliders.0.type`, undefined, /needs a type: plane, sphere, box/],
  [`${star}.colliders.0.radius`, 1, /the plane collider has no field "radius"/],
  [`${stream}.rate`, -1, /from 0 to/],
  [`${stream}.duration`, 0, /got 0/],
  [`${stream}.every`, 1, /a stream has no field "every"/],
  [`${stream}.particle`, 'rockets', /did you mean "rocket"/],
  [`${stream}.shape`, 'cone', /such as \{ "type": "sphere" \}/],
  [
    `${stream}.shape`,
    { type: 'points', points: many(2, [0, 0, 0]), colors: ['red'] },
    /2 colours/,
    '.colors',
  ],
  [`${burst}.delay`, 1, /only a burst on birth/],
])('refuses %s = %p', (path, value, message, deeper = '') => {
  const error = refusal(withField(path, value));
  expect(error).toBeInstanceOf(SparkfieldError);
  expect(error).toMatchObject({ code: 'invalid-effect', path: written(path) + deeper });
  expect(error.message).toMatch(message);
  expect(world.count).toBe(0);
});

test.each([
  [size, nested(8), nested(9)],
  [size, { pick: many(64, 1) }, { pick: many(65, 1) }],
  [size, { overLife: many(64, [0, 1]) }, { overLife: many(65, [0, 1]) }],
  [`${star}.forces`, many(32, { type: 'drag' }), many(33, { type: 'drag' })],
  [`${star}.colliders`, many(32, { type: 'box' }), many(33, { type: 'box' })],
  [
    'particles.rocket.emit',
    many(16, { particle: 'star', count: 1 }),
    many(17, { particle: 'star', count: 1 }),
  ],
  ['particles', { launcher: {}, ...manyNamed(255, {}) }, { launcher: {}, ...manyNamed(256, {}) }],
  ['params', { ...sample().params, ...manyNamed(61, 1) }, { ...sample().params, ...manyNamed(62, 1) }],
  [`${stream}.shape`, ...[1e5, 1e5 + 1].map((n) => ({ type: 'points', points: many(n, [0, 0, 0]) }))],
])('plays %s at its limit and refuses one more', (path, atLimit, past) => {
  expect(refusal(withField(path, atLimit))).toBeUndefined();
  expect(refusal(withField(path, past))).toMatchObject({
    code: 'limit-exceeded',
    path: expect.stringContaining(written(path)),
  });
});

test('a newer version is named as such, whatever else it holds', () => {
  expect(refusal({ version: 2, novelty: true })).toMatchObject({
    code: 'unsupported-version',
    path: 'version',
  });
});

test('a loop of emission needs generations on one of its types', () => {
  const loop = () => withField(`${star}.emit`, [{ particle: 'rocket', count: 1 }]);
  expect(refusal(loop()).message).toMatch(/"rocket" emits "star" emits "rocket"/);
  expect(refusal(withField('particles.launcher.generations', 3, loop())).path).toBe(
    'particles.rocket.generations',
  );
  expect(refusal(withField(`${star}.generations`, 3, loop()))).toBeUndefined();
});

test('cyclic, deep and exponentially shared objects are refused', () => {
  const cycle = { pick: [] };
  cycle.pick.push(cycle);
  expect(refusal(withField(size, cycle))).toMatchObject({
    path: `${size}.pick[0]`,
    message: expect.stringMatching(/itself/),
  });
  let [deep, shared] = [1, 1];
  for (let i = 0; i < 1e5; i++) deep = [deep];
  for (let i = 0; i < 7; i++) shared = { pick: many(64, shared) };
  for (const value of [deep, shared, new Array(2 ** 31)])
    expect(refusal(withField(size, value)).code).toBe('limit-exceeded');
});

test('odd names are quoted in a path, and digits alone are no name', () => {
  expect(refusal(withField('particles.big star', { life: -1 })).path).toBe('particles["big star"].life');
  expect(refusal(withField('particles.7', {})).message).toMatch(/not digits alone/);
});

test('undefined fields count as absent, and the effect is left as it was', () => {
  const effect = { ...sample(), name: undefined };
  expect(refusal(effect)).toBeUndefined();
  expect(effect).toStrictEqual({ ...sample(), name: undefined });
});
