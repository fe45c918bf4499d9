// The browser is the reference for what a CSS colour means.
import { bundleScript, openPage } from './harness/index.js';

let state = 7;
const random = (min, max) =>
  +(min + ((max - min) * (state = (state * 48271) % 0x7fffffff)) / 0x7fffffff).toFixed(3);
const percent = () => `${random(0, 100)}%`;
const spaces = [
  'srgb',
  'srgb-linear',
  'display-p3',
  'a98-rgb',
  'prophoto-rgb',
  'rec2020',
  'xyz',
  'xyz-d50',
  'xyz-d65',
];
const generated = () => [
  `rgb(${random(-20, 280)} ${percent()} ${random(0, 255)} / ${percent()})`,
  `rgba(${random(0, 255)}, ${random(0, 255)}, ${random(0, 255)}, ${random(0, 1)})`,
  `hsl(${random(-720, 720)}, ${percent()}, ${percent()})`,
  `hsla(${random(-7, 7)}rad ${random(0, 100)} ${percent()})`,
  `hwb(${random(0, 1)}turn ${percent()} ${percent()})`,
  `lab(${random(0, 100)} ${random(-90, 90)} ${random(-60, 60)}%)`,
  `lch(${percent()} ${random(0, 100)} ${random(0, 400)}grad)`,
  `oklab(${percent()} ${random(-0.2, 0.2)} ${random(-50, 50)}%)`,
  `oklch(${random(0, 1)} ${random(0, 0.3)} ${random(0, 360)}deg)`,
  ...spaces.map((space) => `color(${space} ${random(0, 1)} ${percent()} ${random(0, 1)})`),
];
const written = [
  'transparent',
  ' RebeccaPurple ',
  '#F80',
  '#f808',
  '#12aB56',
  '#12345678',
  'rgb(none 1e2 .5)',
  'RGB( 1 2 3/.5 )',
];
const invalid = [
  '',
  'f80',
  '#12',
  '#12345',
  'constructor',
  'rgb(1 2)',
  'rgb(1 2 3 4)',
  'rgb(1,2,3,)',
  'rgb(1, 2 3)',
  'rgb(1px 2 3)',
  'rgb(1 2 3 / 1 / 1)',
  'hsl(10% 1% 1%)',
  'lab(1, 2, 3)',
  'color(cmyk 1 1 1)',
  'color(1 1 1)',
  'red blue',
];

test('colours mean what they mean to the browser', async () => {
  const files = { '/color.js': await bundleScript(`export * from './web/src/effect/color.ts'`) };
  const page = await openPage({ files });
  const results = await page.evaluate(
    async (colors) => {
      const { parseColor, colorNames } = await import('/color.js');
      return [...colorNames(), ...colors].map((css) => {
        const ours = parseColor(css) ?? null;
        if (!CSS.supports('color', css)) return { css, ours, theirs: null };
        document.body.style.color = `color(from ${css} srgb r g b / alpha)`;
        const [r, g, b, a = 1] = getComputedStyle(document.body)
          .color.match(/-?[\d.]+(e[+-]\d+)?/g)
          .map(Number);
        return { css, ours, theirs: [r, g, b, a].map((x) => Math.min(1, Math.max(0, x))) };
      });
    },
    [...written, ...Array.from({ length: 40 }, generated).flat(), ...invalid],
  );
  const agrees = ({ ours, theirs }) =>
    ours && theirs ? ours.every((x, i) => Math.abs(x - theirs[i]) < 1.5 / 255) : ours === theirs;
  expect(results.filter((result) => !agrees(result))).toEqual([]);
  expect(results.filter(({ ours }) => !ours).map(({ css }) => css)).toEqual(invalid);
});
