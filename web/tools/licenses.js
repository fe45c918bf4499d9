// The licences of the libraries that are bundled into the package.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @param {import('rolldown').RolldownOutput[]} builds */
export function licensesIn(builds) {
  const folders = builds
    .flatMap(({ output }) => output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])))
    .flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  return [...new Set(folders)]
    .sort()
    .map((folder) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      if (!file) throw new Error(`${folder} has no licence file.`);
      return `== ${folder.split('node_modules/').at(-1)}\n\n${readFileSync(join(folder, file), 'utf8').trim()}\n`;
    })
    .join('\n');
}
