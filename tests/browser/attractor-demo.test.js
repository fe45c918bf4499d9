import { attractor } from 'sparkfield/presets';
import { stepOf, systems, withStep } from '../../demos/attractor/systems.js';
import { openDemo } from './harness/index.js';

async function open() {
  const page = await openDemo('attractor/?clock=manual&seed=1', { viewport: { width: 720, height: 400 } });
  await page.waitForFunction(() => document.querySelector('#formula').value);
  return page;
}

async function replaceFormula(page, text) {
  await page.$eval('#formula', (field) => (field.focus(), field.select()));
  await page.keyboard.sendCharacter(text);
}

const state = (page) =>
  page.evaluate(() => ({
    playing: window.demo.stage.world.playing,
    isInvalid: document.querySelector('#formula').ariaInvalid === 'true',
    note: document.querySelector('#note').textContent,
    before: document.querySelector('mark')?.previousSibling.textContent,
    marked: document.querySelector('mark')?.textContent,
  }));

const threads = (page) => page.evaluate(() => window.demo.stage.world.read());

test('the first system is the preset', () => {
  expect(withStep(stepOf(systems.Lorenz, systems.Lorenz.formula))).toEqual(attractor);
});

test('a typed formula takes over at once, and plays on through mistakes', async () => {
  const page = await open();
  const expectRising = async () => {
    const all = (await threads(page)).filter(({ age }) => age > 0.1);
    expect(all.length).toBeGreaterThan(1000);
    expect(all.filter(({ velocity: [x, y, z] }) => x || z || Math.abs(y - 0.8) > 1e-4)).toEqual([]);
  };
  await replaceFormula(page, 'vec3(0, 0, 10)');
  await expectRising();

  await page.keyboard.type(' * sine(p)');
  expect(await state(page)).toMatchObject({
    playing: 1,
    isInvalid: true,
    note: expect.stringMatching(/^Column 18: there is no function "sine"/),
    before: 'vec3(0, 0, 10) * ',
    marked: 'sine',
  });
  await replaceFormula(page, '"<img src=x>"');
  expect((await state(page)).note).toContain('<img src=x>');
  expect(await page.$$('img')).toEqual([]);
  for (const text of [' ', `${'1+'.repeat(3000)}1`]) {
    await replaceFormula(page, text);
    expect(await state(page)).toMatchObject({ playing: 1, isInvalid: true });
  }
  await page.evaluate(() => window.demo.skip(0.2));
  await expectRising();

  await page.click('.panel summary');
  await page.click('[name=code]');
  expect(await page.$eval('dialog code', (code) => code.textContent)).toContain('"flow = vec3(0, 0, 10) "');
});

test('each ready-made system mends a mistake, and fills the view with a shape of its own', async () => {
  const page = await open();
  const shapes = new Set();
  for (const name of Object.keys(systems)) {
    await replaceFormula(page, '?');
    await page.click(`[name="${name}"]`);
    expect(await state(page)).toMatchObject({ playing: 1, isInvalid: false });
    const all = await threads(page);
    const radii = all.map(({ position }) => Math.hypot(...position)).sort((a, b) => a - b);
    expect(all.length).toBeGreaterThan(2500);
    expect(radii.at(-100)).toBeGreaterThan(5);
    expect(radii.at(-100)).toBeLessThan(12);
    const speed = all.reduce((sum, { velocity }) => sum + Math.hypot(...velocity), 0) / all.length;
    shapes.add([speed, radii[all.length >> 1]].map((figure) => figure.toFixed(1)).join());
  }
  expect(shapes.size).toBe(Object.keys(systems).length);
});
