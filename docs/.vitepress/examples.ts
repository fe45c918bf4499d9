// The manual's running examples. A block of code runs if the comment `<!-- run -->` stands before it.
// `<!-- run: <button>Go</button> -->` also gives it that HTML to work on. Each gets a page of its own.
import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { MarkdownRenderer } from 'vitepress';

interface Example {
  language: string;
  code: string;
  html: string;
}

const here = fileURLToPath(new URL('.', import.meta.url));
const sources = join(here, '../../build/examples');

/** By name, as the pages are rendered. */
const examples = new Map<string, Example>();

/** Puts a `<RunningExample>` after each block that is to run. */
export function markExamples({ renderer, utils }: MarkdownRenderer): void {
  const fence = renderer.rules.fence!;
  renderer.rules.fence = (tokens, index, ...rest) => {
    const { info: language, content: code } = tokens[index]!;
    const block = fence(tokens, index, ...rest);
    const before = tokens.slice(0, index);
    const comments = before.slice(before.findLastIndex(({ type }) => type !== 'html_block') + 1);
    const mark = comments.map(({ content }) => /^<!-- run(?:: ([^]*))? -->/.exec(content)).find(Boolean);
    if (!mark) return block;

    const example = { language, code, html: mark[1] ?? '' };
    const name = createHash('sha256').update(JSON.stringify(example)).digest('hex').slice(0, 12);
    examples.set(name, example);
    const effect = language === 'json' ? ` effect="${utils.escapeHtml(code)}"` : '';
    const onlyPrints = code.includes('console.log') && !code.includes('document');
    return `${block}<RunningExample name="${name}"${effect} :only-prints="${onlyPrints}" />`;
  };
}

/** What an example's page holds, and the module that it runs. */
function partsOf({ language, code, html }: Example): { body: string; module: string } {
  switch (language) {
    case 'html':
      return {
        body: html + code.replace(/src="(?=sparkfield\.|standalone\/)/g, '$&../../download/'),
        module: '',
      };
    case 'json':
      return {
        body: '<spark-field bloom style="height: 100vh"></spark-field>',
        module: `import 'sparkfield/element';
          const field = document.querySelector('spark-field');
          field.effect = ${code};
          field.addEventListener('finished', () => field.restart());`,
      };
    case 'jsx':
    case 'tsx':
      return {
        body: `${html}<main></main>`,
        module: `${code.replace(/export default function \w+/, 'function Example')}
          import { createRoot } from 'react-dom/client';
          createRoot(document.querySelector('main')).render(<Example />);`,
      };
    default:
      return { body: html, module: code };
  }
}

const pageOf = (name: string, body: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Example</title>
<link rel="stylesheet" href="frame.css">
<script type="module" src="frame.js"></script>
<script type="module" src="${name}.js"></script>
<body>${body}</body>
`;

export async function writeExamples(outdir: string): Promise<void> {
  rmSync(sources, { recursive: true, force: true });
  for (const folder of [sources, outdir]) mkdirSync(folder, { recursive: true });
  for (const [name, example] of examples) {
    const { body, module } = partsOf(example);
    writeFileSync(join(outdir, `${name}.html`), pageOf(name, body));
    writeFileSync(join(sources, `${name}.tsx`), module);
  }
  await build({
    entryPoints: [join(sources, '*'), join(here, 'frame.ts'), join(here, 'frame.css')],
    entryNames: '[name]',
    outdir,
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
  });
}
