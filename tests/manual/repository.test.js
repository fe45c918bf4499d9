// What the manual says about the repository.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { found, manual, pages, read } from './pages.js';

const prose = (path) => read(path).replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them: a repeated heading gets a number. */
function anchors(path) {
  const slugs = [...prose(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, i) => {
    const earlier = slugs.slice(0, i).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...prose(page).matchAll(/\]\((?!\w+:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('the README lists every page', () => {
  expect(manual.filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});

test('docs/limits.md lists every error code', () => {
  const table = read('docs/limits.md').split('\n## ')[1];
  expect(found(table, /^\| `([\w-]+)`/gm)).toEqual(found(read('web/src/errors.ts'), /^ {2}\| '([\w-]+)'/gm));
});

test('every npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = pages.flatMap((page) => [...read(page).matchAll(/npm run ([\w:]+)/g)]);
  expect(named.length).toBeGreaterThan(10);
  expect(named.map(([, name]) => name).filter((name) => !scripts[name])).toEqual([]);
});
