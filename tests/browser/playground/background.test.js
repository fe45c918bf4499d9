import { screenshot } from '../harness/index.js';
import { openSnippet, stepSnippet } from '../snippet-page.js';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const backed = (background) => ({
  ...withDot({ life: 10, look: { size: 0.5, color: 'red', blend: 'add' } }),
  view: { size: [10, 10, 10], background },
});
const corner = async (ui) => [...(await ui.picture()).at(2, 2)].slice(0, 3);

test("the preview draws the view's background as the embedded page does, and no longer than it is there", async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(backed('#204080'))));
  expect(await corner(ui)).toEqual([0x20, 0x40, 0x80]);
  await ui.press('GPU'); // Which takes a new stage.
  expect(await corner(ui)).toEqual([0x20, 0x40, 0x80]);
  await ui.press('GPU');

  // The page shows through one that is half clear.
  await ui.selectType('Effect');
  await ui.enter('Background', '#00ff0080');
  await ui.press('Light');
  const [seen, snippet] = [await ui.picture(), await ui.copyFrom('Embed', 'Script tag')];
  await ui.typeJson(JSON.stringify(small));
  expect(await corner(ui)).toEqual([0xf6, 0xf6, 0xf8]);

  const site = await openSnippet(snippet, { width: seen.width, height: seen.height });
  await stepSnippet(site, 120);
  expect((await screenshot(site)).difference(seen, 2)).toBe(0);
});

test('an orthographic view has no perspective in the preview, as on the embedded page', async () => {
  const ui = await openPlayground(
    linkTo(JSON.stringify({ ...small, view: { size: [10, 10, 10], orthographic: true } })),
  );
  const [seen, snippet] = [await ui.picture(), await ui.copyFrom('Embed', 'Script tag')];
  const site = await openSnippet(snippet, { width: seen.width, height: seen.height });
  await stepSnippet(site, 120);
  expect((await screenshot(site)).difference(seen, 2)).toBe(0);
});
