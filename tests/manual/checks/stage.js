import { box } from '../../browser/stage/support.js';
import { isLit, open, waitForPixels } from '../in-browser.js';

export async function drawsOnAStage(module) {
  const page = await open(module, { body: box });
  await page.evaluate(async () => void (await import('/example.js')));
  await page.mouse.click(50, 50);
  await waitForPixels(page, isLit, 300);
}

export default { 'The stage': drawsOnAStage, 'Manual clock': drawsOnAStage };
