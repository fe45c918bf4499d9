import { build } from 'vite';

/**
 * The chunks that Vite makes of a page's module, which has imported `burst` and `confetti`. Its entry is app.js.
 * @param {string} dist @param {string} code
 */
export async function viteChunks(dist, code) {
  const app = `import { burst } from '${dist}/index.js'; import { confetti } from '${dist}/presets.js'; ${code}`;
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'app',
        resolveId: (id) => (id === 'app' ? id : null),
        load: (id) => (id === 'app' ? app : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'app', output: { entryFileNames: 'app.js' } } },
  });
  return output;
}
