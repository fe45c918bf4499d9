import { isBright, isLit, open, waitForPixels } from '../in-browser.js';
import { play } from '../in-node.js';

export default {
  async 'Play a preset'(html, module) {
    const tagged = await open(html);
    await waitForPixels(tagged, isBright, 5);
    await tagged.close();

    const page = await open(module);
    await page.addStyleTag({ content: 'button { margin: 200px 150px 0; opacity: 0 }' });
    await page.click('button');
    await waitForPixels(page, isLit);
  },

  async 'Write an effect'(effect) {
    expect((await play(effect)).after(1).read()).not.toEqual([]);
  },
};
