// Bundles the TypeScript, the glue and the wasm into ES modules and the script-tag file.
import { build } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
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
 * esbuild imports chunks for their side effects. They have none, and the user's bundler would warn.
 * @param {string} file
 */
function dropBareImports(file) {
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^import "\.\/chunks\/\w+\.js";\n/gm, ''));
}

/**
 * Terser's choice of short names compresses 0.8 KB better than esbuild's. It only renames: its
 * rewriting would gain next to nothing.
 * @param {string} file
 */
async function renameForGzip(file) {
  // ASCII reads the same on a page of any encoding.
  const options = { compress: false, format: { ascii_only: true } };
  const { code = '' } = await minify(readFileSync(file, 'utf8'), options);
  writeFileSync(file, `${code}\n`);
}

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
  for (const { name } of entries) dropBareImports(join(outdir, `${name}.js`));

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
  await renameForGzip(join(outdir, scriptName));
  return metafile;
}
