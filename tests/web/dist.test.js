import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { entries, manifest } from '../../web/tools/entries.js';

test('the script-tag file is ASCII, so that any page reads it alike', () => {
  for (const file of ['sparkfield.min.js', 'sparkfield.full.min.js'])
    expect(readFileSync(`dist/${file}`).every((byte) => byte < 128)).toBe(true);
});

test('every entry bundles with no warning', async () => {
  const { warnings } = await build({
    entryPoints: entries.map(({ name }) => `dist/${name}.js`),
    external: Object.keys(manifest.peerDependencies),
    bundle: true,
    format: 'esm',
    outdir: 'build/unused',
    write: false,
    logLevel: 'silent',
  });
  expect(warnings.map(({ text }) => text)).toEqual([]);
});

/** The files that load with one, without their hashes. */
async function loadedWith(file) {
  const { metafile } = await build({
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  const reach = (path) => [
    basename(path).replace(/-.*|\.js/, ''),
    ...metafile.inputs[path].imports
      .filter(({ kind }) => kind === 'import-statement')
      .flatMap((it) => reach(it.path)),
  ];
  return [...new Set(reach(file))].sort();
}

test.each([
  ['index', ['common', 'effect', 'index']],
  ['manager', ['common', 'manager']],
  ['points', ['common', 'points']],
  ['presets', ['presets']],
])('%s loads only what it needs before a call', async (name, files) => {
  expect(await loadedWith(`dist/${name}.js`)).toEqual(files);
});
