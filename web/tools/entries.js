// The package's entry points, read from the `exports` map so that they are listed once.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

export const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** An entry's folder is in web/src, or in one of its groups. @param {string} path */
function sourceOf(path) {
  const places = ['.', 'hosts', 'page'].map((group) => join(root, 'web/src', group, path, 'index.ts'));
  const source = places.find(existsSync);
  if (!source) throw new Error(`package.json exports ${path}, which has no index.ts in web/src.`);
  return source;
}

/** @type {{ specifier: string, name: string, source: string }[]} */
export const entries = Object.keys(manifest.exports)
  .filter((path) => manifest.exports[path].types && !path.endsWith('*'))
  .map((path) => ({
    specifier: manifest.name + path.slice(1),
    name: path.slice(2) || 'index',
    source: sourceOf(path),
  }));

/** The presets that the last build compiled to `sparkfield/standalone/NAME`. */
export function standalonePresets() {
  const folder = join(root, 'dist/standalone');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.flatMap((file) => /^(\w+)\.js$/.exec(file)?.[1] ?? []).sort();
}
