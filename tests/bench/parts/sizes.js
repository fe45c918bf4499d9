// What a page downloads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { table } from '../markdown.js';
import { viteChunks } from '../sparkfield/vite-page.js';

const kilobytes = (...files) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const chunks = await viteChunks(dist, 'onclick = () => burst(confetti);');
  const eager = new Set(['app.js']);
  for (const name of eager)
    for (const other of chunks.find((it) => it.fileName === name).imports) eager.add(other);
  const ofChunks = (isEager) =>
    kilobytes(...chunks.filter(({ fileName }) => eager.has(fileName) === isEager).map(({ code }) => code));
  const script = (name) => kilobytes(readFileSync(join(dist, name)));
  const rows = [
    ['`sparkfield.min.js`: the engine, the element and every preset', script('sparkfield.min.js')],
    ['`sparkfield.full.min.js`, which adds `importEffect`', script('sparkfield.full.min.js')],
    ['A Vite page that imports `burst` and `confetti`, before the click', ofChunks(true)],
    ['The rest of that page, at the click', ofChunks(false)],
  ];
  return [table(['What', 'Gzipped, KB'], rows)];
}
