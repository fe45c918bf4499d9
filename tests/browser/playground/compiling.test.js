import { isLit, openPage, screenshot } from '../harness/index.js';
import { waitForPixels } from '../embed/support.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

test('Export gives standalone files that play as its dialog shows, or the field that needs the engine', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify({ ...small, name: 'Red </script> dots' })));
  const save = async (name) => {
    await ui.press(name.endsWith('.js') ? 'Save the file' : 'Save its types');
    expect(await ui.page.evaluate(() => window.lastDownload)).toBe(name);
    return ui.page.evaluate(() => window.lastBlob.text());
  };
  const usage = async () => (await ui.find('How to play it')).evaluate(({ value }) => value);
  const box = '<div id="box" style="height: 240px"></div>';
  const file = 'red-script-dots.js';

  await ui.press('Export');
  await ui.press('Module');
  expect(await save('red-script-dots.d.ts')).toContain('export default effect');
  const asModule = { body: `${box}<script type="module">${await usage()}</script>`, code: await save(file) };
  (await screenshot(ui.page)).save('playground-compile');
  await ui.press('Script');
  await ui.page.waitForFunction(() => document.querySelector('dialog textarea')?.value.startsWith('<script'));
  const asScript = { body: box + (await usage()), code: await save(file) };
  await ui.press('Close');

  await ui.typeJson(JSON.stringify(withDot({ life: 1, look: { trail: {} } })));
  await ui.press('Export');
  await ui.press('Module');
  await ui.page.waitForSelector('dialog [role="alert"]');
  expect(await ui.textOf('dialog [role="alert"]')).toMatch(/^particles\.dot\.look\.trail: .*a trail/);

  for (const { body, code } of [asModule, asScript]) {
    const page = await openPage({ body, files: { [`/${file}`]: code } });
    await waitForPixels(page, isLit);
    await page.close();
  }
});
