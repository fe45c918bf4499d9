import { PNG } from 'pngjs';
import { linkTo, openPlayground, small, withDot } from './driver.js';

const isGreen = ([r, g, b]) => g > 80 && g > 2 * r && g > 2 * b;
const isBlue = ([r, g, b]) => b > 80 && b > 2 * r && b > 2 * g;
const svg = (color) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="M0 0H16V16H0" fill="${color}"/></svg>`;

/** Two frames: green, then blue. */
function sheet() {
  const png = new PNG({ width: 32, height: 16 });
  for (let i = 0; i < 512; i++) png.data.set(i % 32 < 16 ? [0, 255, 0, 255] : [0, 0, 255, 255], 4 * i);
  return PNG.sync.write(png);
}

test('a picture from disk becomes the sprite, by the chooser or a drop, and is folded in the JSON', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(withDot({ life: 10, look: { size: 1 } }))));
  await ui.choosePicture('Choose a picture', 'sheet.png', sheet());
  await ui.find('Choose image');
  await ui.press('Add flipbook');
  await ui.enter('Columns', 2);
  let picture = await ui.picture();
  expect([picture.count(isGreen) > 1000, picture.count(isBlue)]).toEqual([true, 0]);
  expect(await ui.textOf('.cm-content')).toContain('"data:image/png;base64,…"');
  await ui.press('Remove flipbook');

  await ui.drop('.stage', 'blue.svg', svg('blue'), 'image/svg+xml');
  await ui.told(/blue.svg is now the sprite of "dot"/);
  await ui.reload();
  picture = await ui.picture();
  expect([picture.count(isGreen), picture.count(isBlue) > 1000]).toEqual([0, true]);

  await ui.drop('.picture-well', 'broken.png', 'no', 'image/png');
  await ui.told(/broken.png is not a picture/);
  expect((await ui.picture()).difference(picture, 0)).toBe(0);
});

test('an image that does not answer holds up no edit, and shows when it comes', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.page.setRequestInterception(true);
  const asked = new Promise((resolve) =>
    ui.page.on('request', (request) =>
      request.url().endsWith('/slow.svg') ? resolve(request) : request.continue(),
    ),
  );
  await ui.choose('Sprite form', 'Image');
  await ui.enter('Image', '/slow.svg');
  expect(await ui.textOf('.failure')).toMatch(/no answer yet from "\/slow.svg"/);
  await ui.enter('Color', 'cyan');
  await ui.enter('Size', 1);
  expect((await ui.picture()).count(([r, g, b]) => r < 40 && g > 80 && b > 80)).toBeGreaterThan(1000);

  await (await asked).respond({ contentType: 'image/svg+xml', body: svg('lime') });
  await ui.page.waitForSelector('.failure', { hidden: true });
  await ui.settle();
  expect((await ui.picture()).count(isGreen)).toBeGreaterThan(1000);
});

test('points follow their limits after their picture is chosen', async () => {
  const ui = await openPlayground(linkTo(JSON.stringify(small)));
  await ui.selectType('source');
  await ui.choose('Shape form', 'Points');
  await ui.choosePicture('From image', 'red.svg', svg('red'));
  await ui.page.waitForSelector('.cm-foldPlaceholder');
  await ui.selectType('dot');
  await ui.selectType('source');
  await ui.enter('At most', 100);
  await ui.enter('Width', 2);
  const { points, colors } = (await ui.effect()).particles.source.emit[0].shape;
  expect([points.length, Math.max(...points.map(([x]) => x)), colors[0]]).toEqual([100, 0.9, '#ff0000']);
});
