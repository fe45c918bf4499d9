import { fireworks } from 'sparkfield/presets';
import { openPage, screenshot } from '../harness/index.js';
import { linkTo, openPlayground, small } from './driver.js';

const isGreen = ([r, g, b]) => g > 80 && g > 2 * r && g > 2 * b;
const isRed = ([r, g, b]) => r > 80 && r > 2 * g && r > 2 * b;
const openSmall = () => openPlayground(linkTo(JSON.stringify(small)));

test('the whole job: open a preset, edit, scrub back, save, and play the file in <spark-field>', async () => {
  const ui = await openSmall();
  await ui.choose('Presets', 'Fireworks');
  expect(await ui.effect()).toEqual(fireworks);

  const [, name] = (await ui.tree())[0];
  await ui.selectType(name);
  await ui.press('Add type');
  await ui.enter('Type name', 'firefly');
  await ui.choose('Color form', 'Colour');
  await ui.enter('Color', 'lime');
  await ui.enter('Size', 3);

  await ui.scrubTo(100);
  const [early, earlyCount] = [await ui.picture(), await ui.count()];
  expect(early.count(isGreen)).toBeGreaterThan(100);
  await ui.scrubTo(300);
  expect((await ui.picture()).difference(early)).toBeGreaterThan(500);
  await ui.scrubTo(100);
  expect(await ui.count()).toBe(earlyCount);
  expect((await ui.picture()).difference(early, 0)).toBe(0);

  const file = await ui.save();
  expect(file.name).toMatch(/\.json$/);
  expect(JSON.parse(file.text).particles.firefly.look).toMatchObject({ color: 'lime', size: 3 });
  const site = await openPage({
    files: { '/saved.json': file.text },
    body: '<script src="/dist/sparkfield.min.js"></script><spark-field src="/saved.json" style="height: 240px"></spark-field>',
  });
  let green = 0;
  for (let tries = 0; tries < 100 && green < 50; tries++) green = (await screenshot(site)).count(isGreen);
  expect(green).toBeGreaterThanOrEqual(50);
});

test('the transport steps, plays and pauses, with counts by type', async () => {
  const ui = await openSmall();
  await ui.scrubTo(60);
  const count = await ui.count();
  expect(Math.abs(count - 61)).toBeLessThanOrEqual(1);
  expect(await ui.textOf('[aria-level="3"] .count')).toBe(String(count - 1));
  await ui.press('Step forward');
  expect([await ui.textOf('.time'), await ui.count()]).toEqual(['1.02 s', count + 1]);
  await ui.press('Step back');
  expect(await ui.count()).toBe(count);
  await ui.press('Play');
  await ui.page.waitForFunction(() => parseFloat(document.querySelector('.time').textContent) > 1.1);
  await ui.press('Pause');
  expect(await ui.count()).toBeGreaterThan(count + 5);

  const before = await ui.picture();
  await ui.page.focus('.stage');
  await ui.page.keyboard.press('ArrowLeft');
  await ui.settle();
  expect((await ui.picture()).difference(before)).toBeGreaterThan(100);
  await ui.press('Light');
  expect(Math.min(...(await ui.picture()).at(2, 2))).toBeGreaterThan(230);
});

test('controls and JSON follow each other, and a wrong edit keeps the last good effect', async () => {
  const ui = await openSmall();
  const text = `// Mine\n${JSON.stringify(small, null, 1)}`.replace('"red"', '"lime"');
  await ui.typeJson(text);
  expect(await (await ui.find('Color')).evaluate((input) => input.value)).toBe('lime');
  await ui.enter('Size', 0.75);
  const good = text.replace('0.5', '0.75');
  expect((await ui.save()).text).toBe(good);
  expect(await ui.textOf('.cm-content')).toContain('"size": 0.75');

  const picture = await ui.picture();
  expect(picture.count(isGreen)).toBeGreaterThan(500);
  await ui.typeJson(good.replace('"life"', '"lief"'));
  expect(await ui.textOf('.problem')).toMatch(/did you mean "life"/);
  expect(await ui.textOf('.cm-lintRange-error')).toBe('"lief"');
  expect((await ui.picture()).difference(picture, 0)).toBe(0);

  // Both the wrong text and the good effect outlast a reload.
  await ui.reload();
  expect(await ui.textOf('.cm-lintRange-error')).toBe('"lief"');
  expect((await ui.picture()).difference(picture, 0)).toBe(0);
  await ui.press('Revert');
  expect([await ui.page.$('.problem'), (await ui.save()).text]).toEqual([null, good]);

  await ui.enter('Color', 'lme');
  expect(await ui.textOf('.row.fault .label')).toBe('Color');
  await ui.enter('Color', 'red');
  expect((await ui.picture()).count(isRed)).toBeGreaterThan(500);
});

test('types, forces and emitters are added, copied, renamed and deleted, and all of it undone', async () => {
  const ui = await openSmall();
  await ui.enter('Type name', 'seed');
  await ui.choose('Add force', 'Drag');
  await ui.press('Copy force 1');
  await ui.choose('Force 2 form', 'Wind');
  await ui.press('Delete force 1');
  await ui.press('Add type');
  await ui.press('Copy type');
  expect(await ui.tree()).toEqual([
    [0, 'source'],
    [1, 'seed'],
    [2, 'particle'],
    [2, 'particle2'],
  ]);
  await ui.selectType('particle');
  await ui.press('Delete type');
  await ui.selectType('source');
  await ui.press('Copy emitter 1');
  await ui.choose('Emitter 2 form', 'Burst');
  await ui.press('Delete emitter 1');
  const edited = await ui.effect();
  expect(edited.particles.source.emit).toEqual([{ particle: 'seed', count: 100, speed: 2 }]);
  expect(edited.particles.seed).toMatchObject({
    forces: [{ type: 'wind' }],
    emit: [{ particle: 'particle2' }],
  });

  for (let i = 0; i < 11; i++) await ui.chord('Control', 'z');
  expect(await ui.effect()).toEqual(small);
  for (let i = 0; i < 11; i++) await ui.chord('Control', 'y');
  expect(await ui.effect()).toEqual(edited);
});

test('numbers, curves, gradients and parameters are edited by pointer and by keyboard', async () => {
  const ui = await openSmall();
  const { keyboard, mouse } = ui.page;
  const look = async () => (await ui.effect()).particles.dot.look;
  const field = await (await ui.find('Size')).clickablePoint();
  await mouse.move(field.x, field.y);
  await mouse.down();
  await mouse.move(field.x + 40, field.y, { steps: 4 });
  await mouse.up();
  expect((await look()).size).toBe(0.7);
  await ui.press('Undo');

  await ui.choose('Size form', 'Over life');
  const { x, y } = await (await ui.find('Size key 2')).clickablePoint();
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x, y + 200, { steps: 4 });
  await mouse.up();
  expect((await look()).size).toEqual({
    overLife: [
      [0, 0.5],
      [1, 0],
    ],
  });
  await ui.press('Undo');
  expect((await look()).size.overLife[1]).toEqual([1, 0.5]);

  await ui.choose('Color form', 'Over life');
  await ui.enter('Value', 'blue', 'particles.dot.look.color');
  await ui.press('Add key', 'particles.dot.look.color');
  await (await ui.find('Color key 2')).focus();
  await keyboard.press('ArrowLeft');
  expect((await look()).color.overLife).toEqual([
    [0, 'blue'],
    [0.49, '#800080'],
    [1, 'red'],
  ]);

  await ui.choose('Opacity form', 'Parameter');
  await ui.selectType('Effect');
  await ui.enter('Name of opacity', 'fade');
  const { params, particles } = await ui.effect();
  expect([params, particles.dot.look.opacity]).toEqual([{ fade: 1 }, { param: 'fade' }]);
});

test('every force, collider, shape, sprite and optional field starts out valid', async () => {
  const ui = await openSmall();
  const faults = [];
  async function note(what) {
    const notice = await ui.page.$('.problem, .failure');
    if (notice) faults.push([what, await ui.textOf('.problem, .failure')]);
  }
  async function tryEach(label) {
    const options = await (
      await ui.find(label)
    ).$$eval('option:not([hidden])', (all) => all.map(({ value }) => value));
    expect(options.length).toBeGreaterThan(1);
    for (const option of options) {
      await ui.choose(label, option);
      await note(option);
    }
  }
  await ui.scrubTo(5);
  for (const label of [
    'Add force',
    'Add collider',
    'Size form',
    'Color form',
    'Acceleration form',
    'Sprite form',
  ])
    await tryEach(label);
  await ui.choose('Sprite form', 'Path');
  for (const field of [
    'flipbook',
    'frames',
    'fps',
    'flicker',
    'trail',
    'view box',
    'home',
    'generations',
    'to components',
    'entry',
  ]) {
    await ui.press(`Add ${field}`);
    await note(field);
  }
  await ui.selectType('source');
  await tryEach('Shape form');
  expect(faults).toEqual([]);
});

test('a new effect from nothing: a word that bursts, falls and leaves sparks', async () => {
  const ui = await openSmall();
  await ui.press('New');
  await ui.choose('Add force', 'Gravity');
  await ui.choose('Add emitter', 'Burst');
  await ui.choose('On', 'death');
  await ui.enter('Count', 2);
  await ui.selectType('source');
  await ui.choose('Emitter 1 form', 'Burst');
  await ui.choose('Shape form', 'Points');
  await ui.enter('From text', 'Hi');
  expect(await ui.tree()).toEqual([
    [0, 'source'],
    [1, 'spark'],
    [2, 'particle'],
  ]);
  expect(await ui.page.$$('.cm-foldPlaceholder')).toHaveLength(1);

  await ui.scrubTo(10);
  await ui.press('Fit view');
  const { particles, view } = await ui.effect();
  expect(await ui.count()).toBe(particles.source.emit[0].shape.points.length);
  // The view holds the whole fall that was played, not just the word on show.
  expect(view.center[1] - view.size[1] / 2).toBeLessThan(-8);
  expect(view.center[1] + view.size[1] / 2).toBeGreaterThan(2);
});
