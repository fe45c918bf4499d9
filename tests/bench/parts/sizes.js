// What a page downloads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { table } from '../markdown.js';
import { importsOf, viteChunks } from '../sparkfield/vite-page.js';

const kilobytes = (...files) =>
  files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000;

/** What Vite makes of a module: the kilobytes that load with it, and those that load on demand. */
async function bundled(app) {
  // Only a stage that asks for WebGPU loads those.
  const chunks = (await viteChunks(app, 'app.js')).filter(({ name }) => !/^(webgpu|compute)/.test(name));
  const eager = new Set(['app.js']);
  for (const name of eager)
    for (const other of chunks.find((it) => it.fileName === name).imports) eager.add(other);
  return [true, false].map((isEager) =>
    kilobytes(...chunks.filter(({ fileName }) => eager.has(fileName) === isEager).map(({ code }) => code)),
  );
}

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const imports = importsOf(dist);
  const [first, rest] = await bundled(`${imports.engine} onclick = () => burst(confetti);`);
  const [alone, pictures] = await bundled(`${imports.standalone} onclick = () => confetti();`);
  const [withSnow] = await bundled(
    `${imports.standalone} import snow from '${dist}/standalone/snow.js'; snow(); onclick = () => confetti();`,
  );
  const script = (name) => kilobytes(readFileSync(join(dist, name)));
  const rows = [
    ['`sparkfield.min.js`: the engine, the element and every preset', script('sparkfield.min.js')],
    ['`sparkfield.full.min.js`, which adds WebGPU and `importEffect`', script('sparkfield.full.min.js')],
    ['A Vite page that imports `burst` and `confetti`, before the click', first],
    ['The rest of that page, at the click', rest],
    ['A Vite page with standalone `confetti`', alone],
    ['What that loads for its first emoji', pictures],
    ['What standalone `snow` adds to it', withSnow - alone],
    ['`standalone/confetti.min.js`, which has the code for emoji', script('standalone/confetti.min.js')],
    ['`standalone/snow.min.js`', script('standalone/snow.min.js')],
  ];
  return [table(['What', 'Gzipped, KB'], rows)];
}
