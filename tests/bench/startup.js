// Times the first createWorld() of a page, from the ES modules and from the script-tag file.
import { launch } from '../browser/harness/launch.js';
import { newPage } from '../browser/harness/page.js';

const rounds = 5;

async function firstWorld(browser, head) {
  const page = await newPage(browser, { head });
  const milliseconds = await page.evaluate(async () => {
    const { createWorld } = globalThis.Sparkfield ?? (await import('sparkfield'));
    const start = performance.now();
    await createWorld();
    return performance.now() - start;
  });
  await page.close();
  return milliseconds;
}

const browser = await launch('chromium');
const ways = { 'ES modules': '', 'script tag': '<script src="/dist/sparkfield.min.js"></script>' };
for (const [name, head] of Object.entries(ways)) {
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await firstWorld(browser, head));
  console.log(`${name}: ${Math.round(times.sort((a, b) => a - b)[rounds >> 1])} ms, the median of ${rounds}`);
}
await browser.close();
