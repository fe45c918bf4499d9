import {
  belowControls,
  bundleScript,
  isBright,
  isLit,
  open,
  screenshot,
  strictPolicy,
  waitForPixels,
} from '../in-browser.js';

const hiddenButton = '<button style="margin: 200px 150px 0; opacity: 0">Go</button>';

export default {
  async 'Script tag'(html) {
    await waitForPixels(await open(html), isBright, 5);
  },

  async 'The element'(html) {
    const page = await open(html);
    expect((await waitForPixels(page, belowControls)).bounds().bottom).toBeLessThanOrEqual(200);
    await page.click('a');
    expect(await page.evaluate(() => location.hash)).toBe('#sale');
  },

  async 'Members and events'(module) {
    const page = await open(module);
    await waitForPixels(page, isLit, 5);
    await page.evaluate(() => document.querySelector('spark-field')?.stage.advance(10));
    expect(await page.$('spark-field')).toBeNull();
  },

  async Burst(module) {
    const page = await open(module, { body: hiddenButton });
    await page.click('button');
    await waitForPixels(page, isLit);
  },

  async Loading(module) {
    const page = await open(module, { body: hiddenButton });
    const engineRequests = () => page.requests.filter((path) => /runtime|start/.test(path));
    expect(engineRequests()).toEqual([]);
    await page.hover('button');
    await page.waitForNetworkIdle();
    expect(engineRequests()).toHaveLength(2);
    await page.click('button');
    await waitForPixels(page, isLit);
  },

  async 'In a worker'(main, worker) {
    const body = '<canvas style="width: 200px; height: 100px"></canvas>';
    await waitForPixels(
      await open(main, { body, files: { '/worker.js': await bundleScript(worker.code) } }),
      isLit,
    );
  },

  // element.all.test.js runs the script tag, the element and a burst under this policy.
  'Content security policy'({ code: header }) {
    expect(header).toBe(`Content-Security-Policy: ${strictPolicy}\n`);
  },

  async Errors(module) {
    const page = await open(module, {
      before: () => (HTMLCanvasElement.prototype.getContext = () => null),
    });
    await page.waitForSelector('body[data-effects="no-webgl2"]');
    expect((await screenshot(page)).count()).toBe(0);
    await page.close();
    await waitForPixels(await open(module), isLit);
  },
};
