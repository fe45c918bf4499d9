// Runs every example of the README and the manual, as it is written.
//
// checks/<page>.js exports a check for each heading that has examples, which takes that heading's blocks.
// An example that only prints needs none: its comments say what it must print.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { printsItsComments } from './in-node.js';
import { blocksOf, pages } from './pages.js';

async function checksOf(page) {
  const file = new URL(`checks/${basename(page, '.md').toLowerCase()}.js`, import.meta.url);
  return existsSync(file) ? (await import(file)).default : {};
}

const isExample = ({ language }) => !['sh', 'cmake', 'txt'].includes(language);

for (const page of pages) {
  const checks = await checksOf(page);
  const blocks = blocksOf(page);
  const headings = new Set([
    ...blocks.filter(isExample).map(({ heading }) => heading),
    ...Object.keys(checks),
  ]);
  for (const heading of headings) {
    test(`${page}: ${heading}`, async () => {
      const check = checks[heading] ?? printsItsComments;
      const own = blocks.filter((block) => block.heading === heading && block.language !== 'sh');
      expect(own).toHaveLength(check.length); // So that none is left out.
      await check(...own);
    });
  }
}
