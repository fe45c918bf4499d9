// The C++ library, as another CMake project uses it. The programs are the manual's examples.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { ensureCmake } from '../../web/tools/cmake.js';
import { ensureCompiler } from '../../web/tools/native.js';
import { root } from '../../web/tools/shell.js';
import { exec, folderWith } from './outside.js';

const examples = join(root, 'docs/examples');
const programs = readdirSync(examples).filter((file) => file.endsWith('.cpp'));
const project = folderWith('project');
const cmake = (...args) => exec(project, ensureCmake(), args);

/** Builds the project, and checks that each program prints what the .txt file beside it holds. */
async function buildAndRun(folder, ...settings) {
  await cmake('-S', '.', '-B', folder, `-DCMAKE_CXX_COMPILER=${ensureCompiler()}`, ...settings);
  await cmake('--build', folder, '--parallel', String(availableParallelism()));
  for (const name of programs.map((file) => file.replace('.cpp', ''))) {
    expect(await exec(project, join(project, folder, name), [])).toBe(
      readFileSync(join(examples, `${name}.txt`), 'utf8'),
    );
  }
}

// One test, so that the library is compiled once for both.
test('add_subdirectory works, and so does find_package after an install', async () => {
  expect(programs).toContain('manager.cpp');
  cpSync(join(root, 'tests/package/cmake'), project, { recursive: true });
  for (const file of programs) cpSync(join(examples, file), join(project, file));

  await buildAndRun('embedded', `-DSPARKFIELD_SOURCES=${root}`, '-DSPARKFIELD_INSTALL=ON');
  await cmake('--install', 'embedded', '--prefix', 'prefix');
  await buildAndRun('found', `-DCMAKE_PREFIX_PATH=${join(project, 'prefix')}`);
}, 300_000);
