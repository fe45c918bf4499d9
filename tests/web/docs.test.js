// What the manual says about the repository. The pages' own tests run their other examples.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const read = (path) => readFileSync(path, 'utf8');
const blocks = (path, language) =>
  [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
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

const manual = readdirSync('docs')
  .filter((file) => file.endsWith('.md'))
  .map((file) => `docs/${file}`);

test.each(['README.md', ...manual])('the links of %s lead somewhere', (page) => {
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

// tests/browser/readme.test.js runs the examples that need a page.
test("the README's effect prints what its comment says", () => {
  const [, code, ...others] = blocks('README.md', 'js');
  expect(others).toEqual([]);
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' });
  expect(printed).toBe('600\n');
  expect(code).toContain(`// ${printed}`);
});

test('docs/architecture.md shows the speed limit as it is written', () => {
  const [force, ...others] = blocks('docs/architecture.md', 'cpp');
  expect(others).toEqual([]);
  expect(read('native/effect/forces/speed_limit.hpp')).toContain(force);
});

test('every npm script that the manual names exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = ['README.md', ...manual].flatMap((page) => [...read(page).matchAll(/npm run ([\w:]+)/g)]);
  expect(named.length).toBeGreaterThan(10);
  expect(named.map(([, name]) => name).filter((name) => !scripts[name])).toEqual([]);
});
