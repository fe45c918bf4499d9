// Configures and builds a CMake tree, quickly when little has changed.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { condaPrefix } from './setup/conda.js';
import { ensure } from './setup/system.js';
import { announce, attempt, cache, output, root, run, which } from './shell.js';

/** Where a Mac's installers put it, which is often not on the PATH. */
const macPlaces = [
  '/Applications/CMake.app/Contents/bin/cmake',
  '/opt/homebrew/bin/cmake',
  '/opt/local/bin/cmake',
];
const pipFolder = join(cache, 'cmake-pip');
const pipCmake = join(pipFolder, 'cmake/data/bin/cmake');

function findCmake() {
  return [which('cmake'), ...macPlaces, pipCmake].find((cmake) => {
    const [, major, minor] = (cmake && output(cmake, ['--version'])?.match(/(\d+)\.(\d+)/)) || [];
    return Number(major) * 100 + Number(minor) >= 321;
  });
}

/** A Mac with a compiler has Python and pip too, even if it has no package manager. */
function fromPip() {
  announce(`Installing CMake with pip into ${pipFolder}`);
  attempt('python3', [
    '-m',
    'pip',
    'install',
    '--upgrade',
    '--only-binary=:all:',
    '--target',
    pipFolder,
    'cmake',
  ]);
  return findCmake();
}

export const ensureCmake = () =>
  ensure({
    name: 'CMake 3.21 or later',
    find: findCmake,
    apt: ['cmake', 'ninja-build'],
    elsewhere: 'brew install cmake ninja',
    fallback() {
      const prefix = condaPrefix('cmake', ['cmake'], 'bin/cmake');
      return prefix ? join(prefix, 'bin/cmake') : fromPip();
    },
  });

const ensureBuildProgram = () =>
  ensure({
    name: 'Ninja or Make',
    find: () => which('ninja', 'make'),
    apt: ['ninja-build'],
    elsewhere: 'brew install ninja',
  });

/**
 * Configures the project, unless the folder is already configured the same way.
 * @param {string} folder
 * @param {Record<string, string | boolean>} variables
 * @param {NodeJS.ProcessEnv} [env]
 */
export function configure(folder, variables, env = process.env) {
  const all = {
    CMAKE_EXPORT_COMPILE_COMMANDS: true,
    CMAKE_CXX_COMPILER_LAUNCHER: which('ccache') ?? '',
    ...variables,
  };
  const args = [
    ...['-S', root, '-B', folder, '--log-level=WARNING'],
    ...['-G', ensureBuildProgram().endsWith('ninja') ? 'Ninja' : 'Unix Makefiles'],
    ...Object.entries(all).map(([name, value]) => `-D${name}=${value}`),
  ];
  const stamp = join(folder, 'arguments.txt');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === args.join('\n')) return;
  // CMake cannot change the generator or the toolchain of a tree.
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run(ensureCmake(), args, { env });
  writeFileSync(stamp, args.join('\n'));
}

/**
 * Builds a configured folder.
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} [env]
 */
export function compile(folder, env = process.env) {
  // These let ccache share its results between checkouts.
  const sharing = { CCACHE_BASEDIR: root, CCACHE_NOHASHDIR: '1' };
  run(ensureCmake(), ['--build', folder, '--parallel', String(availableParallelism())], {
    env: { ...sharing, ...env },
  });
}
