import { run } from '../../../web/tools/shell.js';

/** Builds the package with no SIMD, and gives its folder. */
export function buildScalar() {
  run(process.execPath, ['web/tools/build.js', '--scalar']);
  return 'build/dist-scalar';
}
