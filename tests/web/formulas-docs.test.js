// Runs the examples of docs/formulas.md, and holds its tables to the engine. tests/package builds the C++.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createWorld, parseEffect } from 'sparkfield';

const read = (path) => readFileSync(path, 'utf8');
const page = read('docs/formulas.md');
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);
const blocks = (language) => found(page, new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'));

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

describe('the guide', () => {
  const [seeds, field, memory, ...others] = blocks('json').map((text) => parseEffect(text));
  const radius = ({ position }) => Math.hypot(...position);

  test('has no other effects', () => expect(others).toEqual([]));

  test('the seeds lie as in a sunflower', () => {
    world.play(seeds);
    const all = run(1);
    const [distance, angle] = [5 * Math.sqrt(9 / 900), (9 * 137.508 * Math.PI) / 180];
    expect(all).toHaveLength(900);
    expectNear(all[9].position, [distance * Math.cos(angle), distance * Math.sin(angle), 0]);
  });

  test("the wisps trace the field's lines, and follow the parameter", () => {
    const fx = world.play(field);
    const along = ({ position: [x, y], velocity: [vx, vy] }) => vx * Math.sin(y) + vy * Math.cos(x) > 0;
    const share = (wisps) => wisps.filter(along).length / wisps.length;
    expect(share(run(3))).toBeGreaterThan(0.95);
    fx.set({ swirl: -9 });
    expect(share(run(1))).toBeLessThan(0.05);
  });

  test('the sparks turn by 60 degrees, and die at the circle', () => {
    world.play(memory);
    const sparks = run(5);
    const headings = sparks.map(({ velocity: [x, y] }) => Math.round((Math.atan2(y, x) * 180) / Math.PI));
    expect(new Set(headings)).toEqual(new Set([-150, -90, -30, 30, 90, 150]));
    expect(Math.max(...sparks.map(radius))).toBeGreaterThan(4.5);
    expect(Math.max(...sparks.map(radius))).toBeLessThanOrEqual(5);
  });
});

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
  const names = /built_in_names\{([^}]*)/.exec(read('native/effect/subject.cpp'))[1];
  expect(rowsUnder('Name').map(([name]) => name)).toEqual(found(names, /"(\w+)"/g));

  const defined = read('native/format/formula_functions.cpp').matchAll(/^ +\{"(\w+)", "(.*?)"/gm);
  expect(new Set(rowsUnder('Functions').flatMap(([cell]) => cell.split('`, `')))).toEqual(
    new Set([...defined].map(([, name, parameters]) => `${name}(${parameters})`)),
  );

  const limits = / (?:\w*formula_\w+|variables|assignments) = (\d+)/g;
  expect(rowsUnder('What').map(([, most]) => most.replace(',', ''))).toEqual(
    found(read('native/base/limits.hpp'), limits),
  );
});

test('its script prints what its comment says', () => {
  const [code, ...others] = blocks('js');
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' });
  expect(others).toEqual([]);
  expect([printed.trim()]).toEqual(found(code, /\/\/ (.*)/g));
});

test.each(['cpp', 'txt'])('it shows examples/formulas.%s', (extension) => {
  expect(blocks(extension)).toEqual([read(`docs/examples/formulas.${extension}`)]);
});
