// The build step that shrinks the shaders must not change what they mean.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureCmake } from '../../web/tools/cmake.js';
import { run } from '../../web/tools/shell.js';

const shader = `#version 300 es
// A comment with a # and a [ in it.
#define HALF (0.5) /* Another,
  of two lines. */
float f(float a, float b[2]) {
  #ifdef FLIP\r
  a = a - -b[0] + +b[1];
  #endif
  return
    a * HALF - 1.0;
}`;

test('comments and spare space go; directives and signs stay', () => {
  const folder = mkdtempSync(join(tmpdir(), 'sparkfield-'));
  const header = join(folder, 'shaders.hpp');
  writeFileSync(join(folder, 'soft-sprite.frag'), shader);
  run(ensureCmake(), [`-DSHADERS=${folder}`, `-DHEADER=${header}`, '-P', 'cmake/embed-shaders.cmake']);
  const text = readFileSync(header, 'utf8');
  rmSync(folder, { recursive: true });

  expect(text).toContain(`char soft_sprite_frag[] = R"glsl(#version 300 es
#define HALF (0.5)
float f(float a,float b[2]){
#ifdef FLIP
a=a- -b[0]+ +b[1];
#endif
return a*HALF-1.0;}
)glsl";`);
});
