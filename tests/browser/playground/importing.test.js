import { PNG } from 'pngjs';
import { constant, emitter, quarks } from '../../web/import/support.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const isGreen = ([r, g, b]) => g > 80 && g > 2 * r && g > 2 * b;

const green = new PNG({ width: 16, height: 16 });
for (let i = 0; i < 256; i++) green.data.set([0, 255, 0, 255], 4 * i);
const leaf = PNG.sync.write(green);

const pixi = JSON.stringify({
  lifetime: { min: 3, max: 3 },
  frequency: 0.05,
  pos: { x: 0, y: 0 },
  behaviors: [
    { type: 'moveSpeedStatic', config: { min: 50, max: 50 } },
    { type: 'textureSingle', config: { texture: 'images/leaf.png' } },
    { type: '<i id=x>', config: {} },
  ],
});

test("another engine's file opens as a new entry, with its warnings, and takes its picture later", async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  const hasImporter = () => ui.page.requests.some((path) => /\/import-[^/]*\.js$/.test(path));
  await ui.openFile('own.json', JSON.stringify({ ...small, name: 'Own' }));
  expect(hasImporter()).toBe(false);
  await ui.drop('.stage', 'leaves.json', pixi);
  await ui.told(/Opened leaves.json/);
  expect(hasImporter()).toBe(true);
  expect(await ui.textOf('.warnings')).toMatch(
    /^2 settings of leaves.json .*"images\/leaf.png" was not supplied/,
  );
  expect(await ui.page.$('#x')).toBeNull();

  const [chooser] = await Promise.all([ui.page.waitForFileChooser(), ui.press('Add pictures')]);
  await chooser.accept([ui.write('leaf.png', leaf)]);
  await ui.page.waitForSelector('.warnings ::-p-text(One setting)');
  await ui.reload();
  expect((await ui.picture()).count(isGreen)).toBeGreaterThan(500);
  expect(await ui.library()).toEqual(['leaves.json', 'Own', 'From a link']);

  await ui.press('Dismiss the warnings');
  await ui.reload();
  expect(await ui.page.$('.warnings')).toBeNull();
});

test('after a reload it takes a lone picture of any name, and says what several lack', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.openFile('leaves.json', pixi);
  await ui.reload();
  await ui.openFile('a.png', leaf, { 'b.png': leaf }, /Nothing has changed. It needs "images.leaf.png"/);
  await ui.openFile('other.png', leaf, {}, /Opened leaves.json/);
  expect((await ui.picture()).count(isGreen)).toBeGreaterThan(500);
  expect(await ui.library()).toEqual(['leaves.json', 'From a link']);
});

test('files are opened together with their pictures, and what is no effect opens nothing', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.openFile('package.json', '{ "name": "app", "version": "1.0.0" }');
  await ui.told(/package.json: This is not an effect/);
  await ui.openFile('cut.plist', '<?xml version="1.0"?><plist><dict><key>angle');
  expect([await ui.effect(), await ui.library()]).toEqual([small, ['From a link']]);

  await ui.openFile('leaves.json', pixi, { 'leaf.png': leaf });
  expect((await ui.picture()).count(isGreen)).toBeGreaterThan(500);

  await ui.openFile('a.png', leaf, { 'b.png': leaf }, /A pick of 2 pictures/);
  expect(Object.values((await ui.effect()).particles).at(-1).look.sprite.pick).toHaveLength(2);
});

const quarksWith = (url) =>
  JSON.stringify(
    quarks([emitter('leaves', { material: 'paint', startSize: constant(0.5) })], {
      metadata: { version: 4.5, type: 'Object' },
      materials: [{ uuid: 'paint', type: 'MeshBasicMaterial', map: 'map', transparent: true }],
      textures: [{ uuid: 'map', image: 'image' }],
      images: [{ uuid: 'image', url }],
    }),
  );

test('a three.quarks file that is dropped asks for its picture, and plays with it', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.drop('.cm-content', 'wind.json', quarksWith('./textures/leaf.png'));
  await ui.told(/Opened wind.json/);
  expect(await ui.textOf('.warnings')).toMatch(/leaf.png" was not supplied/);
  await ui.openFile('leaf.png', leaf, {}, /Opened wind.json/);
  await ui.page.waitForSelector('.warnings', { hidden: true });
  await ui.settle();
  expect((await ui.picture()).count(isGreen)).toBeGreaterThan(500);
});

test.each([
  ['three.quarks', '.stage', quarksWith(`data:image/png;base64,${leaf.toString('base64')}`)],
  ['three.quarks', '.code .cm-content', quarksWith(`data:image/png;base64,${leaf.toString('base64')}`)],
  [
    'particles.js',
    '.code .cm-content',
    '{"particles":{"number":{"value":50},"color":{"value":"#00ff00"},"size":{"value":9}},"retina_detect":false}',
  ],
  ['Sparkfield', '.stage', JSON.stringify(withDot({ life: 9, look: { size: 1, color: 'lime' } }))],
])('the text of a %s file, pasted on %s, opens beside the effect that was there', async (_, place, text) => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.paste(place, text);
  await ui.told(/Opened Pasted effect/);
  await ui.settle();
  expect((await ui.picture()).count(isGreen)).toBeGreaterThan(500);
  expect(await ui.library()).toEqual(['Pasted effect', 'From a link']);
});

test('other text that is pasted stays text', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.paste('.stage', 'Hello');
  await ui.paste('[aria-label="Type name"]', '{}');
  expect(await (await ui.find('Type name')).evaluate(({ value }) => value)).toContain('{}');
  await ui.page.keyboard.press('Escape');

  await ui.typeJson(JSON.stringify(withDot('')).replace('""}}', ''));
  await ui.paste('.code .cm-content', '{ "life": 4 }');
  await ui.page.waitForSelector('.code ::-p-text(life)');
  await ui.page.keyboard.type('}}');
  await ui.settle();
  expect([await ui.effect(), await ui.textOf('.toast')]).toEqual([withDot({ life: 4 }), '']);
});
