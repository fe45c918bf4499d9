// Bundles the TypeScript, the glue and the wasm into ES modules and the script-tag file.
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { entries, manifest } from './entries.js';
import { pack } from './pack.js';
import { root, ToolError } from './shell.js';

export const scriptName = 'sparkfield.min.js';

/**
 * Makes Emscripten's minimal glue an ES module that leaves instantiation to web/src/engine/load.ts.
 * @param {string} glue
 */
function adaptGlue(glue) {
  const call = /WebAssembly\.instantiate\(Module\[["']wasm["']\],/;
  if (!call.test(glue))
    throw new ToolError("Emscripten's glue no longer instantiates the way adaptGlue expects.");
  return `${glue.replace(call, 'Module.instantiate(')};export default Module;`;
}

/**
 * Supplies the modules `#engine` and `#wasm`.
 * @param {string} wasmFolder
 * @param {string} wasmModule The source of `#wasm`.
 * @returns {import('esbuild').Plugin}
 */
function enginePlugin(wasmFolder, wasmModule) {
  const resolveDir = join(root, 'web/src/engine');
  /** @type {Record<string, string>} */
  const modules = {
    '#engine': adaptGlue(readFileSync(join(wasmFolder, 'engine.js'), 'utf8')),
    '#wasm': wasmModule,
  };
  return {
    name: 'engine',
    setup(bundler) {
      bundler.onResolve({ filter: /^#(engine|wasm)$/ }, ({ path }) => ({ path, namespace: 'engine' }));
      bundler.onLoad({ filter: /./, namespace: 'engine' }, ({ path }) => ({
        contents: modules[path],
        resolveDir,
      }));
    },
  };
}

/**
 * The effect schema's descriptions are comments inside object literals, which esbuild would keep.
 * @type {import('esbuild').Plugin}
 */
const withoutDescriptions = {
  name: 'without-descriptions',
  setup(bundler) {
    bundler.onLoad({ filter: /effect.schema.[\w-]+\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\/\*\*[^]*?\*\//g, ''),
      loader: 'ts',
    }));
  },
};

/**
 * @param {string} wasmFolder
 * @param {string} outdir
 * @returns {Promise<import('esbuild').Metafile>} What the script-tag file is made of.
 */
export async function bundle(wasmFolder, outdir) {
  const shared = {
    absWorkingDir: root,
    bundle: true,
    target: 'es2022',
    logLevel: /** @type {const} */ ('warning'),
  };
  const wasm = readFileSync(join(wasmFolder, 'engine.wasm'));

  // Base64 hides patterns from the server's gzip, so compression comes first.
  const gzipped = gzipSync(wasm, { level: 9 }).toString('base64');
  const inflating = `import { inflate } from './inflate.ts'; export default () => inflate("${gzipped}");`;
  // These stay readable: the user's bundler minifies them.
  await build({
    ...shared,
    entryPoints: Object.fromEntries(entries.map(({ name, source }) => [name, source])),
    plugins: [enginePlugin(wasmFolder, inflating), withoutDescriptions],
    outdir,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[hash]',
    external: Object.keys(manifest.peerDependencies),
  });

  const unpacking = `import { unpack } from './unpack.ts'; export default () => unpack(PACKED, ${wasm.length});`;
  const { metafile } = await build({
    ...shared,
    entryPoints: ['web/src/script.ts'],
    plugins: [enginePlugin(wasmFolder, unpacking)],
    // The base64 goes last. In the middle it would cut the code in two for gzip, at a cost of 1.4 KB.
    banner: { js: 'var Sparkfield=(PACKED=>{' },
    footer: { js: `return Sparkfield})("${await pack(wasm)}");` },
    outfile: join(outdir, scriptName),
    format: 'iife',
    globalName: 'Sparkfield',
    minify: true,
    metafile: true,
  });
  return metafile;
}
