// Works the playground as a person does: by the labels of its controls.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { openDemo, openPage, screenshot } from '../harness/index.js';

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

export const withDot = (dot) => ({ ...small, particles: { ...small.particles, dot } });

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

const usual = { viewport: { width: 1024, height: 600 }, before };

export const openPlayground = async (hash = '', options = {}) =>
  drive(await openDemo(`playground/${hash}`, { ...usual, ...options }));

async function drive(page) {
  page.setDefaultTimeout(20_000);
  const find = (label, within = '') =>
    page.waitForSelector(
      `${within} :is(input, select, button, textarea, [contenteditable])[aria-label="${label}"]`,
    );
  const byText = (text) =>
    page.waitForSelector(`::-p-xpath(//button[normalize-space()="${text}" or span="${text}"])`);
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
      await (labelled ?? (await byText(label))).click();
      await settle();
    },
    async enter(label, text, path) {
      await (await find(label, inField(path))).focus();
      await chord('Control', 'a');
      await page.keyboard.sendCharacter(String(text));
      await page.keyboard.press('Enter');
      await settle();
    },
    /** Key by key, in place of what the field holds. */
    async type(label, keys, path) {
      await (await find(label, inField(path))).focus();
      await chord('Control', 'a');
      await page.keyboard.type(keys);
      await settle();
    },
    /** What completion offers after some keys. */
    async offers(label, keys, path) {
      await ui.type(label, keys, path);
      await chord('Control', 'Space');
      const list = await page.waitForSelector(
        '.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)',
      );
      return list.$$eval('.cm-completionLabel', (all) => all.map(({ textContent }) => textContent));
    },
    /** Through the clipboard, with the keys. */
    async paste(selector, text) {
      await page.evaluate((text) => {
        const fill = (event) => (
          event.clipboardData.setData('text/plain', text),
          event.preventDefault(),
          event.stopPropagation()
        );
        addEventListener('copy', fill, { capture: true, once: true });
        document.execCommand('copy');
      }, text);
      await page.focus(selector);
      await chord('Control', 'v');
      await settle();
    },
    async drag(label, across, down) {
      const { x, y } = await (await find(label)).clickablePoint();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + across, y + down, { steps: 4 });
      await page.mouse.up();
      await settle();
    },
    isOn: async (text) => (await byText(text)).evaluate(({ ariaPressed }) => ariaPressed === 'true'),
    told: (pattern) =>
      page.waitForFunction(
        (source) => RegExp(source).test(document.querySelector('.toast').textContent),
        {},
        pattern.source,
      ),
    write(name, contents) {
      writeFileSync(join(folder, name), contents);
      return join(folder, name);
    },
    async choosePicture(label, name, contents) {
      const [chooser] = await Promise.all([page.waitForFileChooser(), (await find(label)).click()]);
      await chooser.accept([ui.write(name, contents)]);
    },
    drop: (selector, name, text, type = '') =>
      page.$eval(
        selector,
        (target, name, text, type) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], name, { type }));
          target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
        },
        name,
        text,
        type,
      ),
    async library() {
      await ui.press('My effects');
      const names = await page.$$eval('.library .name', (all) => all.map(({ textContent }) => textContent));
      await ui.press('Close');
      return names;
    },
    /** Comes to the playground afresh, from another page. */
    async visit(hash) {
      const [address] = page.url().split('#');
      await page.goto('about:blank');
      await page.goto(address + hash);
      await settle();
    },
    async anotherTab() {
      const tab = await openPage(usual);
      await tab.goto(page.url().split('#')[0]);
      return drive(tab);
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
      await page.focus('.code .cm-content');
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
    /** `others` are chosen with it, by name. */
    async openFile(name, contents, others = {}, answer = RegExp(name)) {
      const paths = Object.entries({ [name]: contents, ...others }).map((file) => ui.write(...file));
      await (await page.$('.toolbar input[type="file"]')).uploadFile(...paths);
      await ui.told(answer);
      await settle();
    },
    async save() {
      await ui.press('Save');
      return page.evaluate(async () => ({ name: window.lastDownload, text: await window.lastBlob.text() }));
    },
    effect: async () => JSON.parse((await ui.save()).text),
    async copyFrom(button, label) {
      await ui.press(button);
      if (button === 'Embed') await ui.press(label);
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
      const style = await page.addStyleTag({
        content: '.stage ~ *, .toast { display: none } .stage { outline: none }',
      });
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
