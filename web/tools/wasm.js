// Builds the WebAssembly module and its glue.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './cmake.js';
import { ensureEmscripten } from './setup/emscripten.js';
import { announce, root } from './shell.js';

/** @typedef {'release' | 'quick' | 'scalar' | 'profile' } Variant */

/**
 * @param {Variant} variant
 * @returns {string} The folder that holds engine.js and engine.wasm.
 */
export function buildWasm(variant) {
  const { home, env } = ensureEmscripten();
  const folder = join(root, 'build', `wasm-${variant}`);
  announce(`Compiling the engine (${variant})`);
  const variables = {
    CMAKE_TOOLCHAIN_FILE: join(home, 'cmake/Modules/Platform/Emscripten.cmake'),
    CMAKE_BUILD_TYPE: 'None', // cmake/wasm.cmake sets the optimisation file by file.
    SPARKFIELD_QUICK: variant === 'quick',
    SPARKFIELD_SCALAR: variant === 'scalar',
    SPARKFIELD_PROFILE: variant === 'profile',
  };
  configure(folder, variables, env);
  compile(folder, env);
  // tsconfig.json looks for the bindings' types here, whichever variant was built.
  copyFileSync(join(folder, 'engine.d.ts'), join(root, 'build/engine.d.ts'));
  return folder;
}
