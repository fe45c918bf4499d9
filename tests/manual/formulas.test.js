// Holds the tables and sentences of the pages on formulas to the engine.
import { createWorld } from 'sparkfield';
import { found, read } from './pages.js';
import { cppWith } from './sources.js';

const page = read('docs/formulas.md') + read('docs/formula-reference.md');

/** The cells of every table whose first heading is this, with no backticks round them. */
function rowsUnder(heading) {
  const tables = found(page, new RegExp(`^\\| ${heading} +\\|.*\n.*\n((?:\\|.*\n)+)`, 'gm'));
  const cellsOf = (row) =>
    found(row, /\| ((?:\\\||[^|])+)/g).map((cell) => cell.trim().replace(/^`|`$/g, ''));
  return tables.flatMap((table) => table.trim().split('\n').map(cellsOf));
}

let world;
beforeEach(async () => (world = await createWorld({ seed: 1 })));
afterEach(() => world.dispose());

function run(seconds) {
  for (let step = 0; step < 60 * seconds; step++) world.step(1 / 60);
  return world.read();
}

/** Plays an emitter of `dot`. */
function play(dot, emitter = { count: 1 }, options = {}) {
  const particles = { source: { emit: [{ particle: 'dot', ...emitter }] }, dot: { look: {}, ...dot } };
  return world.play({ version: 1, start: 'source', params: { 'wind speed': 3 }, particles }, options);
}

function expectNear(actual, expected) {
  expect(actual).toEqual(expected.map((value) => expect.closeTo(value, 3)));
}

test.each(rowsUnder('Formula'))('%s gives %s', (formula, gives) => {
  play({ birth: [`position = ${formula}`] });
  const [x, y = x, z = x] = gives.split(',').map(Number);
  expectNear(run(1 / 60)[0].position, [x, y, z]);
});

test.each(rowsUnder('As a size'))('%s is a mistake at column %s', (formula, column, message) => {
  expect(() => play({ look: { size: { formula } } })).toThrow(
    expect.objectContaining({
      code: 'invalid-effect',
      path: 'particles.dot.look.size',
      column: Number(column),
      message: expect.stringContaining(message),
    }),
  );
});

test('the formulas in its sentences compile', () => {
  const values = ['0.2 + 0.1 * sin(6 * age)', 'sin(radians(rotation))', 'params["wind speed"]'];
  const chances = ['random() - random()', 'mix(2, 5, random())', 'random(floor(4 * age))', 'random(age)'];
  const written = rowsUnder('Type').flatMap(([, examples]) => examples.split('`, `'));
  for (const formula of [...values, ...chances, 'position.xz *= 0.5']) expect(page).toContain(formula);
  for (const formula of [...values, ...chances, ...written]) {
    const isTruth = /true|false|>/.test(formula);
    play({
      step: ['position.xz *= 0.5'],
      ...(isTruth ? { dieWhen: formula } : { variables: { a: { formula } } }),
    });
  }
  expect(world.playing).toBe(values.length + chances.length + written.length);
});

test.each([
  ['index and count in a burst', { count: 3 }, {}, 'vec3(index, count, 0)', [2, 3, 0]],
  ['index and count in a stream', { rate: 100 }, {}, 'vec3(index, count, 0)', [0, 1, 0]],
  ['an endless life', undefined, {}, 'vec3(life, progress, 0)', [1e6, 0, 0]],
  [
    'degrees',
    undefined,
    { look: { rotation: 30 } },
    'vec3(rotation, sin(radians(rotation)), 0)',
    [30, 0.5, 0],
  ],
  ['a variable that hides a name', undefined, { variables: { speed: 7 } }, 'speed', [7, 7, 7]],
  [
    'values at birth',
    undefined,
    { life: { formula: '2 * a' }, variables: { a: 3 }, birth: ['a += 1'] },
    'vec3(life, a, 0)',
    [6, 4, 0],
  ],
])('names: %s', (_, emitter, dot, formula, expected) => {
  play({ ...dot, step: [`position = ${formula}`] }, emitter);
  expectNear(run(0.1).at(-1).position, expected);
});

test("in an emitter's speed, index is the child's; a trail has only progress", () => {
  play({}, { count: 3, direction: [1, 0, 0], speed: { formula: 'index' } });
  expectNear(
    run(0.1).map(({ velocity }) => velocity[0]),
    [0, 1, 2],
  );
  const trailOf = (formula) => () => play({ look: { trail: { width: { formula } } } });
  expect(trailOf('1 - progress')).not.toThrow();
  for (const formula of ['age', 'random()', 'params["wind speed"]'])
    expect(trailOf(formula)).toThrow('has no meaning here');
});

test('it lists every name and function, and the limits as they are', () => {
  const names = /built_in_names\{([^}]*)/.exec(cppWith('built_in_names{'))[1];
  expect(rowsUnder('Name').map(([name]) => name)).toEqual(found(names, /"(\w+)"/g));

  const defined = cppWith('{"smoothstep", "').matchAll(/^ +\{"(\w+)", "(.*?)"/gm);
  expect(new Set(rowsUnder('Functions').flatMap(([cell]) => cell.split('`, `')))).toEqual(
    new Set([...defined].map(([, name, parameters]) => `${name}(${parameters})`)),
  );

  const limits = / (?:\w*formula_\w+|variables|assignments) = (\d+)/g;
  expect(rowsUnder('What').map(([, most]) => most.replace(',', ''))).toEqual(
    found(cppWith(' assignments = '), limits),
  );
});
