// A reader can paste any example of the manual into a strict TypeScript project, as it is.
import { snow } from 'sparkfield/presets';
import { openProject } from '../web/typescript.js';
import { blocksOf, pages } from './pages.js';

/** Blank lines come first, so that an error gives the line of the page. */
const examplesOf = (page) =>
  blocksOf(page)
    .filter(({ language }) => /^[jt]sx?$/.test(language))
    .map(({ language, line, code }) => [
      `${page.replace('/', '-')}.${line}.${language.replace('j', 't')}`,
      '\n'.repeat(line) + code,
    ]);

test('every example compiles', () => {
  const examples = pages.flatMap(examplesOf);
  expect(examples.length).toBeGreaterThan(25);
  const project = openProject({ ...Object.fromEntries(examples), 'snow.json': JSON.stringify(snow) });
  expect(project.errors()).toEqual([]);
}, 180_000);
