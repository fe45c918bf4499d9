import { box } from '../../browser/stage/support.js';
import { isLit, open, waitForPixels } from '../in-browser.js';

export async function drawsOnAStage(module) {
  const page = await open(module, { body: box });
  await page.evaluate(async () => void (await import('/example.js')));
  await page.mouse.click(50, 50);
  await waitForPixels(page, isLit, 300);
}

export default {
  'The stage': drawsOnAStage,

  async 'Manual clock'(module) {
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
};
