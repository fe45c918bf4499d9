import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { entries } from '../../web/tools/entries.js';

test('the script-tag file is ASCII, so that any page reads it alike', () => {
  expect(readFileSync('dist/sparkfield.min.js').every((byte) => byte < 128)).toBe(true);
});

test('every entry bundles with no warning', async () => {
  const { warnings } = await build({
    entryPoints: entries.map(({ name }) => `dist/${name}.js`),
    external: ['react', 'three'],
    bundle: true,
    format: 'esm',
    outdir: 'build/unused',
    write: false,
    logLevel: 'silent',
  });
  expect(warnings.map(({ text }) => text)).toEqual([]);
});
