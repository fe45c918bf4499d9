// Builds the player of standalone effects, and compiles each preset that it can play.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { glueOf } from './glue.js';
import { root } from './shell.js';

const sources = join(root, 'web/src/standalone');
const settings = { cwd: root, transform: { target: 'es2022' } };

/** @param {string} file */
async function playerText(file) {
  const { output } = await build({
    ...settings,
    input: join(sources, file),
    write: false,
    output: { format: 'iife', name: 'standalone', minify: true, comments: false, charset: 'ascii' },
  });
  return output[0].code.trim();
}

/**
 * Supplies the modules of web/src/compile/supplied.d.ts.
 * @param {string} wasmFolder
 * @returns {Promise<import('rolldown').Plugin>}
 */
export async function standalonePlugin(wasmFolder) {
  const texts = {
    player: await playerText('inline.ts'),
    playerWithPictures: await playerText('inline-pictures.ts'),
    neighbors: await playerText('neighbors.ts'),
    types: readFileSync(join(sources, 'types.ts'), 'utf8'),
  };
  const code = Object.entries(texts).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};`);
  const modules = new Map([
    ['#standalone', code.join('\n')],
    ['#compiler', await glueOf(wasmFolder, 'compiler.js')],
  ]);
  return {
    name: 'standalone',
    resolveId: (id) => (modules.has(id) ? id : null),
    load: (id) => modules.get(id),
  };
}

/**
 * Apart from the other entries, since the files that those share hold the engine's side of a stage too.
 * @param {string} outdir
 */
export function bundlePlayer(outdir) {
  return build({
    ...settings,
    input: { standalone: join(sources, 'index.ts') },
    preserveEntrySignatures: 'allow-extension',
    output: { dir: outdir, chunkFileNames: 'chunks/standalone-[name]-[hash].js', comments: { jsdoc: false } },
  });
}

/**
 * Writes a module, its types and a script for each, with the package that has just been built.
 * @param {string} outdir
 */
export async function compilePresets(outdir) {
  /** @param {string} file */
  const load = (file) => import(pathToFileURL(join(outdir, file)).href);
  const { compileEffect } = await load('compile.js');
  const folder = join(outdir, 'standalone');
  mkdirSync(folder);
  /** So that they also load straight from a server, with no import map. @param {string} text */
  const beside = (text) => text.replace('"sparkfield/standalone"', '"../standalone.js"');

  for (const [name, preset] of Object.entries(await load('presets.js'))) {
    const module = await compileEffect(preset, { sharePlayer: true }).catch((/** @type {any} */ error) => {
      if (error.code !== 'needs-engine') throw error;
    });
    if (!module) continue;
    const script = await compileEffect(preset, { format: 'script', name });
    writeFileSync(join(folder, `${name}.js`), beside(module.code));
    writeFileSync(join(folder, `${name}.d.ts`), beside(module.types));
    writeFileSync(
      join(folder, `${name}.min.js`),
      minifySync(`${name}.js`, script.code, { codegen: { asciiOnly: true } }).code,
    );
  }
}
