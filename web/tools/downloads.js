// What the site offers for download: the package's tarball, and the script-tag files.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { manifest } from './entries.js';
import { root, run } from './shell.js';

export const tarballName = `${manifest.name}-${manifest.version}.tgz`;

/**
 * Packs the package as it is built, and gives the tarball's path.
 * @param {string} folder Where to put it.
 */
export function pack(folder) {
  // From a copy with no `prepare` script, which would build dist/ again under whatever is using it.
  const copy = mkdtempSync(join(tmpdir(), 'sparkfield-pack-'));
  try {
    const scripts = { ...manifest.scripts, prepare: undefined };
    writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts }, null, 2));
    for (const path of [...manifest.files, 'README.md', 'LICENSE']) {
      cpSync(join(root, path), join(copy, path), { recursive: true });
    }
    run('npm', ['pack', copy, '--silent', '--pack-destination', folder], {
      cwd: copy,
      stdio: [0, 'ignore', 2],
    });
  } finally {
    rmSync(copy, { recursive: true });
  }
  return join(folder, tarballName);
}

/** @param {string} folder */
export function writeDownloads(folder) {
  mkdirSync(folder, { recursive: true });
  pack(folder);
  for (const file of readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' })) {
    if (file.endsWith('.min.js')) cpSync(join(root, 'dist', file), join(folder, file));
  }
}
