// The release that speeds are held against, taken from git's history and kept in build/.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { announce, output, root, run, ToolError } from '../../../web/tools/shell.js';
import { RELEASE, SUBJECTS } from '../subjects.js';

const dist = join(root, SUBJECTS.release.dist);
const source = join(dist, '../source');

/** @returns {string} The folder of the release's sources. */
export function releaseSource() {
  if (existsSync(source)) return source;
  if (output('git', ['cat-file', '-e', `${RELEASE}^{commit}`]) === undefined) {
    throw new ToolError(
      `Release ${RELEASE} is built from git's history, and this checkout lacks that commit.\n` +
        'In a shallow clone, run "git fetch --unshallow". Otherwise clone the repository.',
    );
  }
  // Under another name until it is whole, so that an interrupted run starts again.
  const partial = `${source}.partial`;
  const archive = join(partial, 'release.tar');
  mkdirSync(partial, { recursive: true });
  run('git', ['archive', '--output', archive, RELEASE]);
  run('tar', ['-xf', archive], { cwd: partial });
  rmSync(archive);
  renameSync(partial, source);
  return source;
}

/** Builds the release's package with its own tools and npm packages, unless that has been done. */
export function buildRelease() {
  if (existsSync(dist)) return;
  const cwd = releaseSource();
  announce(`Building release ${RELEASE}, once`);
  run(process.execPath, ['web/tools/build.js'], { cwd });
  renameSync(join(cwd, 'dist'), dist);
  for (const folder of ['node_modules', 'build']) rmSync(join(cwd, folder), { recursive: true });
}
