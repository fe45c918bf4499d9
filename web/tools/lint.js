// Runs every static check, and fails at the end if any did. Name checks to run only those.
// `--fix` formats the sources instead.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { layerFaults } from './layers.js';
import { ensurePackages } from './setup/packages.js';
import { ensure } from './setup/system.js';
import { announce, attempt, main, npmProgram, output, root, run, ToolError, which } from './shell.js';
import { tidy } from './tidy.js';

const files = (output('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']) ?? '')
  .split('\0')
  .filter((file) => file && existsSync(join(root, file)));
const cppFiles = files.filter((file) => /\.[ch]pp$/.test(file));

// Releases of clang-format disagree in small ways, so the one that CI has comes first.
const clangFormat = () =>
  ensure({
    name: 'clang-format',
    find: () => which('clang-format-14', 'clang-format'),
    apt: ['clang-format'],
    elsewhere: 'brew install clang-format',
  });

function layers() {
  const faults = files.flatMap((file) =>
    layerFaults(file, readFileSync(join(root, file), 'utf8')).map((fault) => `${file} ${fault}`),
  );
  for (const fault of faults) console.error(fault);
  return !faults.length;
}

/** @type {Record<string, () => boolean | Promise<boolean>>} */
const checks = {
  layers,
  'clang-format': () => attempt(clangFormat(), ['--dry-run', '-Werror', ...cppFiles]),
  prettier: () => attempt(npmProgram('prettier'), ['--check', '.']),
  tsc: () =>
    ['.', 'web/tools', 'web/cli', 'demos/playground', 'docs/.vitepress'].every((project) =>
      attempt(npmProgram('tsc'), ['-p', project]),
    ),
  eslint: () => attempt(npmProgram('eslint'), ['--max-warnings=0', '.']),
  'clang-tidy': tidy,
};

await main(async () => {
  const args = process.argv.slice(2);
  if (!files.length) throw new ToolError('The checks need git, and a git checkout.');
  ensurePackages();
  if (args.includes('--fix')) {
    run(clangFormat(), ['-i', ...cppFiles]);
    return run(npmProgram('prettier'), ['--write', '--log-level=warn', '.']);
  }
  // The checks read what the build makes: the bindings' types, the shaders' header and the unity files.
  if (!args.length) run(process.execPath, ['web/tools/build.js']);

  const failed = [];
  for (const name of args.length ? args : Object.keys(checks)) {
    const check = checks[name];
    if (!check)
      throw new ToolError(`No check is named ${name}. There are: ${Object.keys(checks).join(', ')}.`);
    announce(name);
    if (!(await check())) failed.push(name);
  }
  if (failed.length) throw new ToolError(`Failed: ${failed.join(', ')}. "npm run format" mends formatting.`);
});
