// Serves the demos and opens them. `--build` writes them to build/demos instead, as a static folder.
// Either builds the package first, unless given `--keep-dist`.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { entries } from './entries.js';
import { main, root, run } from './shell.js';

const demos = join(root, 'demos');

/** @returns {import('vite').InlineConfig} */
function viteConfig() {
  const pages = readdirSync(demos, { recursive: true, encoding: 'utf8' }).filter(
    (file) => basename(file) === 'index.html',
  );
  return {
    configFile: false,
    root: demos,
    base: './', // So that the folder works under any sub-path.
    appType: 'mpa',
    cacheDir: join(root, 'build/vite'),
    resolve: {
      alias: [
        ...entries.map(({ specifier, name }) => ({
          find: new RegExp(`^${specifier}$`),
          replacement: join(root, 'dist', `${name}.js`),
        })),
        { find: /^sparkfield\/schema\.json/, replacement: join(root, 'dist/schema.json') },
      ],
    },
    worker: { format: 'es' },
    server: { open: true, fs: { allow: [root] } },
    build: {
      outDir: join(root, 'build/demos'),
      emptyOutDir: true,
      target: 'es2022',
      chunkSizeWarningLimit: 1000, // The playground's editor is large, and loads on that page only.
      rolldownOptions: { input: pages.map((page) => join(demos, page)) },
    },
  };
}

await main(async () => {
  const { values } = parseArgs({ options: { build: { type: 'boolean' }, 'keep-dist': { type: 'boolean' } } });
  if (!values['keep-dist']) run(process.execPath, ['web/tools/build.js']);
  const vite = await import('vite'); // On a fresh clone, the build has only just installed it.
  if (values.build) return vite.build({ ...viteConfig(), logLevel: 'warn' });
  const server = await vite.createServer(viteConfig());
  await server.listen();
  server.printUrls();
});
