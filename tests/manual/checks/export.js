import { isBright, open, waitForPixels } from '../in-browser.js';

export default {
  async 'A clip'(module) {
    const page = await open(module);
    await page.waitForFunction(() => document.querySelector('video')?.duration === 1);
    await waitForPixels(page, isBright, 200);
  },

  async 'A flipbook'(module) {
    await waitForPixels(
      await open(module),
      ([red, green, blue]) => red > 150 && red > green && green > blue,
      50,
    );
  },
};
