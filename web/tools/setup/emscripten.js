// Finds or installs the pinned Emscripten.
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { announce, attempt, cache, output, root, ToolError, which } from '../shell.js';
import { condaPrefix } from './conda.js';

const version = '4.0.9';
const binaryenVersion = '121';

/**
 * @typedef {object} Emscripten
 * @property {string} home The folder that holds emcc.py.
 * @property {NodeJS.ProcessEnv} env The environment for the compiler's processes, and no others.
 */

/** @param {string} emcc @param {string[]} folders @param {NodeJS.ProcessEnv} [variables] @returns {Emscripten} */
function describe(emcc, folders, variables) {
  // --emit-tsd looks for tsc on the PATH.
  const PATH = [...folders, join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  return { home: dirname(realpathSync(emcc)), env: { ...process.env, ...variables, PATH } };
}

function fromPath() {
  const emcc = which('emcc');
  return emcc && output(emcc, ['-dumpversion'])?.trim() === version ? describe(emcc, []) : undefined;
}

function fromConda() {
  const prefix = condaPrefix(`emscripten-${version}`, [`emscripten=${version}`], 'bin/emcc');
  // That package pins a Binaryen too old for its own optimised links, so a second prefix has a newer one.
  const binaryen =
    prefix && condaPrefix(`binaryen-${binaryenVersion}`, [`binaryen=${binaryenVersion}`], 'bin/wasm-opt');
  if (!binaryen) return undefined;
  return describe(join(prefix, 'bin/emcc'), [join(prefix, 'bin')], { EM_BINARYEN_ROOT: binaryen });
}

const emsdk = join(cache, `emsdk-${version}`);
const emsdkFinished = join(emsdk, '.finished');

function fromCachedEmsdk() {
  if (!existsSync(emsdkFinished)) return undefined;
  return describe(join(emsdk, 'upstream/emscripten/emcc'), [], { EM_CONFIG: join(emsdk, '.emscripten') });
}

function fromNewEmsdk() {
  announce(`Installing emsdk ${version} into ${emsdk}`);
  rmSync(emsdk, { recursive: true, force: true });
  const repository = 'https://github.com/emscripten-core/emsdk.git';
  const installed =
    attempt('git', ['clone', '--depth=1', `--branch=${version}`, repository, emsdk]) &&
    attempt(join(emsdk, 'emsdk'), ['install', version]) &&
    attempt(join(emsdk, 'emsdk'), ['activate', version]);
  if (installed) writeFileSync(emsdkFinished, '');
  return fromCachedEmsdk();
}

/** @returns {Emscripten} */
export function ensureEmscripten() {
  const found = fromPath() ?? fromCachedEmsdk() ?? fromConda() ?? fromNewEmsdk();
  if (found) return found;
  throw new ToolError(
    `Emscripten ${version} could not be installed. Install micromamba and run this again, or run ` +
      `"emsdk install ${version} && emsdk activate ${version}" and put its emcc on the PATH.`,
  );
}
