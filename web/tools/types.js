// Writes one declaration file for each entry, holding only what that entry's exports reach.
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { entries, manifest } from './entries.js';
import { npmProgram, root, run } from './shell.js';

/** @param {string} outdir */
export async function bundleTypes(outdir) {
  const folder = join(root, 'build/types');
  const sources = join(root, 'web/src');
  rmSync(folder, { recursive: true, force: true });
  const emit = ['--noEmit', 'false', '--emitDeclarationOnly', '--noCheck'];
  run(npmProgram('tsc'), [...emit, '--rootDir', sources, '--outDir', folder]);

  /** @param {string} source */
  const declarations = (source) => join(folder, relative(sources, source)).replace(/\.ts$/, '.d.ts');
  const element = entries.find(({ name }) => name === 'element')?.source;
  if (!element) throw new Error('package.json exports no element.');
  const bundle = await rollup({
    input: Object.fromEntries(entries.map(({ name, source }) => [name, declarations(source)])),
    // Types from bundled libraries are copied in, since users do not install those.
    external: (id) =>
      id.startsWith('#') ||
      Object.keys(manifest.peerDependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    plugins: [dts({ respectExternal: true })],
    // The element's entry declares a global, which the entries that import it must bring along.
    treeshake: { moduleSideEffects: (id) => id === declarations(element) },
  });
  await bundle.write({
    dir: outdir,
    chunkFileNames: 'chunks/[name]-[hash].d.ts',
    // For Symbol.dispose, whatever the user's own `lib` setting is.
    banner: '/// <reference lib="esnext.disposable" />',
  });
}
