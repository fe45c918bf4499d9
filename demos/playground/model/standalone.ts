// The effect as files that play with no engine.
import type { Effect } from 'sparkfield';
import { stemOf } from './sharing.js';
import { USUAL_VIEW } from './view.js';

export interface Standalone {
  /** By name. The first is the one that a page loads. */
  files: [name: string, text: string][];
  /** Of that one, gzipped. */
  bytes: number;
  /** How a page plays it. */
  usage: string;
}

async function gzippedSize(text: string): Promise<number> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('gzip'));
  return (await new Response(stream).blob()).size;
}

/** Rejects with the field that only the engine can play, if there is one. */
export async function compileStandalone(effect: Effect, format: 'module' | 'script'): Promise<Standalone> {
  const { compileEffect } = await import('sparkfield/compile');
  const { code, types } = await compileEffect({ view: USUAL_VIEW, ...effect }, { format });
  const file = `${stemOf(effect.name)}.js`;
  const play = `const box = document.querySelector('#box');
effect({ in: box }); // Fills an element.
box.onclick = (click) => effect({ at: click, duration: 2 }); // Plays over the page.`;
  const bytes = await gzippedSize(code);
  if (format === 'script')
    return {
      files: [[file, code]],
      bytes,
      usage: `<script src="${file}"></script>\n<script>\n${play}\n</script>`,
    };
  const files: Standalone['files'] = [
    [file, code],
    [file.replace(/js$/, 'd.ts'), types],
  ];
  return { files, bytes, usage: `import effect from './${file}';\n\n${play}` };
}
