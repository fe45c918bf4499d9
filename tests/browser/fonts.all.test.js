// The tests that draw text count on the fonts that harness/fonts.js leaves to the browsers.
import { openPage } from './harness/index.js';

const onLinux = process.platform === 'linux' ? test : test.skip;

/** The advances of H and i in DejaVu's faces, in 2,048ths of an em. */
const [sans, boldSans, serif, mono] = [1540 + 569, 1714 + 702, 1786 + 655, 2 * 1233];

onLinux('every family is DejaVu, whatever the machine has', async () => {
  const wanted = {
    '256px sans-serif': sans,
    'bold 256px sans-serif': boldSans,
    '256px system-ui': sans,
    '256px serif': serif,
    '256px monospace': mono,
    // A desktop has these, and the first comes with DejaVu.
    '256px "DejaVu Math TeX Gyre", "Liberation Sans", "Noto Sans", Ubuntu, monospace': mono,
  };
  const page = await openPage();
  const measured = await page.evaluate(
    (fonts) =>
      fonts.map((font) => {
        const pen = Object.assign(document.createElement('canvas').getContext('2d'), { font });
        return [font, pen.measureText('Hi').width];
      }),
    Object.keys(wanted),
  );
  // Within a pixel, since a browser may round each advance.
  expect(measured).toEqual(
    Object.entries(wanted).map(([font, units]) => [font, expect.closeTo(units / 8, -0.3)]),
  );
});
