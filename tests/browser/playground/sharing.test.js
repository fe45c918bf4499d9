import { randomBytes } from 'node:crypto';
import { serve } from '../harness/server.js';
import { screenshot } from '../harness/index.js';
import { openSnippet, stepSnippet } from '../snippet-page.js';
import { linkTo, openPlayground, small } from './driver.js';

const isRed = ([r, g, b]) => r > 80 && r > 2 * g && r > 2 * b;
const withLook = (look) => ({ ...small, particles: { ...small.particles, dot: { life: 10, look } } });

test('a shared link holds the effect, and looking at one leaves stored work alone', async () => {
  const ui = await openPlayground();
  await ui.press('New');
  await ui.enter('Size', 0.42);
  const mine = await ui.effect();
  const link = new URL(await ui.copyFrom('Share', 'Link'));

  await ui.page.goto('about:blank');
  await ui.page.goto(link.origin + link.pathname + linkTo(JSON.stringify(small)));
  await ui.settle();
  expect(await ui.effect()).toEqual(small);
  await ui.page.goto(link.origin + link.pathname);
  await ui.settle();
  expect(await ui.effect()).toEqual(mine);

  // Another port, so nothing is stored there.
  const visitor = await openPlayground(link.hash);
  expect(await visitor.effect()).toEqual(mine);
});

test.each([
  ['is cut short', linkTo(JSON.stringify(small)).slice(0, -20)],
  ['inflates past the size limit', linkTo(' '.repeat(2 ** 25))],
])('a link that %s is refused in words', async (_, hash) => {
  const ui = await openPlayground(hash);
  expect(await ui.textOf('.toast')).toMatch(/not opened/);
  expect(await ui.count()).toBeGreaterThan(0);
});

test('files are opened or dropped, in UTF-16 too, and a faulty one is shown with its fault', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(withLook({}))));
  await ui.openFile('wide.json', Buffer.from(`\ufeff${JSON.stringify(small)}`, 'utf16le'));
  expect(await ui.effect()).toEqual(small);

  await ui.drop('.cm-content', 'dropped.json', '{\r\n"version": 1,\r\n"strat": "a" }');
  await ui.page.waitForSelector('.cm-lintRange-error');
  expect(await ui.textOf('.cm-lintRange-error')).toBe('"strat"');
  expect((await ui.save()).text).toBe('{\n"version": 1,\n"strat": "a" }');
});

test('markup in names and text stays text, in the page and in the snippet', async () => {
  const markup = '</script><i id=x><script>window.ran=1</script><!--\'"`${1}';
  const effect = {
    version: 1,
    name: markup,
    description: markup,
    start: 'toString',
    params: { [markup]: { default: 60, description: markup } },
    particles: {
      toString: { emit: [{ particle: markup, rate: { param: markup }, speed: 2 }] },
      [markup]: { life: 10, look: { size: 1, color: 'red' } },
      unused: { look: { sprite: { text: markup } } },
    },
  };
  const isClean = (page) => page.evaluate(() => !window.ran && !document.getElementById('x'));

  const ui = await openPlayground(linkTo(JSON.stringify(effect)));
  expect(await ui.textOf('.effect-name')).toBe(markup);
  expect((await ui.tree())[1]).toEqual([1, markup]);
  for (const name of [markup, 'toString', 'Effect']) {
    await ui.selectType(name);
    expect(await isClean(ui.page)).toBe(true);
  }
  expect((await ui.save()).name).toMatch(/^[\w-]+\.json$/);
  const snippet = await ui.copyFrom('Embed', 'Script tag');
  await ui.openFile('faulty.json', JSON.stringify({ ...effect, [markup]: 1 }));
  expect(await ui.textOf('.problem')).toContain('<i id=x>');
  expect(await isClean(ui.page)).toBe(true);

  const site = await openSnippet(snippet.replace('const fx =', 'window.effect = effect; $&'));
  expect(await site.evaluate(() => window.effect)).toEqual(effect);
  expect(await isClean(site)).toBe(true);
  await stepSnippet(site, 60);
  expect((await screenshot(site)).count(isRed)).toBeGreaterThan(0);
});

test('both snippets, and the link, give the picture that was seen', async () => {
  const effect = withLook({ size: 1, sprite: { text: 'é❤️' } });
  effect.particles.dot.tags = ['mine'];
  const ui = await openPlayground(linkTo(JSON.stringify(effect)));
  await ui.press('Bloom');
  await ui.press('Light');
  await ui.press('Reset camera');
  const [first, { hash }] = [await ui.picture(), new URL(await ui.copyFrom('Share', 'Link'))];
  await ui.page.focus('.stage');
  for (const key of ['ArrowLeft', 'ArrowUp', '+']) await ui.page.keyboard.press(key);
  await ui.settle();
  const seen = await ui.picture();
  const snippets = [await ui.copyFrom('Embed', 'Script tag'), await ui.copyFrom('Embed', 'Module')];
  await ui.press('Sweep');
  expect(await ui.copyFrom('Embed', 'Module')).toMatch(
    /touch-action: none.*capacity: 250000.*follow: "pointer"/s,
  );
  await ui.visit(hash);
  expect((await ui.picture()).difference(first, 0)).toBe(0);

  for (const snippet of snippets) {
    expect(snippet).toMatch(/^[\n -~]+$/); // So no encoding can garble it.
    const site = await openSnippet(snippet, { width: seen.width, height: seen.height });
    await site.evaluate(() => document.fonts.ready);
    await stepSnippet(site, 120);
    expect((await screenshot(site)).difference(seen, 2)).toBe(0);
  }
});

test('an effect too large for a link is offered as a file', async () => {
  const image = `data:image/png;base64,${randomBytes(800_000).toString('base64')}`;
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.openFile('large.json', JSON.stringify(withLook({ sprite: { image } })));
  await ui.press('Share');
  await ui.told(/too large for a link.*Save the file/);
  expect(await ui.page.$('dialog')).toBeNull();
});

test('an image from another origin is fetched only once the visitor agrees', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M0 0H16V16H0" fill="red"/></svg>';
  const other = await serve({
    folder: '',
    files: { '/a.svg': svg },
    headers: { 'access-control-allow-origin': '*' },
  });
  try {
    // With no scheme, it looks like a path on this origin.
    const image = `${other.origin.replace('http:', '')}/a.svg`;
    const ui = await openPlayground(linkTo(JSON.stringify(withLook({ sprite: { image }, flipbook: {} }))));
    await ui.enter('Size', 1);
    await ui.reload();
    expect(await ui.textOf('.consent')).toContain(other.origin);
    expect(await ui.count()).toBeGreaterThan(100);
    expect([(await ui.picture()).count(isRed), other.requests]).toEqual([0, []]);

    await ui.press('Load images');
    expect(other.requests).toEqual(['/a.svg']);
    expect((await ui.picture()).count(isRed)).toBeGreaterThan(1000);
    expect(await ui.page.$('.consent')).toBeNull();
  } finally {
    other.close();
  }
});

test('an image that does not load is reported, and the effect plays without it', async () => {
  const ui = await openPlayground(
    linkTo(JSON.stringify(withLook({ color: 'red', size: 1, sprite: { image: 'data:,no' } }))),
  );
  expect(await ui.textOf('.failure')).toContain('data:,no');
  expect((await ui.picture()).count(isRed)).toBeGreaterThan(1000);
  await ui.choose('Sprite form', 'Built in');
  expect(await ui.page.$('.failure')).toBeNull();
});
