// The element, given another engine's file.
/* global field, next */
import { isBlue, isRed, openField, screenshot, waitForPixels } from '../embed/support.js';

const dots = (particles, rest) =>
  JSON.stringify({
    particles: { number: { value: 20 }, color: '#ff0000', size: { value: 15 }, ...particles },
    ...rest,
  });
const files = { '/fx/dots.json': dots() };
const asksForImporter = (page) => page.requests.includes('/dist/import.js');

test('the importer loads only for such a file, whose numbers are then parameters', async () => {
  const page = await openField('src="/blue.json" adaptive="false"', { files });
  expect(asksForImporter(page)).toBe(false);
  const counts = await page.evaluate(async () => {
    Object.assign(field, { src: '/fx/dots.json', params: { count: 35 } });
    await next(field, 'ready');
    await frames(3);
    return field.stage.world.read().length;
  });
  expect([counts, asksForImporter(page)]).toEqual([35, true]);
  await waitForPixels(page, isRed);
});

test('its pictures are fetched from beside it, and what is not carried over goes to the console', async () => {
  const shape = { type: 'image', options: { image: { src: 'art/dot.svg' } } };
  const page = await openField('src="/fx/dots.json"', {
    before: () => (console.warn = (_, text) => (globalThis.warnings ??= []).push(text)),
    files: {
      '/fx/dots.json': dots({ shape, novelty: 1 }),
      '/fx/art/dot.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="blue"/></svg>',
    },
  });
  await waitForPixels(page, isBlue);
  expect(await page.evaluate(() => globalThis.warnings)).toEqual([
    expect.stringContaining('dots.json: particles.novelty: '),
  ]);
});

test("it starts in the theme of the visitor's colour scheme", async () => {
  const themes = [{ default: { value: true, mode: 'dark' }, options: { particles: { color: '#0000ff' } } }];
  const page = await openField('src="/red.json"', { files: { '/themed.json': dots({}, { themes }) } });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await page.evaluate(() => void (field.src = '/themed.json'));
  await waitForPixels(page, isBlue);
  expect((await screenshot(page)).count(isRed)).toBe(0);
});

test('it follows a change of the colour scheme, if the themes ask for that', async () => {
  const theme = (mode, color, auto) => ({
    default: { value: true, mode, auto },
    options: { particles: { color } },
  });
  const themed = (auto) =>
    dots(
      { size: auto ? 15 : 10 },
      { themes: [theme('light', '#ff0000', auto), theme('dark', '#0000ff', auto)] },
    );
  const page = await openField('src="/auto.json"', {
    files: { '/auto.json': themed(true), '/fixed.json': themed(false) },
  });
  const prefer = (value) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
  for (const [scheme, isColor] of [
    ['dark', isBlue],
    ['light', isRed],
    ['dark', isBlue],
  ]) {
    await prefer(scheme);
    await waitForPixels(page, isColor);
  }
  expect(page.requests.filter((path) => path === '/auto.json')).toHaveLength(1);

  await page.evaluate(async () => {
    field.src = '/fixed.json';
    await next(field, 'ready');
  });
  await prefer('light');
  await page.evaluate(() => frames(20));
  const picture = await screenshot(page);
  expect([picture.count(isRed), picture.count(isBlue) > 0]).toEqual([0, true]);
});

test('the full script-tag file plays it, and the small one names that file', async () => {
  const open = (name) =>
    openField('src="/fx/dots.json"', { head: `<script src="/dist/${name}"></script>`, files });
  await waitForPixels(await open('sparkfield.full.min.js'), isRed);
  const page = await open('sparkfield.min.js');
  expect(await page.evaluate(() => field.error.message)).toContain('sparkfield.full.min.js');
});
