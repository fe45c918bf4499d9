// Builds the GoogleTest program under the sanitizers.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compile, configure } from './cmake.js';
import { condaPrefix } from './setup/conda.js';
import { ensure } from './setup/system.js';
import { announce, root, which } from './shell.js';

export const ensureCompiler = () =>
  ensure({
    name: 'A C++20 compiler',
    find: () => process.env.CXX || which('c++', 'g++', 'clang++'),
    apt: ['g++'],
    elsewhere: 'install GCC 12, Clang 15 or later (on macOS, xcode-select --install)',
  });

/** Gives the prefix that holds GoogleTest. */
export function ensureGoogleTest() {
  const header = 'include/gtest/gtest.h';
  return ensure({
    name: 'GoogleTest',
    find: () => ['/usr', '/usr/local', '/opt/homebrew'].find((prefix) => existsSync(join(prefix, header))),
    apt: ['libgtest-dev'],
    elsewhere: 'brew install googletest',
    fallback: () => condaPrefix('gtest', ['gtest'], header),
  });
}

/** @returns {string} The test program. */
export function buildNativeTests() {
  const folder = join(root, 'build/native');
  const variables = {
    CMAKE_CXX_COMPILER: ensureCompiler(),
    CMAKE_PREFIX_PATH: ensureGoogleTest(),
    CMAKE_CXX_FLAGS: '-g1', // Enough for line numbers in a sanitizer's report, and quick to compile.
    SPARKFIELD_TESTS: true,
    SPARKFIELD_SANITIZE: true,
  };
  announce('Compiling the native tests');
  configure(folder, variables);
  compile(folder);
  return join(folder, 'sparkfield_tests');
}
