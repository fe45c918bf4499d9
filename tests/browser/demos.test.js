import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as presets from 'sparkfield/presets';
import { root } from '../../web/tools/shell.js';
import { differs, openDemo, screenshot } from './harness/index.js';
import { openSnippet } from './snippet-page.js';

/** A shell is launched on the page of the fireworks. */
const names = Object.keys(presets).filter((name) => name !== 'shell');
/** When those that flash are lit, in seconds. */
const flashes = { lightning: 0.15, impact: 0.15, muzzleFlash: 0.03 };
const phone = { width: 320, height: 568, hasTouch: true, isMobile: true };
const desktop = { width: 720, height: 380 };

async function open(name, viewport) {
  const page = await openDemo(`${name}/?clock=manual&seed=1`, { viewport });
  await page.waitForFunction('window.demo');
  return page;
}

const skip = (page, seconds) => page.evaluate((seconds) => window.demo.skip(seconds), seconds);
const text = (page, selector) => page.$eval(selector, (element) => element.textContent);

/** Takes the particles alone on one grey level, so that no backdrop, prop or changing figure can pass for them. */
async function picture(page, level = 0) {
  const content = `body > :not(#stage) { visibility: hidden } #stage > div { opacity: 0 } #stage { background: rgb(${level} ${level} ${level}) }`;
  const style = await page.addStyleTag({ content });
  const taken = await screenshot(page, { optimizeForSpeed: true });
  await style.evaluate((element) => element.remove());
  return taken;
}

const isParticle = (pixel) => differs(pixel, [0, 0, 0], 40);

test.each(names)('%s fills a phone screen and draws', async (name) => {
  const page = await open(name, phone);
  await skip(page, flashes[name] ?? 1.5);
  const layout = await page.evaluate(() => {
    const { width, height } = window.demo.stage.canvas.getBoundingClientRect();
    // An editor of formulas lies under the picture, with a gap of 8 pixels, and takes the rest.
    const editor = document.querySelector('.editor')?.getBoundingClientRect();
    return [
      width,
      editor ? height + 8 + innerHeight - editor.top : height,
      document.documentElement.scrollWidth,
    ];
  });
  expect(layout).toEqual([phone.width, phone.height, phone.width]);
  expect(await page.$$('input[type=range]')).not.toHaveLength(0);
  const level = name === 'flock' ? 255 : 0; // Its birds are dark.
  const lit = (await picture(page, level)).count((pixel) => differs(pixel, [level, level, level], 40));
  expect(lit).toBeGreaterThan(500);
  // A canvas filled with one colour must not pass.
  expect(lit).toBeLessThan(0.9 * phone.width * phone.height);
});

test.each([
  ['click', desktop, (page) => page.mouse.click(200, 180)],
  ['tap', phone, (page) => page.touchscreen.tap(200, 180)],
])('a %s launches one shell, which bursts there', async (_, viewport, press) => {
  const page = await open('fireworks', viewport);
  await page.evaluate(() => window.demo.fx.clear());
  await press(page);
  expect(await page.evaluate(() => window.demo.stage.world.playing)).toBe(1);
  await skip(page, 1.9);
  const lit = [...(await picture(page)).where(isParticle)];
  const [x, y] = ['x', 'y'].map((axis) => lit.reduce((sum, place) => sum + place[axis], 0) / lit.length);
  expect(Math.hypot(x - 200, y - 180)).toBeLessThan(30);
});

test('the vortex turns with a drag, follows a slider and shows its count', async () => {
  const page = await open('vortex', desktop);
  await skip(page, 0);
  const before = await picture(page);
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(300, 240, { steps: 2 });
  await page.mouse.up();
  await skip(page, 0);
  expect((await picture(page)).difference(before, 40)).toBeGreaterThan(5000);

  const radius = () =>
    page.evaluate(() => {
      const stars = window.demo.stage.world.read();
      return stars.reduce((sum, { position }) => sum + Math.hypot(...position), 0) / stars.length;
    });
  const wide = await radius();
  await page.focus('[name=pull]');
  await page.keyboard.press('End');
  await skip(page, 2);
  expect(await radius()).toBeLessThan(0.8 * wide);

  const count = await page.evaluate(() => window.demo.stage.world.count.toLocaleString('en'));
  await page.waitForFunction((count) => document.querySelector('dd').textContent === count, {}, count);
  await page.click('[name=code]');
  expect(await text(page, 'dialog code')).toContain(`params: { pull: ${presets.vortex.params.pull.max} }`);
});

test('on its own clock a demo shows its frame rate, and pauses', async () => {
  const page = await openDemo('sparks/');
  await page.waitForFunction(() =>
    /\d ms.*[1-9]\d* fps/.test(document.querySelector('.readout')?.textContent),
  );
  await page.click('summary');
  await page.click('[name=pause]');
  expect(await page.evaluate(() => window.demo.stage.paused)).toBe(true);
});

test.each(['fireworks', 'trail', 'word', 'attractor'])('the code shown for %s runs', async (name) => {
  const demo = await open(name, desktop);
  if (await demo.$('.panel:not([open])')) await demo.click('.panel summary');
  await demo.click('[name=code]');
  const code = await text(demo, 'dialog code');
  const page = await openSnippet(code);
  await page.mouse.click(50, 50);
  await page.evaluate(() => window.stage.advance(0.1));
  await page.mouse.move(150, 150);
  await page.evaluate(() => window.stage.advance(0.1));
  expect(await page.evaluate(() => window.fx.count)).toBeGreaterThan(10);
});

test('the gallery starts with the galaxy, fireworks and vortex, and its links and pictures work', async () => {
  const page = await openDemo('', { viewport: phone });
  const { links, pictured, scrollWidth } = await page.evaluate(async () => {
    const nameOf = (element) => element.closest('a').getAttribute('href').slice(2, -1);
    const images = [...document.images];
    await Promise.all(images.map((image) => Object.assign(image, { loading: 'eager' }).decode()));
    return {
      links: [...document.querySelectorAll('.card')].map(nameOf),
      pictured: images.map(nameOf),
      scrollWidth: document.documentElement.scrollWidth,
    };
  });
  expect(links.slice(0, 3)).toEqual(['galaxy', 'fireworks', 'vortex']);
  expect(pictured).toEqual(expect.arrayContaining(['galaxy', ...names]));
  expect(scrollWidth).toBe(phone.width);
  expect(links.filter((link) => !existsSync(join(root, 'build/demos', link, 'index.html')))).toEqual([]);
});

test('the confetti page throws emoji from both sides', async () => {
  const page = await open('confetti', desktop);
  await page.select('[name=pieces]', 'Emoji');
  await page.evaluate(() => window.demo.stage.world.clear());
  await page.click('[name=sides]');
  await skip(page, 1 / 60);
  const thrown = await page.evaluate(() => window.demo.stage.world.read());
  const sides = thrown.map(({ particle, position }) => `${particle} ${Math.round(position[0] / 7)}`);
  expect(new Set(sides)).toEqual(new Set(['piece -1', 'piece 1']));
});
