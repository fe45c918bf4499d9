// Runs the examples of docs/api.md, limits.md and importing.md. tests/package builds the C++ one.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
const AsyncFunction = (async () => {}).constructor;

async function linesPrintedBy(code) {
  const lines = [];
  const body = code.replace(/^import (.*) from (.*);$/gm, 'const $1 = await load($2);');
  await new AsyncFunction('load', 'console', body)((name) => import(name), {
    log: (...values) => lines.push(values.join(' ')),
  });
  return lines;
}

const examples = ['api.md', 'limits.md', 'importing.md'].flatMap((page) =>
  [...read(`docs/${page}`).matchAll(/```js\n([^]*?)```/g)].map(([, code], i) => [i + 1, page, code]),
);

test.each(examples)('example %d of %s prints what its comments say', async (_, __, code) => {
  const expected = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
  expect(expected).not.toEqual([]);
  expect(await linesPrintedBy(code)).toEqual(expected);
});

test.each(['ts', 'cpp', 'txt'])('docs/api.md shows examples/circuit.%s', (extension) => {
  expect(read('docs/api.md')).toContain(
    `\`\`\`${extension}\n${read(`docs/examples/circuit.${extension}`)}\`\`\``,
  );
});

test('the system of examples/circuit.ts turns its sparks', async () => {
  const lines = await linesPrintedBy(read('docs/examples/circuit.ts'));
  expect(lines).toEqual(read('docs/examples/circuit.txt').trim().split('\n'));
  expect(lines).not.toContain('x 8, y 0');
});

test('docs/limits.md lists every error code', () => {
  const codes = (text, pattern) => [...text.matchAll(pattern)].map(([, code]) => code);
  const table = read('docs/limits.md').split('\n## ')[1];
  expect(codes(table, /^\| `([\w-]+)`/gm)).toEqual(codes(read('web/src/errors.ts'), /^ {2}\| '([\w-]+)'/gm));
});
