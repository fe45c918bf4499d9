import { effectOf, emitting, open, run } from '../world/support.js';
import { mistakeIn } from './support.js';

const f = (formula) => ({ formula });
const params = { power: 1, tint: '#ff0000' };

async function expectMistake(dot, field, column, problem, emitter) {
  const world = await open();
  const path = emitter ? `particles.source.emit[0].${field}` : `particles.dot.${field}`;
  expect(mistakeIn(world, emitting({ count: 1, ...emitter }, dot, params))).toEqual({
    code: 'invalid-effect',
    path,
    message: expect.stringContaining(`${path}: column ${column}: ${problem}`),
  });
  expect(world.count).toBe(0);
}

test.each([
  ['1 + postion.x', 5, 'there is no name "postion"; did you mean "position"?'],
  ['Age', 1, 'there is no name "Age"; did you mean "age"?'],
  ['vel.x', 1, 'there is no name "vel"; did you mean "velocity"?'],
  ['2 * pi', 5, 'there is no name "pi"; did you mean "PI"?'],
  ['größe + fues', 9, 'there is no name "fues"; did you mean "fuse"?'],
  ['power', 1, 'there is no name "power"; did you mean "params.power"?'],
  ['wobble', 1, 'there is no name "wobble"; declare it under "variables"'],
  ['sin', 1, 'there is no name "sin"; it is a function, so call it with ()'],
  ['along', 1, 'there is no name "along"; it is a function, so call it with ()'],
  ['meen(age)', 1, 'there is no function "meen"; did you mean "mean"?'],
  ['Math.sin(age)', 1, 'there is no name "Math"; write functions alone'],
  ['params.powr', 8, 'there is no parameter "powr"; did you mean "power"?'],
  ['params["other"]', 8, 'there is no parameter "other"; declare it under "params"'],
  ['params + 1', 8, 'expected ".", got "+"'],
  ['params[1]', 8, 'expected the name of a parameter, got "1"'],
  ['sqr(2)', 1, 'there is no function "sqr"; did you mean "sqrt"?'],
  ['lerp(1, 2, age)', 1, 'there is no function "lerp"; did you mean "mix"?'],
  ['rand()', 1, 'there is no function "rand"; did you mean "random"?'],
  ['wobble(1)', 1, 'there is no function "wobble"; they have GLSL\'s names'],
  ['1 + clamp(age)', 5, 'expected clamp(x, low, high), got 1 argument'],
  ['sin()', 1, 'expected sin(x), got 0 arguments'],
  ['vec3(position, position).x', 1, 'expected vec3(x, y, z), got 6 numbers'],
  ['hsl(1).r', 1, 'expected hsl(hue, saturation, lightness, alpha?), got 1 number'],
  ['random(1, 2)', 1, 'expected random() or random(k); for a range, write mix(low, high, random())'],
  ['random(position)', 1, 'expected a number, got a vector'],
  ['position', 1, 'expected a number, got a vector; take a part such as .x, or its length()'],
  ['params.tint', 1, 'expected a number, got a colour; take a part such as .r'],
  ['age > 1', 1, 'expected a number, got a truth value; choose with it'],
  ['2 * (age > 1)', 3, 'expected a number, got a truth value'],
  ['0 < age < 1 ? 1 : 0', 9, 'expected a number, got a truth value'],
  ['age ? 1 : 0', 1, 'expected a truth value, got a number; compare two numbers'],
  ['position < 1 ? 1 : 0', 10, 'expected a number, got a vector'],
  ['(position + params.tint).x', 11, 'expected a vector, got a colour; take parts such as .rgb'],
  ['(position.xy + position).x', 14, 'expected a pair, got a vector; make one with vec2()'],
  ['position.w', 10, 'a vector has no part "w"; take some of xyz'],
  ['position.xy.z', 13, 'a pair has no part "z"; take some of xy'],
  ['age.x', 5, 'a number has no part "x"'],
  ['age ^ 2', 5, 'expected an operator or the end of the formula, got "^"; a power is written **'],
  ['age = 2', 5, 'expected an operator or the end of the formula, got "="; a comparison is written =='],
  ['2 age', 3, 'expected an operator or the end of the formula, got "age"'],
  ['1 @ #', 3, 'expected an operator or the end of the formula, got "@"'],
  ['(1 + 2', 7, 'expected ")", got the end of the formula'],
  ['min(1 2)', 7, 'expected "," or ")", got "2"'],
  ['true ? 1', 9, 'expected ":", got the end of the formula'],
  ['1 +', 4, 'expected a number, a name or "(", got the end of the formula'],
  ['  ', 3, 'expected a number, a name or "(", got the end of the formula'],
  ['1e39', 1, 'a number may be at most 3e38'],
])('%j at column %d: %s', (text, column, problem) =>
  expectMistake({ variables: { größe: 1, fuse: 1 }, look: { size: f(text) } }, 'look.size', column, problem),
);

test.each([
  ['age = 1', 1, '"age" cannot be set; set a variable, position, velocity, life, rotation or spin'],
  ['fuse = 1', 1, 'there is no name "fuse"; declare it under "variables"'],
  ['life == 1', 6, 'expected "=", got "=="'],
  ['1 + 1', 1, 'expected an assignment, such as fuse = fuse - dt, got "1"'],
  ['life = position', 8, 'expected a number, got a vector'],
  ['life = 1; spin = 2', 11, 'expected an operator or the end of the formula, got "spin"'],
])('the assignment %j at column %d: %s', async (text, column, problem) => {
  await expectMistake({ step: ['spin = 1', text] }, 'step[1]', column, problem);
  await expectMistake({ birth: [text] }, 'birth[0]', column, problem);
});

const oops = f('1 + oops');
test.each([
  ['life', { life: oops }],
  ['life[1]', { life: [1, oops] }],
  ['dieWhen', { dieWhen: '1 > oops' }],
  ['variables.fuse', { variables: { fuse: oops } }],
  ['forces[1].acceleration', { forces: [{ type: 'drag' }, { type: 'field', acceleration: oops }] }],
  ['forces[0].acceleration[2]', { forces: [{ type: 'gravity', acceleration: [0, 0, oops] }] }],
  ['colliders[0].bounce', { colliders: [{ type: 'plane', bounce: oops }] }],
  [
    'look.size.overLife[1][1]',
    {
      look: {
        size: {
          overLife: [
            [0, 1],
            [1, oops],
          ],
        },
      },
    },
  ],
  ['look.size.times', { look: { size: { param: 'power', times: oops } } }],
  ['look.color.pick[1]', { look: { color: { pick: ['#ffffff', oops] } } }],
  ['look.trail.width', { look: { trail: { width: oops } } }],
  ['speed', {}, { speed: oops }],
  ['count', {}, { count: oops }],
  ['shape.radius', {}, { shape: { type: 'sphere', radius: oops } }],
])('a mistake in %s has that path', (field, dot, emitter = null) =>
  expectMistake(dot, field, 5, 'there is no name "oops"', emitter),
);

test.each([
  [
    'look.color',
    1,
    'expected a colour, got a vector; make one with rgb() or hsl()',
    { look: { color: f('position') } },
  ],
  ['dieWhen', 1, 'expected a truth value, got a number', { dieWhen: 'age' }],
  [
    'life',
    5,
    '"life" has no meaning here: its own value at birth would depend on it',
    { life: f('2 * life') },
  ],
  ['variables.b', 1, '"a" has no meaning here: its own value', { variables: { a: f('b'), b: f('a') } }],
  ['look.trail.width', 1, '"age" has no meaning here: a trail', { look: { trail: { width: f('age') } } }],
  ['look.trail.width', 1, '"random" has no meaning here', { look: { trail: { width: f('random()') } } }],
  ['look.trail.width', 1, '"params" has no meaning here', { look: { trail: { width: f('params.power') } } }],
])('in %s at column %d: %s', (field, column, problem, dot) => expectMistake(dot, field, column, problem));

test('a mistake in a type that is never emitted is still found, and the world plays on', async () => {
  const world = await open();
  world.play(emitting({ count: 3 }));
  expect(mistakeIn(world, effectOf({ a: {}, b: { life: oops } })).path).toBe('particles.b.life');
  expect(run(world, 0.1).counts()).toEqual({ source: 0, dot: 3 });
});

test('a variable that no formula could name is refused', async () => {
  expect(mistakeIn(await open(), effectOf({ dot: { variables: { 'my fuse': 1 } } }))).toEqual({
    code: 'invalid-effect',
    path: 'particles.dot.variables["my fuse"]',
    message: expect.stringContaining('expected a name that a formula can use'),
  });
});
