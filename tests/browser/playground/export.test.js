/* global lastBlob */
import { Picture } from '../harness/index.js';
import { linkTo, openPlayground, small } from './driver.js';

async function openExport(format, fields) {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.press('Export');
  await ui.press(format);
  for (const [name, value] of Object.entries(fields))
    await ui.page.$eval(`[name=${name}]`, (input, value) => (input.value = value), value);
  await ui.press('Save the file');
  const says = (text) => ui.page.waitForSelector(`dialog ::-p-text(${text})`);
  return { ...ui, says };
}

test('a flipbook is saved at the size that was asked for', async () => {
  const { page, says } = await openExport('Flipbook', { width: 20, height: 10, seconds: 1 });
  await says('Saved');
  const sheet = new Picture(
    await page.evaluate(async () => [...new Uint8Array(await lastBlob.arrayBuffer())]),
  );
  expect([sheet.width, sheet.height]).toEqual([160, 80]);
  expect(sheet.count(([red, green, , alpha]) => red > 200 && green < 50 && alpha > 50)).toBeGreaterThan(100);
});

test('long work can be cancelled, and saves nothing', async () => {
  const { page, press, says } = await openExport('MP4', { width: 320, height: 180, seconds: 600 });
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await press('Cancel');
  await says('Cancelled.');
  expect(await page.evaluate(() => window.lastDownload)).toBeUndefined();
});

test('a size that is too large is told', async () => {
  const { page } = await openExport('PNG', { width: 20000 });
  expect(await (await page.waitForSelector('dialog [role=alert]')).evaluate((it) => it.textContent)).toMatch(
    /20,?000/,
  );
});

test('JSON is saved with its comments', async () => {
  const text = `// Mine\n${JSON.stringify(small)}`;
  const ui = await openPlayground(linkTo(text));
  await ui.press('Export');
  await ui.press('Save the file');
  expect(await ui.page.evaluate(async () => [window.lastDownload, await lastBlob.text()])).toEqual([
    'effect.json',
    text,
  ]);
});

test.each(['MP4', 'WebM'])('a clip is saved as %s, and plays', async (format) => {
  const { page, says } = await openExport(format, { width: 64, height: 48, seconds: 1 });
  await says('Saved');
  const clip = await page.evaluate(async () => {
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      src: URL.createObjectURL(lastBlob),
    });
    await video.play();
    return [window.lastDownload, video.videoWidth, video.videoHeight, Math.round(video.duration)];
  });
  expect(clip).toEqual([`effect.${format.toLowerCase()}`, 64, 48, 1]);
});
