// Imports every effect file under some folders, and prints how many play and how many have no warning.
// docs/import-formats.md has the method.
import { parseArgs } from 'node:util';
import { createWorld } from '../../dist/index.js';
import { main, ToolError } from '../../web/tools/shell.js';
import { importAll } from './import/files.js';

const usage = `node tests/bench/import.js FOLDER... [flags]
  --compare          Also runs each file that has no warning in its own engine, and prints how they differ.
  --pictures FOLDER  With that, writes the last picture of each engine there.
  --list             Prints each file's warnings.
  --only PATTERN     Only the files whose path matches this.`;

/** A file plays if the engine takes it, and two seconds of it give only finite numbers. */
async function play({ effect }) {
  const world = await createWorld({ seed: 1, capacity: 200_000 });
  try {
    world.view = { size: effect.view.size };
    world.play(effect);
    for (let frame = 0; frame < 120; frame++) world.step(1 / 60);
    const isFinite = ({ position, size, color }) => [...position, size, ...color].every(Number.isFinite);
    if (!world.read().every(isFinite)) throw new Error('A particle is not finite.');
  } finally {
    world.dispose();
  }
}

function printTable(files, compares) {
  const share = (part, whole) => (whole ? `${part} (${Math.round((100 * part) / whole)}%)` : '0');
  const row = (name, group) => {
    const clean = group.filter(({ isClean }) => isClean);
    const agree = clean.filter(({ differences }) => differences?.length === 0);
    const cells = [
      group.length,
      group.filter(({ error }) => !error).length,
      share(clean.length, group.length),
    ];
    return [name, ...cells, ...(compares ? [share(agree.length, clean.length)] : [])];
  };
  const formats = [...new Set(files.map(({ format }) => format))].sort();
  const heading = ['Format', 'Files', 'Import and play', 'No warning, pictures aside'];
  if (compares) heading.push('Of those, agree with the original');
  const rows = formats.map((format) =>
    row(
      format,
      files.filter((file) => file.format === format),
    ),
  );
  for (const cells of [heading, heading.map(() => '---'), ...rows, row('All', files)])
    console.log(`| ${cells.join(' | ')} |`);
}

await main(async () => {
  const flag = { type: 'boolean' };
  const options = {
    compare: flag,
    list: flag,
    pictures: { type: 'string' },
    only: { type: 'string', default: '' },
  };
  const { values, positionals: folders } = parseArgs({ options, allowPositionals: true });
  if (!folders.length) throw new ToolError(usage);

  const files = await importAll(folders, values.only);
  for (const file of files) {
    file.error ??= await play(file).catch((error) => error);
    file.isClean = !file.error && file.warnings.every(({ picture }) => picture !== undefined);
  }
  if (values.compare) {
    await (
      await import('./import/compare.js')
    ).compareAll(
      files.filter(({ isClean }) => isClean),
      values.pictures,
    );
  }
  for (const { path, error, warnings = [] } of files) {
    const settings = warnings.filter(({ picture }) => picture === undefined).map((warning) => warning.path);
    const notes = error ? [error.message] : values.list ? settings : [];
    if (notes.length) console.error(`${path}: ${notes.join('; ')}`);
  }
  printTable(files, values.compare);
});
