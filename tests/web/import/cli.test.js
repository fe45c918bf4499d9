import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pixelsOf, pixi, png } from './support.js';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'sparkfield-cli-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function write(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), Buffer.isBuffer(content) ? content : JSON.stringify(content));
}
const cli = (args, input) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), ...args], { cwd: folder, input, encoding: 'utf8' });
const withTexture = (texture) => pixi({ textureSingle: { texture } });

test('import finds a picture beside the file, and check takes the result', () => {
  write('my fx/spray.json', withTexture('art/Dot.png'));
  write('my fx/images/dot.png', png(3, 2));
  const { status, stdout, stderr } = cli(['import', 'my fx/spray.json']);
  expect([status, stderr]).toEqual([0, '']);
  expect(pixelsOf(JSON.parse(stdout).particles.particle.look.sprite).width).toBe(3);
  expect(cli(['check', '-'], stdout)).toMatchObject({ status: 0, stdout: 'standard input: ok\n' });
});

test('a file cannot name a picture outside its folder, and warnings go to standard error', () => {
  write('fx/spray.json', withTexture('../private.png'));
  write('private.png', png(1, 1));
  const { status, stdout, stderr } = cli(['import', 'fx/spray.json']);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).particles.particle.look.sprite).toBeUndefined();
  expect(stderr).toMatch(/^fx\/spray.json: warning: behaviors\[0\].config.texture: .* not supplied/);
  expect(cli(['import', 'fx/spray.json', '--strict', '-o', 'out.json']).status).toBe(1);
  expect(existsSync(join(folder, 'out.json'))).toBe(false);
});

test("a tsParticles file's version and theme can be chosen", () => {
  const dark = { default: { value: true, mode: 'dark' }, options: { background: { color: '#111111' } } };
  write('page.json', {
    particles: { number: { value: 9, density: { enable: true, area: 80 } } },
    themes: [dark],
  });
  expect(cli(['import', 'page.json']).stderr).toContain('density.area');
  const { stdout, stderr } = cli(['import', 'page.json', '--tsparticles', '2', '--dark']);
  expect([stderr, JSON.parse(stdout).view.background]).toEqual(['', '#111111']);
  expect(cli(['import', 'page.json', '--tsparticles', '5']).status).toBe(2);
});

test('nothing is overwritten unasked', () => {
  write('spray.json', pixi({}));
  write('out.json', 'mine');
  const read = () => JSON.parse(readFileSync(join(folder, 'out.json'), 'utf8'));
  expect(cli(['import', 'spray.json', '-o', 'out.json'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--force'),
  });
  expect(read()).toBe('mine');
  expect(cli(['import', 'spray.json', '-o', 'out.json', '--force'])).toMatchObject({ status: 0, stdout: '' });
  expect(read().version).toBe(1);
});

test('check names each fault, and goes on to the next file', () => {
  write('formula.json', { version: 1, start: 'a', particles: { a: { dieWhen: 'agee > 1' } } });
  write('spray.json', pixi({}));
  const { status, stdout, stderr } = cli(['check', 'formula.json', 'spray.json', 'missing.json']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/^formula.json: .*particles.a.dieWhen.*agee/),
    expect.stringMatching(/^spray.json: This is a pixi file/),
    'missing.json: no such file or directory',
  ]);
});

test('no control character of a name or a file reaches the terminal', () => {
  const name = 'a\x1b[31m\u202e.json';
  write(name, { version: 1, name: 'b\x9b31m\x7f', start: 'a', particles: { a: {} } });
  const results = [cli(['check', name]), cli(['import', name]), cli(['check', `${name}x`]), cli([name])];
  expect(results.map(({ status }) => status)).toEqual([0, 0, 1, 2]);
  for (const { stdout, stderr } of results) expect(stdout + stderr).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(results[1].stdout).name).toBe('b\x9b31m\x7f');
});

test.each(['import', 'check'])('%s calls an empty file empty', (command) => {
  expect(cli([command, '-'], ' \n')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is empty'),
  });
});

test('help and the version go to standard output', () => {
  expect(cli(['--help'])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Usage/), stderr: '' });
  expect(cli(['-v']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

test.each([[''], ['play'], ['import'], ['import a b'], ['import a --loud'], ['check'], ['check a -f']])(
  '"sparkfield %s" is wrong usage',
  (line) => {
    expect(cli(line.split(' ').filter(Boolean))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('Usage'),
    });
  },
);
