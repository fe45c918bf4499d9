import { linkTo, openPlayground, small, withDot } from './driver.js';

const open = (effect, options) => openPlayground(linkTo(JSON.stringify(effect)), options);
const focused = ({ page }) =>
  page.evaluate(() => document.activeElement.closest('[data-field]')?.dataset.field);

test('a number counts when it is entered, is read as people write it, and is held to its limits', async () => {
  const ui = await open(withDot({ life: [21, 37], look: { trail: {} } }));
  const dot = async () => (await ui.effect()).particles.dot;
  await ui.type('Life to', '40');
  expect((await dot()).life).toEqual([21, 40]); // Leaving the field enters it too.
  for (const takeBack of [() => ui.page.keyboard.press('Escape'), () => ui.chord('Control', 'z')]) {
    await ui.type('Life to', '5');
    await takeBack();
    expect((await dot()).life).toEqual([21, 40]);
  }
  await ui.type('Points', '4.6\n');
  await ui.told(/whole number, so it is 5/);

  await ui.selectType('source');
  const emitter = async () => (await ui.effect()).particles.source.emit[0];
  await ui.type('Spread', '360\n');
  await ui.told(/Spread is at most 180/);
  expect((await emitter()).spread).toBe(180);
  for (const [typed, rate] of [
    ['1,000', 1000],
    ['0,125', 0.125],
    ['1.200,5', 1200.5],
    ['2,5', 2.5],
    ['fast', 2.5],
  ]) {
    await ui.type('Rate', `${typed}\n`);
    expect((await emitter()).rate).toBe(rate);
  }
  await ui.told(/takes a number, not "fast"/);
});

test.each([
  { width: 1000, height: 600 },
  { width: 375, height: 667 },
  { width: 667, height: 375 },
])('at $width x $height the page stays still, with errors in view', async (viewport) => {
  const ui = await open(small, { viewport });
  const place = async (selector) => (await ui.page.$(selector)).boundingBox();
  const stage = await place('.stage');
  await (await ui.find('Size')).scrollIntoView();
  await ui.drag('Size', 40, 0);
  await ui.enter('Color', 'lme');
  expect([await place('.stage'), await ui.page.evaluate(() => scrollY)]).toEqual([stage, 0]);
  for (const part of ['.problem', '.row.fault', '.toolbar .primary', '.view-options'])
    expect(await (await ui.page.$(part)).isIntersectingViewport({ threshold: 0.99 })).toBe(true);
  expect((await ui.effect()).particles.dot.look.size).toBe(0.7);
  await ui.press('Show JSON');
  expect([await place('.stage'), (await place('.code')).height > 200]).toEqual([stage, true]);
});

test('Space pauses after a drag or a click, and presses a button that was reached with keys', async () => {
  const ui = await open(small);
  const { keyboard } = ui.page;
  await ui.press('Add type');
  await ui.drag('Size', 20, 0);
  await keyboard.press('Space');
  await ui.find('Pause');
  await ui.press('Light');
  await keyboard.press('Space');
  await ui.find('Play');
  expect([await ui.isOn('Light'), (await ui.tree()).length]).toEqual([true, 3]);
  await keyboard.press('Tab');
  await keyboard.press('Space');
  await ui.settle();
  expect(await ui.isOn('Bloom')).toBe(true);

  await ui.press('Embed');
  await ui.chord('Control', 'z');
  await ui.press('Close');
  expect((await ui.effect()).particles.particle.look.size).toBe(0.4);
});

test('a click does not move a key, and the focus stays near what is added or deleted', async () => {
  const size = {
    overLife: [
      [0.123, 0.4567],
      [1, 0],
    ],
  };
  const ui = await open(withDot({ life: 1, look: { size }, forces: [{ type: 'drag' }] }));
  await ui.drag('Size key 1', 2, 2);
  expect((await ui.effect()).particles.dot.look.size).toEqual(size);

  for (const [button, field] of [
    ['Add flicker', 'flicker'],
    ['Remove flicker', 'flicker'],
    ['Delete force 1', 'forces'],
    ['Delete key', 'size'],
  ]) {
    await (await ui.find(button)).press('Enter');
    await ui.settle();
    expect([button, await focused(ui)]).toEqual([button, field]);
  }
  await (await ui.find('Delete type')).press('Enter');
  await ui.page.waitForSelector('.inspector :focus');
});

test('deleting a type says what else goes, and can be undone there', async () => {
  const effect = withDot({ life: 1, emit: [{ particle: 'ash', rate: 1 }] });
  effect.particles.ash = { life: 1 };
  const ui = await open(effect);
  await ui.selectType('dot');
  await ui.press('Delete type');
  await ui.told(/Deleted "dot", and its emitter in "source". Nothing emits "ash" now/);
  await ui.page.click('.toast button');
  expect(await ui.effect()).toEqual(effect);
});

test('comments stay with what they describe through renaming, adding, moving and deleting', async () => {
  const text = `{ // Top
  "version": 1,
  "start": "source",
  "particles": {
    // The source
    "source": { "emit": [{ "particle": "dot", /* A second */ "rate": 60 }] },
    // The dot
    "dot": {
      "life": 10, // Long
      // Seen
      "look": {},
      // The end
    }
  }
}`;
  const ui = await openPlayground(linkTo(text));
  await ui.enter('Type name', 'mote');
  expect((await ui.save()).text).toBe(text.replaceAll('"dot"', '"mote"'));
  await ui.choose('Add force', 'Drag');
  await ui.press('Draw it behind the type before');
  await ui.press('Remove life');
  expect((await ui.save()).text.replace(/\s+/g, ' ')).toBe(
    '{ // Top "version": 1, "start": "source", "particles": { // The dot "mote": { // Seen "look": {}, ' +
      '"forces": [{"type": "drag"}] // The end }, // The source "source": { "emit": [{ "particle": "mote", ' +
      '/* A second */ "rate": 60 }] } } }',
  );
});

test('a component can change its size, and the GPU switch keeps the picture', async () => {
  const ui = await open(withDot({ ...small.particles.dot, components: { heat: 1 } }));
  await ui.page.focus('.stage');
  for (const key of ['ArrowLeft', '+']) await ui.page.keyboard.press(key);
  await ui.settle();
  const picture = await ui.picture();
  await ui.choose('heat form', 'Vector');
  expect([await ui.textOf('.notices'), (await ui.picture()).difference(picture, 0)]).toEqual(['', 0]);

  await ui.press('GPU');
  expect(await ui.page.$$eval('.runs-on', (all) => all.map(({ textContent }) => textContent))).toEqual([
    'CPU',
    'GPU',
  ]);
  await ui.scrubTo(30);
  await ui.scrubTo(120);
  expect((await ui.picture()).difference(picture)).toBeLessThan(20);
  expect(await ui.page.$$('.stage canvas')).toHaveLength(1);
});
