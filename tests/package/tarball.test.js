// The package as `npm pack` makes it, installed into a project that has nothing else.
import { build } from 'esbuild';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pack } from '../../web/tools/downloads.js';
import { manifest } from '../../web/tools/entries.js';
import { npmProgram, root } from '../../web/tools/shell.js';

import { openPage, screenshot } from '../browser/harness/index.js';
import { bundlers } from './bundlers.js';
import { exec, fireworksPeak, folderWith, install } from './outside.js';

const specifiers = Object.keys(manifest.exports)
  .filter((path) => !path.endsWith('.json'))
  .map((path) => `sparkfield${path.slice(1).replace('*', 'confetti')}`);

let tarball, project, dist;
beforeAll(async () => {
  tarball = pack(folderWith('tarball'));
  project = await install('project', tarball, ['--offline']);
  dist = join(project, 'node_modules/sparkfield/dist');
});

const addFiles = (files) => folderWith('project', files);

describe('the files', () => {
  test('installing brings no other package, and runs no script', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'sparkfield',
    ]);
    expect(Object.keys(manifest.scripts).filter((name) => name.endsWith('install'))).toEqual([]);
  });

  test('publint finds nothing', async () => {
    expect(await exec(project, npmProgram('publint'), ['run', tarball, '--strict'])).toContain('All good');
  });

  test('arethetypeswrong finds nothing', async () => {
    // The one rule left out says that there is no CommonJS build, which is by design.
    await expect(
      exec(project, npmProgram('attw'), [tarball, '--ignore-rules=cjs-resolves-to-esm']),
    ).resolves.toContain('sparkfield/manager');
  });

  test('the ES modules hold the wasm once', () => {
    const modules = readdirSync(dist, { recursive: true }).filter((file) => /(?<!\.min)\.js$/.test(file));
    const gzipInBase64 = '"H4sI';
    expect(
      modules.filter((file) => readFileSync(join(dist, file), 'utf8').includes(gzipInBase64)),
    ).toHaveLength(1);
  });

  test.each(['react', 'fiber'])("the %s entry starts with 'use client'", (name) => {
    expect(readFileSync(join(dist, `${name}.js`), 'utf8')).toMatch(/^["']use client["']/);
  });

  test('importing one preset brings neither the others nor the engine', async () => {
    const size = async (contents) => {
      const options = {
        stdin: { contents, resolveDir: project },
        bundle: true,
        minify: true,
        format: 'esm',
        write: false,
      };
      return (await build(options)).outputFiles[0].text.length;
    };
    const all = await size("export * from 'sparkfield/presets'");
    const one = await size("export { vortex } from 'sparkfield/presets'");
    expect(one).toBeLessThan(all / 3);
    expect(one).toBeLessThan(8000);
  });
});

describe('in Node', () => {
  test('it runs the fireworks', async () => {
    expect(await fireworksPeak(project)).toBeGreaterThan(500);
  });

  test('the TypeScript example of the manager passes strict checks and prints what the manual shows', async () => {
    addFiles({ 'example.ts': readFileSync(join(root, 'docs/examples/manager.ts')) });
    await exec(project, npmProgram('tsc'), [
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'example.ts',
    ]);
    const expected = readFileSync(join(root, 'docs/examples/manager.txt'), 'utf8');
    expect(await exec(project, process.execPath, ['example.js'])).toBe(expected);
  });
});

describe('with the optional peers', () => {
  let withPeers;
  beforeAll(async () => {
    withPeers = await install('peers', tarball, ['--offline']);
    for (const scope of ['@react-three', '@babylonjs']) mkdirSync(join(withPeers, 'node_modules', scope));
    for (const name of [...Object.keys(manifest.peerDependencies), '@types']) {
      symlinkSync(join(root, 'node_modules', name), join(withPeers, 'node_modules', name));
    }
  });

  test('importing any entry touches no DOM and compiles no wasm', async () => {
    // Asking whether there is a DOM is fine, and Node answers no. Using one would throw.
    const script = `
      // What the hosts do is their own affair: Pixi reads navigator, which Node 20 lacks.
      globalThis.navigator ??= { userAgent: '' };
      for (const host of ['three', 'pixi.js', '@react-three/fiber', '@babylonjs/core']) await import(host);
      delete globalThis.navigator;
      const globals = new Set(Object.getOwnPropertyNames(globalThis));
      WebAssembly.instantiate = WebAssembly.compile = globalThis.atob = () => process.exit(3);
      for (const specifier of ${JSON.stringify(specifiers)}) await import(specifier);
      await new Promise((resolve) => setTimeout(resolve, 50));
      console.log(Object.getOwnPropertyNames(globalThis).filter((name) => !globals.has(name)).join());`;
    const newGlobals = await exec(withPeers, process.execPath, ['--input-type=module', '-e', script]);
    expect(newGlobals.trim()).toBe('');
  });

  test.each([
    ['three', ['three']],
    ['pixi', ['pixi.js']],
    ['babylon', ['@babylonjs/core']],
    ['fiber', ['@react-three/fiber', 'react', 'three']],
  ])('the %s entry needs only its own host', async (name, peers) => {
    const { metafile } = await build({
      stdin: { contents: `export * from 'sparkfield/${name}'`, resolveDir: withPeers },
      ...{ bundle: true, format: 'esm', write: false, metafile: true },
      external: Object.keys(manifest.peerDependencies),
    });
    const imported = Object.values(metafile.outputs).flatMap(({ imports }) =>
      imports.map(({ path }) => path.replace(/^(@babylonjs\/core)\/.*/, '$1')),
    );
    expect([...new Set(imported)].sort()).toEqual(peers);
  });

  test("every entry's types stand alone, and name no Embind object", async () => {
    folderWith('peers', {
      'all.ts': specifiers
        .filter((name) => !name.endsWith('/babylon'))
        .map((name, i) => `export * as entry${i} from '${name}';`)
        .join('\n'),
      'babylon.ts': "export * from 'sparkfield/babylon';",
    });
    const flags = ['--strict', '--noEmit', '--module', 'nodenext', '--target', 'es2022', '--types', 'react'];
    await exec(withPeers, npmProgram('tsc'), [...flags, 'all.ts']);
    // Babylon.js's own types clash with three.js's, and with the DOM's.
    const printed = await exec(withPeers, npmProgram('tsc'), [...flags, 'babylon.ts']).catch(
      ({ cause }) => cause.stdout,
    );
    expect(
      printed
        .split('\n')
        .filter((line) => /error TS/.test(line) && !/^\S*(@babylonjs|typescript)\//.test(line)),
    ).toEqual([]);
    const types = readdirSync(dist, { recursive: true }).filter((file) => file.endsWith('.d.ts'));
    expect(
      types.filter((file) => /#engine|ClassHandle/.test(readFileSync(join(dist, file), 'utf8'))),
    ).toEqual([]);
  }, 180_000);
});

describe('on a page, with no configuration', () => {
  const html = (script) =>
    `<!doctype html><body style="margin: 0; background: #000"><div style="height: 240px"></div>${script}</body>`;
  const show = `
    globalThis.shown = createStage(document.querySelector('div'), { clock: 'manual', seed: 1 }).then((stage) => {
      stage.play(fireworks, { prewarm: 4 });
      stage.advance(1 / 60);
      return stage.world.count;
    });`;
  const app = (main, presets) =>
    `import { createStage } from '${main}'; import { fireworks } from '${presets}'; ${show}`;

  async function expectFireworks(folder, path) {
    const page = await openPage({ folder, path });
    expect(await page.evaluate(() => globalThis.shown)).toBeGreaterThan(200);
    expect((await screenshot(page)).count()).toBeGreaterThan(100);
    return page;
  }

  const usual = app('sparkfield', 'sparkfield/presets');

  test.each([
    ...Object.entries(bundlers),
    ['esbuild, into one file', (project) => bundlers.esbuild(project, [])],
  ])('%s', async (_, bundle) => {
    rmSync(join(project, 'dist'), { recursive: true, force: true });
    addFiles({ 'src/index.js': `import 'sparkfield/element'; ${usual}` });
    await bundle(project);
    const page = await expectFireworks(join(project, 'dist'), '/');
    expect(await page.evaluate(() => !!customElements.get('spark-field'))).toBe(true);
  });

  test.each(['Vite', 'webpack'])('%s, in a worker', async (name) => {
    rmSync(join(project, 'dist'), { recursive: true, force: true });
    addFiles({
      'src/index.js': `
        const canvas = document.querySelector('div').appendChild(document.createElement('canvas'));
        const offscreen = canvas.transferControlToOffscreen();
        const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
        worker.postMessage(offscreen, [offscreen]);
        globalThis.shown = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));`,
      'src/worker.js': `
        import { createStage } from 'sparkfield';
        import { fireworks } from 'sparkfield/presets';
        addEventListener('message', async ({ data }) => {
          const stage = await createStage(data, { seed: 1, onFrame: () => stage.stats.frames > 1 && postMessage(stage.world.count) });
          stage.play(fireworks, { prewarm: 4 });
        });`,
    });
    await bundlers[name](project);
    await expectFireworks(join(project, 'dist'), '/');
  });

  test.each(Object.entries(bundlers))('%s, with standalone effects', async (_, bundle) => {
    rmSync(join(project, 'dist'), { recursive: true, force: true });
    const { trail: effect } = await import('sparkfield/presets');
    addFiles({
      'own.json': JSON.stringify(effect),
      'src/index.js': `import confetti from 'sparkfield/standalone/confetti'; import own from './own.js';
        own({ in: document.querySelector('div'), prewarm: 1 });
        globalThis.finished = confetti({ params: { sprites: ['🍎'] }, prewarm: 2.5 }).finished;`,
    });
    await exec(project, join(project, 'node_modules/.bin/sparkfield'), [
      'compile',
      'own.json',
      '-o',
      'src/own.js',
    ]);
    await bundle(project);
    const page = await openPage({ folder: join(project, 'dist'), path: '/' });
    await page.evaluate(() => globalThis.finished);
    expect((await screenshot(page)).count()).toBeGreaterThan(20);
  });

  test('plain ES modules', async () => {
    const url = (name) => `./node_modules/sparkfield/dist/${name}.js`;
    addFiles({ 'modules.html': html(`<script type="module">${app(url('index'), url('presets'))}</script>`) });
    await expectFireworks(project, '/modules.html');
  });

  test('one script tag', async () => {
    const use = `const { createStage, presets: { fireworks } } = Sparkfield; ${show}`;
    addFiles({
      'tag.html': html(
        `<script src="node_modules/sparkfield/dist/sparkfield.min.js"></script><script>${use}</script>`,
      ),
    });
    await expectFireworks(project, '/tag.html');
  });
});
