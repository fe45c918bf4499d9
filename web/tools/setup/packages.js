// The project's npm packages.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { announce, root, run } from '../shell.js';

/** @param {string} file @returns {Record<string, { version?: string, optional?: boolean }>} */
function lockedPackages(file) {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Installs the packages, unless node_modules already matches the lock file. */
export function ensurePackages() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  const current = Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (current) return;
  announce('Installing npm packages');
  // Without --ignore-scripts, npm would run our `prepare` script, which comes back here.
  run('npm', ['install', '--ignore-scripts', '--include=dev', '--no-save', '--prefer-offline']);
}
