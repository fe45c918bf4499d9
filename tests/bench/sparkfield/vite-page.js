import { build } from 'vite';

/** What a page's module imports to throw confetti, by the engine or with none. @param {string} dist */
export const importsOf = (dist) => ({
  engine: `import { burst } from '${dist}/index.js'; import { confetti } from '${dist}/presets.js';`,
  standalone: `import confetti from '${dist}/standalone/confetti.js';`,
});

/** The chunks that Vite makes of a page's module. @param {string} app @param {string} entry Its file's name. */
export async function viteChunks(app, entry) {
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
    build: { write: false, rolldownOptions: { input: 'app', output: { entryFileNames: entry } } },
  });
  return output;
}
