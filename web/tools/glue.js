import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';

/**
 * The JavaScript that Emscripten has written, made safe for any bundler.
 * @param {string} wasmFolder
 * @param {string} file
 */
export async function glueOf(wasmFolder, file) {
  // Given `var a = f(), b = g(); b(a)`, as in Embind's runDestructors, webpack's minifier calls g before f.
  // Terser inlines such variables rightly, and leaves none for it.
  const { code = '' } = await minify(readFileSync(join(wasmFolder, file), 'utf8'), {
    module: true,
    mangle: false,
  });
  return code;
}
