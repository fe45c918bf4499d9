// Runs clang-tidy on C++ sources, as the release build of the wasm compiles them.
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { condaPrefix } from './setup/conda.js';
import { ensureEmscripten } from './setup/emscripten.js';
import { ensure } from './setup/system.js';
import { output, root, which } from './shell.js';

// Older releases cannot read Emscripten's C++ library, or spend most of their time checking it.
const ensureClangTidy = () =>
  ensure({
    name: 'clang-tidy 22',
    find: () => which('clang-tidy-22'),
    apt: ['clang-tidy-22'],
    elsewhere: 'install micromamba, and run this again',
    fallback() {
      const prefix = condaPrefix('clang-tools-22', ['clang-tools=22', 'clang=22'], 'bin/clang-tidy');
      return prefix && join(prefix, 'bin/clang-tidy');
    },
  });

function compilerFlags() {
  const { home, env } = ensureEmscripten();
  const sysroot = `${output(join(home, 'em-config'), ['CACHE'], { env })?.trim()}/sysroot`;
  return [
    ...['--target=wasm32-unknown-emscripten', `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`],
    ...['-std=c++20', '-msimd128', '-fno-exceptions', '-Inative', '-Ibuild/wasm-release/generated'],
    ...['-Wall', '-Wextra', '-Wno-missing-field-initializers'],
  ];
}

/**
 * @param {string[]} files
 * @returns {Promise<boolean>} Whether all are clean.
 */
export async function tidy(files) {
  const program = ensureClangTidy();
  const flags = compilerFlags();
  const queue = [...files];
  let clean = true;
  /** @param {string} file */
  const check = (file) =>
    new Promise((resolve) =>
      execFile(
        program,
        ['--quiet', file, '--', ...flags],
        { cwd: root, maxBuffer: 1e8 },
        (error, stdout, stderr) => {
          if (error) console.error(stdout + stderr);
          clean &&= !error;
          resolve(undefined);
        },
      ),
    );
  const work = async () => {
    for (let file; (file = queue.pop());) await check(file);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}
