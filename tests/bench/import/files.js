import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { importEffect } from '../../../dist/import.js';

const under = (folder) =>
  readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => join(folder, name));

/** Sprite sheets are JSON too. They belong in a folder named `images`. */
const isPicture = (path) => /\.(png|tiff?)$/i.test(path) || /[/\\]images[/\\].*\.json$/.test(path);
const isEffect = (path) => /\.(json|plist|pex)$/i.test(path) && !isPicture(path);

async function importFile(path) {
  const bytes = readFileSync(path);
  const first = await importEffect(bytes);
  // The editor's files name no pictures, and would take all that they were given.
  if (first.format === 'pixi-editor') return { path, bytes, pictures: {}, ...first };
  const beside = under(dirname(path)).filter(isPicture);
  const pictures = Object.fromEntries(beside.map((name) => [basename(name), readFileSync(name)]));
  return { path, bytes, pictures, ...(await importEffect(bytes, { pictures })) };
}

export async function importAll(folders, only = '') {
  const files = [];
  for (const path of folders.flatMap(under).filter((name) => isEffect(name) && new RegExp(only).test(name))) {
    files.push(await importFile(path).catch((error) => ({ path, format: 'refused', error })));
  }
  return files;
}
