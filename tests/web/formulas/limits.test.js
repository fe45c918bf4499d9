import { effectOf, open, openAlone, run, times } from '../world/support.js';
import { mistakeIn } from './support.js';

const f = (formula) => ({ formula });
const sized = (text, dot) => effectOf({ dot: { look: { size: f(text) }, ...dot } });
const nest = (opening, inner, closing, depth) => opening.repeat(depth) + inner + closing.repeat(depth);
const named = (count, value) => Object.fromEntries(times(count, (k) => [`v${k}`, value(k)]));
const noises = (count) => times(count, (k) => `noise(position+${k})`).join('+');

test.each([
  ['characters', (n) => sized('1'.padEnd(n)), 4096, 'look.size.formula', /4,?096/],
  ['brackets', (n) => sized(nest('(', 'age', ')', n)), 64, 'look.size', /nest at most 64 deep/],
  ['calls', (n) => sized(nest('abs(', 'age', ')', n)), 64, 'look.size', /nest at most 64 deep/],
  ['signs', (n) => sized(nest('-', 'age', '', n)), 64, 'look.size', /nest at most 64 deep/],
  ['powers', (n) => sized(nest('1**', 'age', '', n)), 64, 'look.size', /nest at most 64 deep/],
  ['choices', (n) => sized(nest('age>1?1:', 'age', '', n)), 64, 'look.size', /nest at most 64 deep/],
  ['variables', (n) => sized('1', { variables: named(n, () => 1) }), 32, 'variables', /32/],
  ['assignments', (n) => sized('1', { step: times(n, () => 'spin += 1') }), 64, 'step', /64/],
])('%s play up to their limit, and are refused past it', async (_, effectWith, limit, field, message) => {
  const world = await open();
  world.play(effectWith(limit));
  expect(run(world, 0.1).read()).toHaveLength(1);
  expect(mistakeIn(world, effectWith(limit + 1))).toEqual({
    code: 'limit-exceeded',
    path: `particles.dot.${field}`,
    message: expect.stringMatching(message),
  });
});

test('a formula of too many operations is refused where it passes the limit', async () => {
  const world = await open();
  world.play(sized(noises(100)));
  expect(run(world, 0.1).read()).toHaveLength(1);
  expect(mistakeIn(world, sized(noises(200)))).toMatchObject({
    code: 'limit-exceeded',
    message: expect.stringMatching(/size: column [23]\d\d\d: a formula may take at most 20000 operations/),
  });
});

test('an effect of too many operations is refused at the first type that passes the limit', async () => {
  const step = times(8, () => `position.x = ${noises(100)}`);
  const effect = effectOf(named(256, () => ({ step })));
  expect(mistakeIn(await open(), effect)).toEqual({
    code: 'limit-exceeded',
    path: expect.stringMatching(/^particles\.v\d\.step/),
    message: expect.stringContaining('the formulas of an effect may take at most 500000 operations'),
  });
});

/** The longest run of zeros in the first 384 KB of a new engine's memory is the unused part of its stack. */
function findStack(bytes) {
  let longest = { start: 0, end: 0 };
  for (let [start, end] = [0, 0]; end < 384 * 1024; end++) {
    if (bytes[end]) start = end + 1;
    else if (end - start > longest.end - longest.start) longest = { start, end };
  }
  return longest;
}

test('the deepest nesting leaves a quarter of the 256 KB stack untouched', async () => {
  const world = await openAlone();
  world.play(sized('1'));
  const memory = () => new Uint8Array(world.batches()[0].attributes.position.data.buffer);
  const stack = findStack(memory());
  expect(stack.end - stack.start).toBeNear(252 * 1024, 12 * 1024);

  // Each variable reads the next from as deep in a value and in a formula as it can, through every operator.
  const deep = (inner) => nest('true||true&&true==1<1+1*abs(', inner, ')?1:0', 64);
  const wrapped = (value) => times(7, () => 0).reduce((inner) => ({ pick: [inner] }), value);
  const variables = named(32, (k) => wrapped(f(deep(k < 31 ? `v${k + 1}` : 'spin'))));
  const look = { size: f('v0'), spin: wrapped(f(deep('index'))) };
  world.play(effectOf({ dot: { life: wrapped(f(deep('v0'))), variables, look } }));
  expect(
    run(world, 0.1)
      .read()
      .map(({ size }) => size),
  ).toEqual([1, 1]);
  const untouched = memory().subarray(stack.start).findIndex(Boolean);
  expect(untouched).toBeGreaterThan(64 * 1024);
});
