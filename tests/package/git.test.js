// Installing from a git URL builds the package from its sources, through the `prepare` script.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../web/tools/shell.js';
import { exec, fireworksPeak, folderWith, install } from './outside.js';

/** A repository of the working tree as it stands, committed or not. */
async function snapshotRepository() {
  const repository = folderWith('repository');
  const listed = await exec(root, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((s) => [
    '-c',
    s,
  ]);
  for (const args of [['init'], ['add', '.'], [...settings, 'commit', '-m', 'Snapshot']])
    await exec(repository, 'git', args);
  return repository;
}

test('installed from a git URL, it runs the fireworks', async () => {
  const project = await install('project', `git+${pathToFileURL(await snapshotRepository())}`);
  expect(await fireworksPeak(project)).toBeGreaterThan(500);
  expect(existsSync(join(project, 'node_modules/sparkfield/native'))).toBe(false);
}, 600_000);
