// SVGs, paths, fonts and flipbooks are sharp and whole at any size.
import { PNG } from 'pngjs';
import { expectNear, light, openStage, show, single } from './support.js';

const viewport = { width: 420, height: 420 };
const openLarge = (options) =>
  openStage({}, { body: '<div id="box" style="height: 420px"></div>', viewport, ...options });

/** In pixels, around an outline of that length. */
const edgeWidth = (picture, outline) => picture.count(([red]) => red > 25 && red < 230) / outline;

test('an SVG is sharp and whole, whatever says its size, and whatever its URL', async () => {
  const circle = (radius) => `<circle cx="${radius}" cy="${radius}" r="${radius}" fill="red"/>`;
  const small = 'width="24" height="24"';
  const svgs = [
    [small, `<mask id="m"><rect ${small} fill="#fff"/></mask><g mask="url(#m)">${circle(12)}</g>`],
    [small, `${circle(12)}<foreignObject ${small}><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>`],
    ['width="24" height="24" viewBox="0 0 24 24"', circle(12)],
    ['viewBox="0 0 24 24"', circle(12)],
    ['viewBox="0 0 1 1"', circle(0.5)],
    ['viewBox="0 0 9000 9000"', circle(4500)],
    ['width="16" height="16"', circle(8)],
    ['width="1em" viewBox="0 0 24 24"', circle(12)],
    ['height="10" viewBox="0 0 24 24"', circle(12)],
    ['width="100%" height="100%" viewBox="0 0 24 24"', circle(12)],
    ['width="6000" height="6000" viewBox="0 0 2 2"', circle(1)],
    ['viewBox="0 0 48 24"', '<ellipse cx="24" cy="12" rx="24" ry="12" fill="red"/>', 200],
  ];
  const page = await openLarge();
  for (const [attributes, shape, height = 400] of svgs) {
    const image = await page.evaluate(
      (text) => URL.createObjectURL(new Blob([text], { type: 'image/svg+xml' })),
      `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${shape}</svg>`,
    );
    const picture = await show(page, single({ sprite: { image }, size: 400 }));
    expectNear(picture.bounds(), { x: 210, y: 210, width: 400, height });
    expect([attributes, edgeWidth(picture, (Math.PI * (400 + height)) / 2) < 2]).toEqual([attributes, true]);
  }
});

test('a path of any size, anywhere, fills its sprite with a sharp edge', async () => {
  const page = await openLarge();
  const half = (at, side) => `M${at} ${at}h${side}L${at} ${at + side}Z`;
  const paths = [
    ...[half(0, 1), half(0, 10), half(0, 1e-7), half(-3e9, 7e9), half(1e8, 1), half(-5000, 0.01)].map(
      (path) => [path, 1 / 2],
    ),
    ['M0 0a50 50 0 1 1 .001 0z', Math.PI / 4],
    ['M9,5A4,4 0 101,5 4 4 0 1 0 9 5z', Math.PI / 4],
    ['m1 1 2 0 0 2-2 0zm.5.5v1h1v-1z M900 900', 3 / 4, 2400],
    ['M0 0Q1 4 2 0z', 2 / 3],
    ['M0 0H4V4H0 C1 L9 9', 1],
  ];
  for (const [path, share, outline = 1400] of paths) {
    const picture = await show(page, single({ sprite: { path }, size: 400 }));
    expectNear(picture.bounds(), { x: 210, y: 210, width: 400, height: 400 }, 8);
    const filled = Math.abs(light(picture) / 400 ** 2 / share - 1) < 0.04;
    expect([path, filled, edgeWidth(picture, outline) < 1.5]).toEqual([path, true, true]);
  }
});

test('a font is the same however it is written, and text is whole and sharp', async () => {
  const page = await openLarge();
  const draw = (font) => show(page, single({ sprite: { text: 'f', font }, size: 400 }));
  const [plain, wanted] = [await draw('italic serif'), await draw('italic bold serif')];
  expect(light(wanted)).toBeGreaterThan(1.2 * light(plain));
  expectNear(wanted.bounds(), { x: 210, y: 210, height: 394 }, 5);
  expect(edgeWidth(wanted, 1200)).toBeLessThan(2);
  for (const font of [
    'bold italic 1px serif',
    ' ITALIC normal 700 12pt/1.5 serif',
    'italic bold 2em / 20px "No 10px Such", serif',
    'italic bolder 150% serif',
    'italic 700 x-large serif',
    'italic bold calc(1px + (2 * 3px))/normal serif',
    'italic normal normal 700 serif',
  ]) {
    expect([font, (await draw(font)).difference(wanted)]).toEqual([font, 0]);
  }
});

/** A red sheet whose one other frame is blue, with a green top left quarter. */
function sheet([width, height], [columns, rows], frame) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    const x = (((i % width) + 0.5) * columns) / width - (frame % columns);
    const y = ((Math.floor(i / width) + 0.5) * rows) / height - Math.floor(frame / columns);
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < 1;
    png.data.set(
      !inside ? [255, 0, 0, 255] : Math.max(x, y) < 0.5 ? [0, 255, 0, 255] : [0, 0, 255, 255],
      4 * i,
    );
  }
  return `data:image/png;base64,${PNG.sync.write(png).toString('base64')}`;
}

test.each([
  { pixels: [512, 512], grid: [4, 4] },
  { pixels: [300, 225], grid: [3, 3] },
  { pixels: [500, 200], grid: [7, 3] },
  { pixels: [640, 10], grid: [64, 1] },
])('a frame of $pixels pixels cut $grid shows whole, and none of the others', async ({ pixels, grid }) => {
  const page = await openStage();
  const [columns, rows] = grid;
  const frame = Math.floor((columns * rows) / 2);
  const sprite = { image: sheet(pixels, grid, frame) };
  // The same picture with no flipbook must not take the place of this one.
  await show(page, single({ sprite }));
  for (const size of [120, 37, 16, 5, 1.5]) {
    const effect = single({ sprite, size, rotation: 20, flipbook: { columns, rows, fps: 1 } });
    const picture = await show(page, effect, { seconds: frame + 0.5, position: [0.3, 0.3, 0] });
    expect([size, light(picture, 0)]).toEqual([size, 0]);
    expectNear(light(picture, 1) / (light(picture, 1) + light(picture, 2)), 0.25, size > 10 ? 0.03 : 0.15);
  }
});

test('canvases, bloom and sprites fit the longest texture of a small device', async () => {
  function smallDevice() {
    const { prototype } = WebGL2RenderingContext;
    const { getParameter, texImage2D } = prototype;
    globalThis.longest = 0;
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
    prototype.texImage2D = function (...args) {
      globalThis.longest = Math.max(globalThis.longest, args[3], args[4]);
      texImage2D.apply(this, args);
    };
  }
  const body = `<div style="overflow: hidden">
    <div id="box" style="width: 5000px; height: 160px; margin-left: -2400px"></div></div>`;
  const page = await openStage({ bloom: { strength: 0 } }, { body, before: smallDevice });
  const sprite = { image: sheet([4096, 64], [64, 1], 0) };
  const picture = await show(
    page,
    single({ sprite, size: 100, flipbook: { columns: 64, rows: 1, frames: 1 } }),
  );
  expectNear(picture.bounds(), { x: 100, y: 80, width: 100 }, 6);
  expectNear(picture.at(120, 100), [0, 0, 255]);
  expect(await page.evaluate(() => [stage.canvas.width, globalThis.longest])).toEqual([2048, 2048]);
});
