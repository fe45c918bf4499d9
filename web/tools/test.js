// Runs the tests. With no argument it builds the package, and runs the native tests and Jest.
// `native [GoogleTest flags]` and `jest [Jest arguments]` run one part; Jest uses dist/ as it stands.
// `--full` adds the projects that jest.config.js keeps for it.
import { join } from 'node:path';
import { buildNativeTests } from './native.js';
import { ensurePackages } from './setup/packages.js';
import { announce, main, root, run } from './shell.js';

/** @param {string[]} args */
function native(args) {
  run(buildNativeTests(), ['--gtest_brief=1', ...args], {
    env: { UBSAN_OPTIONS: 'print_stacktrace=1', ...process.env },
  });
}

/** @param {string[]} args */
function jest(args) {
  const env = args.includes('--full') ? { ...process.env, SPARKFIELD_FULL: '1' } : process.env;
  ensurePackages();
  announce('Running Jest');
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  run(
    process.execPath,
    [...flags, join(root, 'node_modules/jest/bin/jest.js'), ...args.filter((arg) => arg !== '--full')],
    { env },
  );
}

await main(() => {
  const [part, ...args] = process.argv.slice(2);
  if (part === 'native') return native(args);
  if (part === 'jest') return jest(args);
  run(process.execPath, ['web/tools/build.js']);
  native([]);
  jest(process.argv.slice(2));
});
