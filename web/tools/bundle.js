// Bundles the TypeScript, the glue and the wasm into ES modules and the script-tag file.
import { build } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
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
 * The source of `#wasm`, gzipped. Base64 hides patterns from the server's gzip, so compression comes first.
 * @param {Buffer} wasm
 */
const gzippedModule = (wasm) =>
  `import { inflate } from './inflate.ts';
   export default () => inflate("${gzipSync(wasm, { level: 9 }).toString('base64')}");`;

/**
 * The same, smaller and slower to read.
 * @param {Buffer} wasm
 */
const packedModule = async (wasm) =>
  `import { unpack } from './unpack.ts';
   export default () => unpack("${await pack(wasm)}", ${wasm.length});`;

/**
 * Supplies the modules `#engine` and `#wasm`.
 * @param {string} wasmFolder
 * @param {(wasm: Buffer) => string | Promise<string>} embed
 * @returns {Promise<import('esbuild').Plugin>}
 */
async function enginePlugin(wasmFolder, embed) {
  const resolveDir = join(root, 'web/src/engine');
  /** @type {Record<string, string>} */
  const modules = {
    '#engine': adaptGlue(readFileSync(join(wasmFolder, 'engine.js'), 'utf8')),
    '#wasm': await embed(readFileSync(join(wasmFolder, 'engine.wasm'))),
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
 * @returns {Promise<import('esbuild').Metafile | undefined>} What the script-tag file is made of.
 */
export async function bundle(wasmFolder, outdir) {
  const shared = {
    absWorkingDir: root,
    bundle: true,
    target: 'es2022',
    logLevel: /** @type {const} */ ('warning'),
  };
  // These stay readable: the user's bundler minifies them.
  await build({
    ...shared,
    entryPoints: Object.fromEntries(entries.map(({ name, source }) => [name, source])),
    plugins: [await enginePlugin(wasmFolder, gzippedModule), withoutDescriptions],
    outdir,
    format: 'esm',
    splitting: true,
    chunkNames: 'chunks/[hash]',
    external: Object.keys(manifest.peerDependencies),
  });

  const script = join(root, 'web/src/script.ts');
  if (!existsSync(script)) return undefined;
  const { metafile } = await build({
    ...shared,
    entryPoints: [script],
    plugins: [await enginePlugin(wasmFolder, packedModule)],
    outfile: join(outdir, scriptName),
    format: 'iife',
    globalName: 'Sparkfield',
    minify: true,
    metafile: true,
  });
  return metafile;
}
