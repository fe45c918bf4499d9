import { join } from 'node:path';
import { announce, output, root, run } from '../../../web/tools/shell.js';

export function installPeers(path = 'tests/bench') {
  const folder = join(root, path);
  if (output('npm', ['ls'], { cwd: folder }) !== undefined) return;
  announce('Installing the other engines');
  run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
}
