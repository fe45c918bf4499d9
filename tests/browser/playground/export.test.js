/* global lastBlob */
import { Picture } from '../harness/index.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

async function startExport(ui, format, fields) {
  await ui.press('Export');
  await ui.press(format);
  for (const [name, value] of Object.entries(fields))
    await ui.page.$eval(`[name=${name}]`, (input, value) => (input.value = value), value);
  await ui.press('Save the file');
  const says = (text) => ui.page.waitForSelector(`dialog ::-p-text(${text})`);
  return { ...ui, says };
}

const openExport = async (...given) =>
  startExport(await openPlayground(linkTo(JSON.stringify(small))), ...given);

const savedPicture = async (page) =>
  new Picture(await page.evaluate(async () => [...new Uint8Array(await lastBlob.arrayBuffer())]));

test('a flipbook is saved at the size that was asked for', async () => {
  const { page, says } = await openExport('Flipbook', { width: 20, height: 10, seconds: 1 });
  await says('Saved');
  const sheet = await savedPicture(page);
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

test.each([false, true])(
  'a picture is taken from where the preview looks (orthographic: %s)',
  async (orthographic) => {
    const effect = {
      ...withDot({ look: { sprite: 'disc', color: 'red', size: 1 } }),
      view: { size: [10, 10, 0], orthographic },
    };
    effect.particles.source = {
      emit: [{ particle: 'dot', count: 1, shape: { type: 'sphere', offset: [1, 1, 2] } }],
    };
    const ui = await openPlayground(linkTo(JSON.stringify(effect)));
    await ui.page.focus('.stage');
    for (const key of ['+', '+', '+', ...Array(8).fill('ArrowLeft')]) await ui.page.keyboard.press(key);
    await ui.settle();
    const seen = await ui.picture();
    const { page, says } = await startExport(ui, 'PNG', {
      width: 2 * seen.width,
      height: 2 * seen.height,
      seconds: 1,
    });
    await says('Saved');
    const isRed = ([red, green, , alpha]) => red > 128 && green < 50 && alpha > 128;
    const [large, usual] = [(await savedPicture(page)).bounds(isRed), seen.bounds(isRed)];
    for (const key of ['x', 'y', 'width']) expect(Math.abs(large[key] / 2 - usual[key])).toBeLessThan(2);
  },
);
