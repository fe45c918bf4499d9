// An error in the effect is never handed out unannounced, and never costs work.
import { screenshot } from '../harness/index.js';
import { openSnippet, stepSnippet } from '../snippet-page.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const isRed = ([r, g, b]) => r > 80 && r > 2 * g && r > 2 * b;
const sized = (formula) => withDot({ life: 10, look: { size: { formula }, color: 'red' } });
const open = (effect) => openPlayground(linkTo(JSON.stringify(effect)));
const downloaded = (ui) => ui.page.evaluate(() => window.lastBlob.text());
const STALE = /has an error, so this is the last version that played/;

test('a broken formula, even one not yet entered, stays out of Save, Embed and Share, and they say so', async () => {
  const ui = await open(sized('0.5'));
  const seen = await ui.picture();
  // With no pointer, so that the focus stays in the field, as it does on some phones.
  async function typeAndClick(button) {
    await ui.enter('Formula', '0.5');
    await ui.type('Formula', '2 *');
    await ui.page.$eval(`::-p-xpath(//button[.="${button}"])`, (element) => element.click());
  }
  async function dialogText() {
    const text = await (await ui.page.waitForSelector('dialog textarea')).evaluate(({ value }) => value);
    expect(await ui.textOf('dialog [role="alert"]')).toMatch(STALE);
    await ui.press('Close');
    return text;
  }

  await typeAndClick('Save');
  await ui.told(STALE);
  expect(JSON.parse(await downloaded(ui))).toEqual(sized('0.5'));
  await ui.press('Save as typed');
  await ui.told(/saved with its error/);
  expect(JSON.parse(await downloaded(ui))).toEqual(sized('2 *'));

  await typeAndClick('Share');
  const { hash } = new URL(await dialogText());
  await typeAndClick('Embed');
  const snippet = await dialogText();

  await ui.reload();
  expect(await ui.textOf('.formula.wrong .cm-content')).toBe('2 *');
  expect((await ui.picture()).difference(seen, 0)).toBe(0);
  await ui.visit(hash);
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([sized('0.5'), '']);

  const site = await openSnippet(snippet);
  await stepSnippet(site, 60);
  expect((await screenshot(site)).count(isRed)).toBeGreaterThan(0);
});

test('all that only the engine refuses counts as an error, whatever components there are', async () => {
  const ui = await open(small);
  const charged = (charge) => withDot({ life: 10, components: { charge }, tags: ['mine'] });
  for (const [effect, message] of [
    [charged({ formula: 'zork' }), 'components.charge: column 1'],
    [charged([1, { formula: '1 + zork' }, 3]), 'components.charge[1]: column 5'],
    [withDot({ variables: { 'my fuse': 1 } }), 'a name that a formula can use'],
  ]) {
    await ui.typeJson(JSON.stringify(effect));
    expect([await ui.textOf('.problem'), await ui.effect()]).toEqual([
      expect.stringContaining(message),
      small,
    ]);
  }
  await ui.typeJson(JSON.stringify(charged(1)));
  expect([await ui.textOf('.notices'), await ui.effect()]).toEqual(['', charged(1)]);

  await ui.typeJson(JSON.stringify(withDot({ look: { sprite: { texture: 'coin' } } })));
  await ui.press('Embed');
  expect(await ui.textOf('dialog [role="alert"]')).toMatch(/Only a game can lend/);
});

test('a damaged file or link has nothing of the effect before it, and keeps its text', async () => {
  const ui = await open({ ...small, name: 'Before' });
  const damaged = JSON.stringify(sized('0.7')).slice(0, -1);
  await ui.openFile('cut.json', damaged);
  await ui.press('Bloom'); // Which stores it again.
  await ui.reload();
  expect([await ui.textOf('.effect-name'), await ui.tree(), await ui.count()]).toEqual(['cut.json', [], 0]);
  expect(await ui.page.$('.problem button')).toBeNull();
  expect(await ui.save()).toEqual({ name: 'cut.json', text: damaged });
  await ui.told(/saved with its error/);
  await ui.press('Embed');
  await ui.told(/Mend it first/);
  expect(await ui.page.$('dialog')).toBeNull();

  await ui.typeJson(`${damaged}}`);
  expect([await ui.effect(), await ui.textOf('.notices')]).toEqual([sized('0.7'), '']);

  await ui.page.evaluate((hash) => (location.hash = hash), linkTo(damaged.replace('{', '{"name":"Sent",')));
  await ui.page.waitForSelector('.problem');
  expect(await ui.library()).toEqual(['Sent', 'cut.json', 'Before']);
});

test('Revert asks before it drops more than the mistake, also after a reload', async () => {
  const ui = await open(small);
  await ui.enter('Color', 'lme');
  await ui.press('Revert');
  expect([await ui.page.$('dialog, .problem'), await ui.effect()]).toEqual([null, small]);

  await ui.enter('Color', 'lme');
  await ui.enter('Size', 0.9);
  await ui.reload();
  await ui.press('Revert');
  await ui.press('Keep them');
  expect(await ui.textOf('.code .cm-content')).toContain('"size": 0.9');
  await ui.press('Revert');
  await ui.press('Drop them');
  expect([await ui.page.$('dialog, .problem'), await ui.effect()]).toEqual([null, small]);
  await ui.press('Undo');
  expect(await ui.textOf('.code .cm-content')).toContain('"size": 0.9');
});

test('work and links that a release stored with a broken formula open whole', async () => {
  const good = `// Mine\n${JSON.stringify(sized('zork'))}`;
  const ui = await openPlayground(linkTo(good));
  expect([(await ui.save()).text, await ui.textOf('.formula .cm-lintRange-error')]).toEqual([good, 'zork']);

  const text = good.replace('"life"', '"lief"');
  await ui.page.evaluate((entry) => {
    localStorage.clear();
    localStorage.setItem('sparkfield-playground', entry);
  }, JSON.stringify({ good, text }));
  await ui.visit('');
  expect((await ui.save()).text).toBe(text);
  await ui.press('Undo');
  await ui.enter('Formula', '0.5');
  expect((await ui.save()).text).toBe(good.replace('zork', '0.5'));
  expect((await ui.picture()).count(isRed)).toBeGreaterThan(500);
});
