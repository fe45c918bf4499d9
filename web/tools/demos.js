// Serves the site and opens it: the demos, the manual and the downloads. `--build` writes it to build/demos
// instead, or to `--out`, as a static folder. Either builds the package first, unless given `--keep-dist`.
// `--demos-only` leaves out the manual and the downloads, which take most of the time.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { tarballName, writeDownloads } from './downloads.js';
import { entries } from './entries.js';
import { announce, main, npmProgram, root, run } from './shell.js';

const demos = join(root, 'demos');
const defaultFolder = join(root, 'build/demos');

/** Writes what Vite serves or copies as it is, and gives the folder. */
function writePublicFiles() {
  const folder = join(root, 'build/public');
  announce('Building the manual');
  rmSync(folder, { recursive: true, force: true });
  run(npmProgram('vitepress'), ['build', 'docs', '--outDir', join(folder, 'manual')]);
  writeDownloads(join(folder, 'download'));
  cpSync(join(demos, 'shared/icon.svg'), join(folder, 'icon.svg'));
  return folder;
}

/**
 * Vite's server finds no index.html in a public folder by itself.
 * @type {import('vite').Plugin}
 */
const manualIndex = {
  name: 'manual-index',
  configureServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      if (request.url === '/manual/') request.url += 'index.html';
      next();
    });
  },
};

/**
 * @param {string | false} publicDir
 * @param {string} outDir
 * @returns {import('vite').InlineConfig}
 */
function viteConfig(publicDir, outDir) {
  const pages = readdirSync(demos, { recursive: true, encoding: 'utf8' }).filter(
    (file) => basename(file) === 'index.html',
  );
  return {
    configFile: false,
    root: demos,
    base: './', // So that the folder works under any sub-path.
    appType: 'mpa',
    publicDir,
    define: { 'import.meta.env.TARBALL': JSON.stringify(tarballName) },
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
    plugins: [manualIndex],
    build: {
      outDir,
      emptyOutDir: outDir === defaultFolder, // Any other may hold files that are not ours.
      target: 'es2022',
      chunkSizeWarningLimit: 1000, // The playground's editor is large, and loads on that page only.
      rolldownOptions: { input: pages.map((page) => join(demos, page)) },
    },
  };
}

await main(async () => {
  const flag = /** @type {const} */ ({ type: 'boolean' });
  const { values } = parseArgs({
    options: { build: flag, 'keep-dist': flag, 'demos-only': flag, out: { type: 'string' } },
  });
  if (!values['keep-dist']) run(process.execPath, ['web/tools/build.js']);
  const vite = await import('vite'); // On a fresh clone, the build has only just installed it.
  const config = viteConfig(
    !values['demos-only'] && writePublicFiles(),
    resolve(values.out ?? defaultFolder),
  );
  if (values.build) return vite.build({ ...config, logLevel: 'warn' });
  const server = await vite.createServer(config);
  await server.listen();
  server.printUrls();
});
