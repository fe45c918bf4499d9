// What loads when, and what follows when a file does not: unbundled, and as each bundler splits the package.
import { cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';

import { bundlers, writePage } from '../../package/bundlers.js';
import { folderWith } from '../../package/outside.js';
import { isLit, openEmbedPage, openPage, waitForPixels } from './support.js';

const confettiApp = `
  import { burst } from 'sparkfield';
  import { confetti } from 'sparkfield/presets';
  addEventListener('click', (click) => burst(confetti, { at: click }));`;

// parseEffect and the element share code with the files that load late, which changes how those are split.
const mixedApp = `
  import { createWorld, parseEffect, preload, SparkfieldError } from 'sparkfield';
  const dot = parseEffect('{ "version": 1, "start": "dot", "particles": { "dot": { "look": {} } } }');
  Object.assign(globalThis, { preload, defineElement: () => import('sparkfield/element') });
  globalThis.attempt = () => createWorld().then(
    (world) => (world.play(dot), world.step(1 / 60), world.count),
    (error) => error instanceof SparkfieldError && error.code,
  );`;

function unbundled(project) {
  const imports = { sparkfield: '/lib/index.js', 'sparkfield/element': '/lib/element.js' };
  cpSync('dist', join(project, 'dist/lib'), { recursive: true });
  cpSync(join(project, 'src'), join(project, 'dist'), { recursive: true });
  writePage(
    join(project, 'dist'),
    `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module" src="index.js"></script>`,
  );
}

/** Gives the folder of the built site. */
async function buildSite(name, build, app) {
  const project = folderWith(name, { 'package.json': '{ "type": "module" }', 'src/index.js': app });
  for (const path of ['dist', 'package.json'])
    cpSync(path, join(project, 'node_modules/sparkfield', path), { recursive: true });
  await build(project);
  return join(project, 'dist');
}

/** The files that `work` makes the page fetch. */
async function fetchedBy(page, work) {
  const before = page.requests.length;
  await page.evaluate(work);
  return page.requests.slice(before);
}

/** Runs `work` while the server has lost a file. */
async function without(file, work) {
  renameSync(file, `${file}.lost`);
  try {
    return await work();
  } finally {
    renameSync(`${file}.lost`, file);
  }
}

/** The browser logs each file that it misses. */
const ownErrors = (page) => page.takeErrors().filter((text) => !/404|Loading failed/.test(text));

test('a Vite page with burst and confetti loads neither the engine nor the runtime before the click, and plays after it', async () => {
  const folder = await buildSite('confetti', bundlers.Vite, confettiApp);
  const page = await openPage({ folder, path: '/' });
  const loaded = () => page.requests.map((path) => readFileSync(join(folder, path), 'utf8')).join();
  // A piece of the wasm, of the runtime, and of the format's checks.
  const heavy = ['H4sI', 'webglcontextlost', 'a flipbook needs'];
  expect(heavy.filter((piece) => loaded().includes(piece))).toEqual([]);
  await page.mouse.click(160, 200);
  await waitForPixels(page, isLit);
  expect(heavy.filter((piece) => loaded().includes(piece))).toEqual(heavy);
});

describe.each(Object.entries({ unbundled, ...bundlers }))('%s', (name, build) => {
  let folder;
  beforeAll(async () => void (folder = await buildSite(name, build, mixedApp)));
  const open = () => openPage({ folder, path: '/' });
  const attempt = (page) => page.evaluate(() => globalThis.attempt());

  test('after preload(), a call fetches and compiles nothing', async () => {
    const page = await open();
    expect(await fetchedBy(page, () => globalThis.preload())).not.toEqual([]);
    await page.evaluate(() => void (WebAssembly.instantiate = undefined));
    expect(await fetchedBy(page, () => globalThis.attempt())).toEqual([]);
    expect(await attempt(page)).toBe(1);
  });

  test('whichever file is lost, calls fail until it is back, and then work', async () => {
    const files = await fetchedBy(await open(), () => globalThis.attempt());
    expect(files.length).toBeGreaterThanOrEqual(2);
    for (const file of files) {
      const page = await open();
      const failures = await without(join(folder, file), async () => [
        await attempt(page),
        await attempt(page),
      ]);
      expect([file, ...failures, await attempt(page)]).toEqual([file, 'load-failed', 'load-failed', 1]);
      expect(ownErrors(page)).toEqual([]);
    }
  });
});

test('an element whose presets were lost plays on restart()', async () => {
  const folder = await buildSite('element', unbundled, "import 'sparkfield/element';");
  const page = await openEmbedPage({ folder, path: '/' });
  const failure = await without(join(folder, 'lib/chunks/presets-by-name.js'), () =>
    page.evaluate(async () => {
      document.body.innerHTML = '<spark-field id="field" effect="snow"></spark-field>';
      const { code, path } = (await next(field, 'error')).error;
      return [code, path];
    }),
  );
  expect(failure).toEqual(['load-failed', 'effect']);
  await page.evaluate(async () => void (field.restart(), await next(field, 'ready')));
  expect(ownErrors(page)).toEqual([]);
});

test('a burst that is aborted while its code loads resolves without waiting for it', async () => {
  const page = await openPage();
  const first = await page.evaluate(async () => {
    const { burst, preload } = await import('sparkfield');
    const { confetti } = await import('sparkfield/presets');
    const stop = new AbortController();
    const bursting = burst(confetti, { signal: stop.signal }).then(() => 'burst');
    stop.abort();
    const first = await Promise.race([bursting, new Promise((done) => setTimeout(done, 0, 'timer'))]);
    await preload();
    return [first, document.querySelector('spark-burst')];
  });
  expect(first).toEqual(['burst', null]);
});

test('options are read during the call', async () => {
  const page = await openPage();
  const counts = await page.evaluate(async () => {
    const { createStage, createWorld } = await import('sparkfield');
    const options = { capacity: 10 };
    const making = [createWorld(options), createStage(document.body, options).then(({ world }) => world)];
    options.capacity = 20;
    const { confetti } = await import('sparkfield/presets');
    return (await Promise.all(making)).map(
      (world) => (world.play(confetti), world.step(1 / 60), world.count),
    );
  });
  expect(counts.map((count) => count > 0 && count <= 10)).toEqual([true, true]);
});
