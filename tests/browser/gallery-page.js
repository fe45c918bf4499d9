// What a visitor does on a page of the gallery.
import { openDemo } from './harness/index.js';

export const desktop = { width: 720, height: 520 };

export async function open(name, options) {
  const page = await openDemo(`${name}/?clock=manual&seed=1`, { viewport: desktop, ...options });
  await page.waitForFunction('window.demo');
  return page;
}

export async function slide(page, name, key) {
  await page.focus(`[name=${name}]`);
  await page.keyboard.press(key);
}

export async function turn(page) {
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(260, 240);
  await page.mouse.up();
}

export async function copy(page, form) {
  await page.bringToFront();
  await page.click('[name=code]');
  await page.click(`[name="${form}"]`);
  const [text, overflow] = await page.$eval('dialog pre', (pre) => [
    pre.textContent,
    pre.scrollWidth - pre.clientWidth,
  ]);
  expect(overflow).toBe(0);
  await page.click('[name=close]');
  return text;
}

export function prefersStill() {
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes('reduced-motion') ? 'all' : query);
}
