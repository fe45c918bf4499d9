// The package's entry points, read from the `exports` map so that they are listed once.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** @type {{ specifier: string, name: string, source: string }[]} */
export const entries = Object.keys(manifest.exports)
  .filter((path) => manifest.exports[path].types)
  .map((path) => ({
    specifier: manifest.name + path.slice(1),
    name: path.slice(2) || 'index',
    source: join(root, 'web/src', path, 'index.ts'),
  }));
