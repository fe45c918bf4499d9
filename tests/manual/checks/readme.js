import { isBright, isLit, open, screenshot, waitForPixels } from '../in-browser.js';

export default {
  async 'Use it'(html, module) {
    const tagged = await open(html, { viewport: { width: 640, height: 320 } });
    await waitForPixels(tagged, isBright, 5);
    expect(await tagged.evaluate(() => globalThis.events)).toEqual(['ready']);
    await tagged.close();

    const page = await open(module, {
      body: '<div id="sky" style="height: 120px"></div><button style="margin: 100px 150px 0; opacity: 0">Go</button>',
    });
    await waitForPixels(page, isBright, 5);
    const belowTheSky = (pixel, x, y) => y > 120 && isLit(pixel);
    expect((await screenshot(page)).count(belowTheSky)).toBe(0);
    await page.click('button');
    await waitForPixels(page, belowTheSky);
  },
};
