// Runs clang-tidy on native/, as the release build of the wasm compiles it.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { condaPrefix } from './setup/conda.js';
import { ensureEmscripten } from './setup/emscripten.js';
import { ensure } from './setup/system.js';
import { output, root, which } from './shell.js';

/** Each includes many sources, so the standard headers are parsed once. No unity file has the hot ones. */
const units = [
  ...['sparkfield', 'engine', 'compiler'].map((target) => `CMakeFiles/${target}.dir/Unity/unity_0_cxx.cxx`),
  'generated/hot.cpp',
];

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

/** @returns {Promise<boolean>} Whether all is clean. */
export async function tidy() {
  const program = ensureClangTidy();
  const flags = compilerFlags();
  /** @param {string} unit @returns {Promise<boolean>} */
  const check = (unit) =>
    new Promise((resolve) => {
      execFile(
        program,
        ['--quiet', unit, '--', ...flags],
        { cwd: root, maxBuffer: 1e8 },
        (error, stdout, stderr) => {
          if (error) console.error(stdout + stderr);
          resolve(!error);
        },
      );
    });
  return (await Promise.all(units.map((unit) => check(`build/wasm-release/${unit}`)))).every(Boolean);
}
