// Works the playground as a person does: by the labels of its controls.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { openDemo, screenshot } from '../harness/index.js';

const folder = mkdtempSync(join(tmpdir(), 'sparkfield-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const linkTo = (text) => `#effect=${deflateSync(text).toString('base64url')}`;

export const small = {
  version: 1,
  start: 'source',
  particles: {
    source: { emit: [{ particle: 'dot', rate: 60, speed: 2 }] },
    dot: { life: 10, look: { size: 0.5, color: 'red' } },
  },
};

/** The playground starts paused for a visitor who asks for less motion, so no test depends on a clock. */
function before() {
  const match = matchMedia;
  window.matchMedia = (query) => match(query.includes('reduced-motion') ? 'all' : query);
  const create = URL.createObjectURL;
  URL.createObjectURL = (blob) => create((window.lastBlob = blob));
  const click = HTMLAnchorElement.prototype.click;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.lastDownload = this.download;
    else click.call(this);
  };
}

export async function openPlayground(hash = '', options = {}) {
  const page = await openDemo(`playground/${hash}`, {
    viewport: { width: 1024, height: 600 },
    before,
    ...options,
  });
  page.setDefaultTimeout(20_000);
  const find = (label, within = '') =>
    page.waitForSelector(`${within} :is(input, select, button, textarea)[aria-label="${label}"]`);
  const inField = (path) => (path ? `[data-path="${path}"]` : '');
  const textOf = (selector) => page.$eval(selector, (element) => element.textContent);

  /** Waits until the picture is that of the newest edit, at the time asked for. */
  async function settle() {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await page.waitForSelector('.transport[aria-busy="false"]');
  }
  async function chord(modifier, key) {
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  }

  const ui = {
    page,
    find,
    textOf,
    settle,
    chord,
    async press(label, path) {
      const labelled = await page.$(`${inField(path)} button[aria-label="${label}"]`);
      await (labelled ?? (await page.waitForSelector(`button::-p-text(${label})`))).click();
      await settle();
    },
    async enter(label, text, path) {
      await (await find(label, inField(path))).focus();
      await chord('Control', 'a');
      await page.keyboard.sendCharacter(String(text));
      await page.keyboard.press('Enter');
      await settle();
    },
    async choose(label, option, path) {
      await (await find(label, inField(path))).select(option);
      await settle();
    },
    async selectType(name) {
      await page.$$eval(
        '[role="treeitem"] .name',
        (names, name) => names.find((node) => node.textContent === name).click(),
        name,
      );
      await settle();
    },
    async typeJson(text) {
      await page.focus('.cm-content');
      await chord('Control', 'a');
      await page.keyboard.sendCharacter(text);
      await settle();
    },
    async scrubTo(step) {
      await (
        await find('Time')
      ).evaluate((input, step) => {
        input.value = step;
        input.dispatchEvent(new Event('input', { bubbles: true }));
      }, step);
      await settle();
    },
    async openFile(name, contents) {
      writeFileSync(join(folder, name), contents);
      await (await page.$('.toolbar input[type="file"]')).uploadFile(join(folder, name));
      await page.waitForFunction(
        (name) => document.querySelector('.toast').textContent.includes(name),
        {},
        name,
      );
      await settle();
    },
    async save() {
      await ui.press('Save');
      return page.evaluate(async () => ({ name: window.lastDownload, text: await window.lastBlob.text() }));
    },
    effect: async () => JSON.parse((await ui.save()).text),
    async copyFrom(button, label) {
      await ui.press(button);
      const text = await (await find(label, 'dialog')).evaluate((area) => area.value);
      await ui.press('Close');
      return text;
    },
    tree: () =>
      page.$$eval('[role="treeitem"]', (rows) =>
        rows.slice(1).map((row) => [+row.ariaLevel - 2, row.querySelector('.name').textContent]),
      ),
    count: async () => Number((await textOf('.total')).replaceAll(',', '')),
    /** The stage, without the readouts and notices that lie over it. */
    async picture() {
      const style = await page.addStyleTag({ content: '.stage ~ * { display: none }' });
      const clip = await (await page.$('.stage')).boundingBox();
      const picture = await screenshot(page, { clip, captureBeyondViewport: false, optimizeForSpeed: true });
      await style.evaluate((element) => element.remove());
      return picture;
    },
    async reload() {
      await page.reload();
      await settle();
    },
  };
  await settle();
  return ui;
}
