// Compiling ahead of time, from code and from the command line. tests/browser/standalone plays the results.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { compileEffect } from 'sparkfield/compile';
import * as presets from 'sparkfield/presets';
import { standalonePresets } from '../../web/tools/entries.js';
import { openProject } from './typescript.js';

const effectOf = (type, rest) => ({ version: 1, start: 'p', particles: { p: type }, ...rest });
const refusalOf = (effect, options) =>
  compileEffect(effect, options).then(
    () => 'compiled',
    ({ code, path }) => `${code} ${path}`,
  );

test('the presets that pages want most are ready made, and the others say why not', async () => {
  expect(standalonePresets()).toEqual(expect.arrayContaining(['confetti', 'snow', 'trail', 'smoke']));
  for (const name of Object.keys(presets).filter((name) => !standalonePresets().includes(name)))
    expect(await refusalOf(presets[name])).toMatch(/^needs-engine particles\.\w+\.\w+/);
});

test.each([
  ['particles.p.look.trail', effectOf({ look: { trail: {} } })],
  ['particles.p.look.ribbon', effectOf({ look: { ribbon: {} } })],
  ['particles.p.look.links', effectOf({ look: { links: { distance: 1 } } })],
  ['particles.p.look.mesh', effectOf({ look: { mesh: { type: 'box' } } })],
  ['particles.p.look.surface', effectOf({ look: { surface: {} } })],
  ['particles.p.look.distortion', effectOf({ look: { distortion: [0.1, 0, 0] } })],
  ['particles.p.look.sprite', effectOf({ look: { sprite: { texture: 'a' } } })],
  ['particles.p.colliders[0]', effectOf({ look: {}, colliders: [{ type: 'world' }] })],
  ['paths.a', effectOf({ look: {} }, { paths: { a: { path: 'M0 0H1V1Z' } } })],
  ['particles.p.components', effectOf({ look: {}, components: { heat: 1 } })],
  ['particles.p.tags', effectOf({ look: {}, tags: ['hot'] })],
  ['images["a b"]', effectOf({ look: {} }, { images: { 'a b': { texture: 'a' } } })],
])('%s is refused', async (path, effect) => {
  expect(await refusalOf(effect)).toBe(`needs-engine ${path}`);
});

test('so are mistakes, too many lists, and options that do not go together', async () => {
  const names = [...'abcde'];
  const lists = {
    version: 1,
    start: 'a',
    params: Object.fromEntries(names.map((name) => [name, { sprites: [] }])),
    particles: Object.fromEntries(names.map((name) => [name, { look: { sprite: { param: name } } }])),
  };
  const plain = effectOf({ look: {} });
  const refusals = await Promise.all([
    refusalOf(effectOf({ lief: 1 })),
    refusalOf(effectOf({ look: { size: { formula: '1 +' } } })),
    refusalOf(lists),
    refusalOf(plain, { format: 'umd' }),
    refusalOf(plain, { name: 'sparks' }),
    refusalOf(plain, { format: 'script', name: 'a;b' }),
    refusalOf(plain, { format: 'script', sharePlayer: true }),
  ]);
  expect(refusals).toEqual([
    'invalid-effect particles.p.lief',
    'invalid-effect particles.p.look.size',
    'needs-engine params.e',
    ...['format', 'name', 'name', 'sharePlayer'].map((path) => `invalid-argument ${path}`),
  ]);
});

const hostile = '*/"\'`${fail()}</script>\u2028\\é';
const withHostileText = {
  version: 1,
  start: hostile,
  params: { [hostile]: { default: 1, description: hostile }, step: 2 },
  particles: { [hostile]: { look: { size: { param: hostile }, sprite: { text: hostile, font: hostile } } } },
};

test("a user's text stays text, and a script sets one global and touches no page", async () => {
  const { code } = await compileEffect(withHostileText, { format: 'script', name: 'sparks' });
  expect(code).not.toMatch(/<\/script|[^\n -~]/);
  const page = {};
  runInNewContext(code, page);
  expect(Object.keys(page)).toEqual(['sparks']);
  expect(page.sparks).toThrow(/a page to play on/);
});

test('the types of a module know its parameters', async () => {
  const project = openProject({
    'own.d.ts': (await compileEffect(presets.smoke)).types,
    'hostile.d.ts': (await compileEffect(withHostileText, { sharePlayer: true })).types,
    'global.d.ts': (await compileEffect(effectOf({}), { format: 'script', name: 'sparks' })).types,
    'app.ts': `
      import confetti from 'sparkfield/standalone/confetti';
      import hostile from './hostile.js';
      import own from './own.js';
      confetti({ at: document.body, params: { count: 5, colors: ['red'], sprites: ['🍎', { image: 'a.png' }] } });
      own({ in: document.body }).set({ color: 'red' });
      hostile({ params: { step: 1 } });
      export const done: Promise<void> = sparks().finished;
      // @ts-expect-error
      confetti({ params: { cuont: 5 } });
      // @ts-expect-error
      own().set({ wind: 'strong' });`,
  });
  expect(project.errors()).toEqual([]);
}, 120_000);

describe('the command', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sparkfield-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const run = (...args) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const compile = (...args) => run(resolve('dist/cli.js'), 'compile', ...args);
  writeFileSync(join(folder, 'gold-rain.json'), JSON.stringify(presets.rain));

  test('writes a module that a server can import, with its types, and replaces only its own files', async () => {
    mkdirSync(join(folder, 'out'));
    for (let times = 2; times--;) expect(compile('gold-rain.json', '-o', 'out/rain.mjs').status).toBe(0);
    const { code, types } = await compileEffect(presets.rain);
    expect([read('out/rain.mjs'), read('out/rain.d.mts')]).toEqual([code, types]);
    const imported = run(
      '--input-type=module',
      '-e',
      "import rain from './out/rain.mjs'; console.log(typeof rain)",
    );
    expect(imported.stdout).toBe('function\n');

    writeFileSync(join(folder, 'out/app.d.ts'), 'mine');
    expect(compile('gold-rain.json', '-o', 'out/app.js')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/app\.d\.ts: it exists/),
    });
    expect([readdirSync(join(folder, 'out')).sort(), read('out/app.d.ts')]).toEqual([
      ['app.d.ts', 'rain.d.mts', 'rain.mjs'],
      'mine',
    ]);
  });

  test('names a script after its file, and reports a refusal and wrong usage', () => {
    const page = {};
    runInNewContext(compile('gold-rain.json', '--script').stdout, page);
    expect(Object.keys(page)).toEqual(['goldRain']);
    writeFileSync(join(folder, 'fire.json'), JSON.stringify(presets.fire));
    expect(compile('fire.json')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^fire\.json: particles\.\w+\.look\.trail: /),
    });
    expect(compile('fire.json', '--strict')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/compile has no option --strict/),
    });
  });
});
