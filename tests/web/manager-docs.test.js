// tests/package runs these examples. This checks that the manual shows the same text.
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(`../../docs/${path}`, import.meta.url), 'utf8');

test.each(['ts', 'cpp', 'txt'])('docs/manager.md shows examples/manager.%s', (extension) => {
  expect(read('manager.md')).toContain(`\`\`\`${extension}\n${read(`examples/manager.${extension}`)}\`\`\``);
});
