import fc from 'fast-check';
import { evaluate, valueOf } from './support.js';

const rows = [
  [2, 3, 5],
  [7, -2, 2],
  [-4, -4, 1],
  [1, 8, -3],
];

test('operators bind as they do in JavaScript', async () => {
  // No brackets are added, so the text means whatever precedence makes of it.
  const chain = (part, marks) =>
    fc
      .tuple(part, fc.array(fc.tuple(fc.constantFrom(...marks), part), { maxLength: 3 }))
      .map((parts) => parts.flat(2).join(' '));
  const atom = fc.constantFrom(
    'x',
    'y',
    'z',
    '-x',
    '+y',
    '- -z',
    '2',
    '3',
    '8',
    'x ** 2',
    'y ** 3',
    '(x - y)',
  );
  const sum = chain(chain(atom, ['*', '*', '% 7 *', '/ 4 *']), ['+', '-']).filter(
    (text) => text.split('*').length < 9,
  );
  const comparison = fc
    .tuple(sum, fc.constantFrom('<', '<=', '>', '>='), sum)
    .map((parts) => parts.join(' '));
  const equality = fc
    .tuple(sum, fc.constantFrom('==', '!=', '===', '!=='), sum)
    .map((parts) => parts.join(' '));
  const negation = comparison.map((text) => `!(${text})`);
  const truth = chain(fc.oneof(chain(fc.oneof(comparison, negation), ['==', '!=']), equality), ['&&', '||']);
  const choice = fc
    .tuple(truth, sum, truth, sum, sum)
    .map(([p, a, q, b, c]) => `${p} ? ${a} : ${q} ? ${b} : ${c}`);

  for (const text of fc.sample(fc.oneof(sum, choice), { seed: 1, numRuns: 150 })) {
    const wanted = rows.map(
      (row) => Math.max(-1e6, Math.min(1e6, new Function('x', 'y', 'z', `return ${text}`)(...row))) + 0,
    );
    expect([text, (await evaluate(text, rows)).map(([value]) => value + 0)]).toEqual([text, wanted]);
  }
});

test.each([
  ['2 ** 3 ** 2', 512],
  ['2 ** -1', 0.5],
  ['-2 ** 2', -4],
  ['x ** 2 ** 2', 16],
  ['12 / 3 / 2', 2],
  ['.5 + 5. + 1e2 + 25E-2 + 1.e+1', 115.75],
  ['0.000000000000000000001e21 + 100000000000000000000000e-23', 2],
  ['\t1 +\r\n 2 ', 3],
  ['true && !false ? PI : 0', Math.fround(Math.PI)],
  ['x > 1 ? x > 5 ? 1 : 2 : 3', 2],
])('%j is %d', async (text, value) => expect(await valueOf(text, 2)).toBe(value));

test.each([
  ['position.zxy', [5, 2, 3]],
  ['position.yy.x', [3, 3, 3]],
  ['1 + position * position.zzx', [11, 16, 11]],
  ['vec3(position.yx, 9)', [3, 2, 9]],
  ['vec3(vec2(7), 1)', [7, 7, 1]],
  ['x > 1 ? 4 : position', [4, 4, 4]],
  ['x > 9 ? 4 : -position', [-2, -3, -5]],
  ['max(position, 3)', [3, 3, 5]],
  ['rgb(0.5).abg', [1, 0.5, 0.5]],
  ['mix(rgb(0, 0, 0, 0), params.tint, 0.5).rga', [0.5, 0, 0.5]],
  ['params.aim.zyx * params["two words"] + params[\'aim\']', [7, 6, 5]],
])('%s is %j', async (text, value) => {
  const params = { tint: '#ff0000', aim: [1, 2, 3], 'two words': 2 };
  expect(await evaluate(text, rows.slice(0, 1), params)).toEqual([value]);
});
