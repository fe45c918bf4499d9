// Bundles the TypeScript, the glue and the wasm into ES modules and the script-tag files.
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { gzipAsync as zopfli } from '@gfx/zopfli';
import { build } from 'rolldown';
import { entries, manifest } from './entries.js';
import { glueOf } from './glue.js';
import { licensesIn } from './licenses.js';
import { root } from './shell.js';
import { bundlePlayer, standalonePlugin } from './standalone.js';

export const scriptName = 'sparkfield.min.js';
export const fullScriptName = 'sparkfield.full.min.js';

/**
 * Supplies the modules `#engine`, which is Emscripten's glue, and the wasm's two halves.
 * @param {string} wasmFolder
 * @param {boolean} small
 * @returns {Promise<import('rolldown').Plugin>}
 */
export async function enginePlugin(wasmFolder, small) {
  // Base64 hides patterns from the server's gzip, so compression comes first.
  const wasm = readFileSync(join(wasmFolder, 'engine.wasm'));
  const gzipped = small ? await zopfli(wasm, { numiterations: 15 }) : gzipSync(wasm);
  const base64 = Buffer.from(gzipped).toString('base64');
  const middle = base64.length >> 1;
  const modules = new Map([
    ['#engine', await glueOf(wasmFolder, 'engine.js')],
    ['#wasm/head', `export const head = '${base64.slice(0, middle)}';`],
    ['#wasm/tail', `export const tail = '${base64.slice(middle)}';`],
  ]);
  return {
    name: 'engine',
    resolveId: (id) => (modules.has(id) ? id : null),
    load: (id) => modules.get(id),
  };
}

/**
 * The files that entries share. Each takes what its modules import, but for what an earlier one took.
 * A browser cannot be made to fetch a module's failed import again, so `runtime` and the engine, which
 * load on demand, must import only what has loaded already.
 */
const sharedChunks = [
  {
    name: 'common',
    test: /src.(check|dispose|unless-aborted|engine.load|effect.limits|effect.page-color|effect.triangles|font|stage.locate)\.ts$/,
  },
  { name: 'effect', test: /web.src.effect./ },
  { name: 'runtime', test: /src.facade.runtime\.ts$/ },
];

/**
 * @param {string} wasmFolder
 * @param {string} outdir
 * @param {boolean} small Takes a few seconds more, for a gzip stream that is 5% shorter.
 */
export async function bundle(wasmFolder, outdir, small) {
  const engine = await enginePlugin(wasmFolder, small);
  const shared = {
    cwd: root,
    plugins: [engine],
    // The glue would look for engine.wasm beside itself, and so would the user's bundler.
    transform: { target: 'es2022', define: { 'import.meta.url': 'undefined' } },
  };

  // Bundled with the rest, these would put the bundler's helpers into a file that `runtime` imports.
  const librariesFile = './chunks/libraries.js';
  const libraries = await build({
    cwd: root,
    input: 'web/src/import/libraries.ts',
    output: { file: join(outdir, librariesFile), comments: { jsdoc: false } },
  });
  // The element takes any preset by name. From the entry's own file, that would keep them all in the bundle of a page that imports one.
  const presetsFile = './chunks/presets-by-name.js';
  await build({
    cwd: root,
    input: 'web/src/presets/index.ts',
    output: { file: join(outdir, presetsFile), comments: { jsdoc: false } },
  });
  /** @type {import('rolldown').Plugin} */
  const apart = {
    name: 'libraries',
    resolveId(id, _, { kind }) {
      if (kind === 'dynamic-import' && id.endsWith('/presets/index.js'))
        return { id: presetsFile, external: true };
      return id.endsWith('/libraries.js') ? { id: librariesFile, external: true } : null;
    },
  };

  // These stay readable: the user's bundler minifies them.
  const modules = await build({
    ...shared,
    plugins: [engine, apart, await standalonePlugin(wasmFolder)],
    // Likewise, a library in CommonJS would.
    resolve: { mainFields: ['module', 'main'] },
    input: Object.fromEntries(
      entries.filter(({ name }) => name !== 'standalone').map(({ name, source }) => [name, source]),
    ),
    external: Object.keys(manifest.peerDependencies).map((name) => new RegExp(`^${name}(/|$)`)),
    // React's 'use client' stands in an entry file, where it is kept.
    checks: { moduleLevelDirective: false },
    output: {
      dir: outdir,
      chunkFileNames: 'chunks/[name]-[hash].js',
      comments: { jsdoc: false },
      codeSplitting: { groups: sharedChunks },
    },
  });

  await bundlePlayer(outdir);

  // The command line uses the package as any program does.
  const cli = await build({
    cwd: root,
    input: 'web/cli/main.ts',
    platform: 'node',
    external: /^sparkfield/,
    output: { file: join(outdir, 'cli.js'), banner: '#!/usr/bin/env node', comments: { jsdoc: false } },
  });
  chmodSync(join(outdir, 'cli.js'), 0o755);
  writeFileSync(join(outdir, 'licenses.txt'), licensesIn([libraries, modules, cli]));

  const scripts = { [scriptName]: 'web/src/script.ts', [fullScriptName]: 'web/src/script-full.ts' };
  for (const [name, input] of Object.entries(scripts)) {
    await build({
      ...shared,
      input,
      // A module's twin takes its place. It has no `import()`, which would wrap all that it reaches in loaders.
      resolve: { extensionAlias: { '.js': ['.script.ts', '.ts', '.js'] } },
      output: {
        file: join(outdir, name),
        format: 'iife',
        codeSplitting: false,
        name: 'Sparkfield',
        strict: true,
        minify: true,
        comments: false,
        // ASCII reads the same on a page of any encoding.
        charset: 'ascii',
      },
    });
  }
}
