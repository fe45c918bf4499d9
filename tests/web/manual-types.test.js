// A reader can paste any example of the manual into a strict TypeScript project, as it is.
import { readdirSync, readFileSync } from 'node:fs';
import { snow } from 'sparkfield/presets';
import { openProject } from './typescript.js';

const pages = [
  'README.md',
  ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : [])),
];

/** Blank lines come first, so that an error gives the line of the page. */
function examplesOf(page) {
  const text = readFileSync(page, 'utf8');
  return [...text.matchAll(/^```[jt]s(x?)\n([^]*?)^```/gm)].map(({ 1: x, 2: code, index }, i) => [
    `${page.replace('/', '-')}.${i + 1}.ts${x}`,
    text.slice(0, index).replace(/[^\n]/g, '') + `\n${code}`,
  ]);
}

test('every example compiles', () => {
  const examples = pages.flatMap(examplesOf);
  expect(examples.length).toBeGreaterThan(25);
  const project = openProject({ ...Object.fromEntries(examples), 'snow.json': JSON.stringify(snow) });
  expect(project.errors()).toEqual([]);
}, 180_000);
