import { standalonePresets } from '../../../web/tools/entries.js';
import { isBright, isLit, open, waitForPixels } from '../in-browser.js';
import { printsItsComments } from '../in-node.js';
import { found, read } from '../pages.js';

export default {
  async 'A ready-made effect'(module) {
    const [list] = found(read('docs/standalone.md'), /same parameters: ([^.]*)/g);
    expect(found(list, /`(\w+)`/g)).toEqual(standalonePresets());
    const page = await open(module);
    await page.addStyleTag({ content: 'button { margin: 200px 150px 0; opacity: 0 }' });
    await page.click('button');
    await waitForPixels(page, isLit);
  },

  async 'With a script tag'(html) {
    const files = { '/standalone/snow.min.js': read('dist/standalone/snow.min.js') };
    await waitForPixels(await open(html, { files }), isBright, 5);
  },

  async 'The handle'(module) {
    const page = await open(module);
    await page.addStyleTag({ content: 'body > * { opacity: 0 }' });
    await page.mouse.move(200, 150);
    await waitForPixels(page, isLit);
    const gone = new Promise((done) => page.on('console', (message) => done(message.text())));
    await page.click('button');
    expect(await gone).toBe('Gone');
  },

  async 'In a build tool'({ code }) {
    await printsItsComments({ code: code.replaceAll(': string', '') });
  },
};
