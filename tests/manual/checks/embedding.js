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

  async 'In a framework'(component) {
    await waitForPixels(await open(component), belowControls);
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

  async React(component, hook) {
    const weather = await open(component);
    await waitForPixels(weather, belowControls);
    await weather.close();
    const card = await open(hook);
    await (await card.waitForSelector('button:enabled')).click();
    await waitForPixels(card, belowControls);
  },

  async 'In a worker'(main, worker) {
    const body = '<canvas style="width: 200px; height: 100px"></canvas>';
    await waitForPixels(
      await open(main, { body, files: { '/worker.js': await bundleScript(worker.code) } }),
      isLit,
    );
  },

  async 'Capturing frames'(module) {
    const page = await open(module);
    const [first, again, other] = await page.evaluate(async () => {
      const { record } = await import('/example.js');
      const bytes = async (blob) => new Uint8Array(await blob.arrayBuffer()).join();
      const take = async (seed) => Promise.all((await record(seed)).map(bytes));
      return [await take(1), await take(1), await take(2)];
    });
    expect(new Set([...first, ...other]).size).toBe(12);
    expect(again).toEqual(first);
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
