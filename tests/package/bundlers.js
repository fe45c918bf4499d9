// Each bundler as it comes, on a project that has `src/index.js`. Each writes a site into the project's `dist/`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npmProgram, root } from '../../web/tools/shell.js';
import { exec } from './outside.js';

export function writePage(folder, script) {
  mkdirSync(folder, { recursive: true });
  const body = `<body style="margin: 0; background: #000"><div style="height: 240px"></div>${script}</body>`;
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${body}`);
}

export const bundlers = {
  async Vite(project) {
    writePage(project, '<script type="module" src="src/index.js"></script>');
    await exec(project, npmProgram('vite'), ['build']);
  },

  async webpack(project) {
    const script = `require(${JSON.stringify(join(root, 'node_modules/webpack'))})({ mode: 'production' }, (error, stats) =>
      console.log(error ?? stats.toString('errors-warnings')))`;
    const problems = await exec(project, process.execPath, ['--input-type=commonjs', '-e', script]);
    expect(problems).not.toMatch(/error|warning/i);
    writePage(join(project, 'dist'), '<script src="main.js"></script>');
  },

  async esbuild(project, flags = ['--format=esm', '--splitting']) {
    await exec(project, npmProgram('esbuild'), [
      'src/index.js',
      '--bundle',
      '--minify',
      '--outdir=dist',
      ...flags,
    ]);
    writePage(join(project, 'dist'), '<script type="module" src="index.js"></script>');
  },
};
