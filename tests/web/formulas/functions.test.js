// Each function against a reference in double precision, over its range.
import { readFileSync } from 'node:fs';
import { rgb } from 'culori';
import { add, dot, length, mean, minus, scale, times } from '../world/support.js';
import { evaluate, valueOf } from './support.js';

const { abs, floor, fround, max, min, PI, sqrt } = Math;

const between = (low, high) => (share) => low + (high - low) * share;
const decades = (low, high) => (share) => 10 ** between(low, high)(share);
const eitherSign = (range) => (share) => (share < 0.5 ? -range(2 * share) : range(2 * share - 1));
const some = between(-10, 10);
const halves = (share) => floor(80 * share - 40) / 4;
/** Rows that fill the ranges evenly, from the ends of the first. */
const rowsOver = (ranges, count = 4000) =>
  times(count, (i) => ranges.map((range, k) => fround(range(k ? (i * sqrt(k + 1)) % 1 : i / (count - 1)))));

const clamp = (x, low, high) => min(max(x, low), high);
const fade = (t) => t * t * (3 - 2 * t);
const unit = (v) => scale(v, 1 / length(v));
const other = [0.6, 0, -0.8];
const n = 'vec3(0.6, 0, -0.8)';
const cross = ([a, b, c], [d, e, f]) => [b * f - c * e, c * d - a * f, a * e - b * d];
function refract(i, ratio) {
  const k = 1 - ratio ** 2 * (1 - dot(i, other) ** 2);
  return minus(scale(i, ratio), scale(other, ratio * dot(i, other) + sqrt(k)));
}
const hsl = (h, s, l) => (({ r, g, b }) => [r, g, b])(rgb({ mode: 'hsl', h, s, l }));
const space = [some, some, some];
const share = between(0, 1);

/** The formula, its reference, the ranges of x, y and z, and its error: of the result, or of 1 if that is more. */
const table = [
  ['x + y', (x, y) => fround(x + y), [some, some], 0],
  ['x - y', (x, y) => fround(x - y), [some, some], 0],
  ['x * y', (x, y) => fround(x * y), [some, some], 0],
  ['x / y', (x, y) => fround(x / y), [some, eitherSign(decades(-3, 3))], 0],
  ['x % y', (x, y) => x % y, [(s) => floor(2e6 * s - 1e6), eitherSign((s) => 1 + floor(99 * s))], 0],
  // As in GLSL, these wrap to 0 when x / y rounds up to a whole number, so the rows keep off that edge.
  ['x % y', (x, y) => x % y, [some, eitherSign(between(0.13, 3))], 1e-6],
  ['mod(x, y)', (x, y) => x - y * floor(x / y), [some, eitherSign(between(0.13, 3))], 1e-6],
  ['x ** 2', (x) => fround(x * x), [some], 0],
  ['x ** 3', (x) => x ** 3, [some], 2e-7],
  ['x ** y', Math.pow, [decades(-2, 2), between(-3, 3)], 2e-6],
  ['pow(x, y)', Math.pow, [decades(-2, 2), between(-3, 3)], 2e-6],
  ['pow(x, y)', Math.pow, [eitherSign(between(0.1, 10)), (s) => floor(11 * s - 5)], 2e-6],
  ['radians(x)', (x) => (x * PI) / 180, [between(-720, 720)], 2e-7],
  ['degrees(x)', (x) => (x * 180) / PI, [some], 2e-7],
  ['sin(x)', Math.sin, [between(-2 * PI, 2 * PI)], 1e-6],
  ['cos(x)', Math.cos, [between(-2 * PI, 2 * PI)], 1e-6],
  ['sin(x)', Math.sin, [between(-1000, 1000)], 2e-4],
  ['cos(x)', Math.cos, [between(-1000, 1000)], 2e-4],
  ['tan(x)', Math.tan, [between(-1.5, 1.5)], 5e-6],
  ['asin(x)', Math.asin, [between(-1, 1)], 5e-7],
  ['acos(x)', Math.acos, [between(-1, 1)], 5e-7],
  ['atan(x)', Math.atan, [eitherSign(decades(-6, 12))], 5e-7],
  ['atan(x, y)', Math.atan2, [some, some], 5e-7],
  ['atan2(x, y)', Math.atan2, [eitherSign(decades(-9, 9)), eitherSign(decades(-9, 9))], 5e-7],
  ['sinh(x)', Math.sinh, [between(-14, 14)], 2e-6],
  ['cosh(x)', Math.cosh, [between(-14, 14)], 2e-6],
  ['tanh(x)', Math.tanh, [eitherSign(decades(-4, 4))], 5e-7],
  ['asinh(x)', Math.asinh, [eitherSign(decades(-6, 12))], 5e-7],
  ['acosh(x)', Math.acosh, [(s) => 1 + decades(-7, 12)(s)], 5e-7],
  ['atanh(x)', Math.atanh, [between(-0.9999, 0.9999)], 5e-7],
  ['exp(x)', Math.exp, [between(-100, 13)], 2e-6],
  ['exp2(x)', (x) => 2 ** x, [between(-140, 19)], 2e-7],
  ['exp2(x)', (x) => 2 ** x, [(s) => floor(between(-125, 19)(s))], 0],
  ['exp(x) / y / y / y / y', (x, y) => Math.exp(x) / y ** 4, [between(78, 88), () => 2 ** 28], 1e-5],
  ['log(x)', Math.log, [decades(-37, 12)], 2e-7],
  ['log2(x)', Math.log2, [decades(-37, 12)], 2e-7],
  ['log2(x)', Math.log2, [between(0.4, 2.5)], 2e-7],
  ['sqrt(x)', (x) => fround(sqrt(x)), [decades(-12, 12)], 0],
  ['inversesqrt(x)', (x) => 1 / sqrt(x), [decades(-11, 11)], 2e-7],
  ...['abs', 'sign', 'floor', 'ceil', 'trunc', 'round'].flatMap((name) => [
    [`${name}(x)`, Math[name], [halves], 0],
    [`${name}(x)`, Math[name], [eitherSign(decades(-9, 6))], 0],
  ]),
  ['roundEven(x)', (x) => (abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x)), [halves], 0],
  ['fract(x)', (x) => fround(x - floor(x)), [some], 0],
  ['min(x, y)', min, [some, some], 0],
  ['max(x, y)', max, [some, some], 0],
  ['clamp(x, y, z)', clamp, [some, between(-5, 0), between(0, 5)], 0],
  ['mix(x, y, z)', (x, y, z) => x + (y - x) * z, [share, share, between(-1, 2)], 2e-7],
  ['step(x, y)', (edge, x) => Number(x >= edge), [halves, halves], 0],
  ['smoothstep(x, y, z)', (x, y, z) => fade(clamp((z - x) / (y - x), 0, 1)), space, 5e-7],
  ['length(position)', Math.hypot, space, 2e-7],
  ['length(vec2(x, y)) + length(z)', (x, y, z) => Math.hypot(x, y) + abs(z), space, 2e-7],
  [`distance(position, ${n})`, (...v) => length(minus(v, other)), space, 2e-7],
  [`dot(position, ${n})`, (...v) => dot(v, other), space, 1e-6],
  [`cross(position, ${n})`, (...v) => cross(v, other), space, 1e-6],
  ['normalize(position)', (...v) => unit(v), space, 2e-7],
  [`faceforward(position, position, ${n})`, (...v) => scale(v, dot(v, other) < 0 ? 1 : -1), space, 0],
  [`reflect(position, ${n})`, (...v) => add(v, scale(other, -2 * dot(v, other))), space, 3e-6],
  [`refract(normalize(position), ${n}, 0.75)`, (...v) => refract(unit(v), 0.75), space, 5e-7],
  ['rgb(z, position.yx).rgb', (x, y, z) => [z, y, x], space, 0],
  ['hsl(x, y, z).rgb', hsl, [between(-360, 720), share, share], 3e-6],
];

test.each(table)('%s', async (formula, reference, ranges, bound) => {
  const rows = rowsOver(ranges);
  let worst = { error: 0 };
  (await evaluate(formula, rows)).forEach((got, i) => {
    [reference(...rows[i])].flat().forEach((wanted, part) => {
      const error = abs(got[part] - wanted) / max(1, abs(wanted));
      if (!(error <= worst.error)) worst = { error, row: rows[i], got, wanted };
    });
  });
  expect(worst.error <= bound ? 'within' : worst).toBe('within');
});

test('each error that the manual states is one that the table holds', () => {
  const stated = [
    ...readFileSync('docs/formula-reference.md', 'utf8').matchAll(/^\| (`.*`) +\|.*\| (\de-\d) +\|$/gm),
  ];
  const held = table.map(([formula, , , bound]) => [formula.split('(')[0], bound]);
  expect(stated.length).toBeGreaterThan(10);
  for (const [, names, bound] of stated) {
    for (const name of names.match(/\w+/g)) expect(held).toContainEqual([name, Number(bound)]);
  }
});

test('the table and the same-bits scene call every function', () => {
  const source = readFileSync('native/format/formula_functions.cpp', 'utf8');
  const functions = [...source.matchAll(/^ {4}\{"(\w+)"/gm)].map(([, name]) => name);
  const missing = (text) => functions.filter((name) => !new RegExp(`\\b${name}\\(`).test(text));
  expect(functions.length).toBeGreaterThan(45);
  expect(missing(table.map(([formula]) => formula).join())).toEqual(['noise', 'curl']);
  expect(missing(readFileSync('tests/same-bits/scene.json', 'utf8'))).toEqual([]);
});

test('noise is smooth and fills -1 to 1, and curl has a mean length of 1', async () => {
  const rows = rowsOver(space);
  const got = await evaluate('vec3(noise(position), noise(position + 0.001), length(curl(position)))', rows);
  const values = got.map(([value]) => value);
  expect([min(...values), mean(values), max(...values)]).toBeNear([-0.93, 0, 0.93], 0.07);
  expect(max(...got.map(([here, beside]) => abs(here - beside)))).toBeLessThan(0.01);
  expect(mean(got.map((row) => row[2]))).toBeNear(1, 0.06);
  expect(
    await valueOf('noise(x) - noise(vec3(x, 0, 0)) + noise(vec2(x, y)) - noise(vec3(x, y, 0))', 0.3, 0.4),
  ).toBeNear(0, 1e-7);
});

test('the ends of each range are as in JavaScript', async () => {
  const [nan, inf] = ['(x / x)', '(1 / x)'];
  const sort = (v) => (Number.isNaN(v) ? 1001 : v === Infinity ? 1002 : v === -Infinity ? 1003 : v);
  const ends = { [nan]: NaN, [inf]: Infinity, [`-${inf}`]: -Infinity, x: 0, 1: 1, '-1': -1, 2: 2, '-2': -2 };
  const names =
    'sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp log log2 sqrt abs sign floor ceil trunc round';
  const sorted = (v) => `${v} != ${v} ? 1001 : ${v} == ${inf} ? 1002 : ${v} == -${inf} ? 1003 : ${v}`;
  const wrong = [];
  const check = async (call, wanted) => {
    const got = await valueOf(sorted(call), 0);
    if (!(abs(got - sort(wanted)) < 1e-5)) wrong.push(`${call} is ${got}, not ${wanted}`);
  };
  for (const [text, value] of Object.entries(ends)) {
    for (const name of names.split(' ')) await check(`${name}(${text})`, Math[name](value));
    for (const [second, y] of Object.entries(ends)) {
      await check(`pow(${text}, ${second})`, value ** y);
      if (Number.isFinite(value) || Number.isFinite(y))
        await check(`atan2(${text}, ${second})`, Math.atan2(value, y));
    }
  }
  expect(wrong).toEqual([]);
});
