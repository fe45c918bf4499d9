// A font is used or refused, whatever its family is called.
import { openStage, show, single } from './support.js';

const names = ['Icons 6 Free', 'Press Start 2P', '8bit Wonder', '3270 Mono', 'Mono.otf'];
const faces = names.map(
  (name) =>
    `@font-face { font-family: "${name}"; src: local("DejaVu Sans Mono"), local("Menlo"), local("Consolas") }`,
);
const open = () => openStage({}, { head: `<style>${faces.join('')}</style>` });
const word = (font) => single({ sprite: { text: 'iiii', font }, size: 150 });

test('a sprite and points take a family that CSS would need in quotes', async () => {
  const page = await open();
  const fallback = await show(page, word('sans-serif'));
  const wanted = await show(page, word('"Icons 6 Free"'));
  expect(wanted.difference(fallback)).toBeGreaterThan(100);
  for (const font of [...names, '400 12px/1.2 Icons 6 Free, serif', '"No, 1", No 2, 3270 Mono'])
    expect([font, (await show(page, word(font))).difference(wanted)]).toEqual([font, 0]);

  const [bare, quoted, plain] = await page.evaluate(async () => {
    const { pointsFromText } = await import('/dist/points.js');
    const fonts = ['9px Icons 6 Free', '9px "Icons 6 Free"', '9px sans-serif'];
    return fonts.map((font) => pointsFromText('iiii', { font, count: 50 }).points);
  });
  expect(bare).toEqual(quoted);
  expect(bare).not.toEqual(plain);
});

test('a font with no family keeps its style, and one that cannot be read is refused', async () => {
  const page = await open();
  const bold = await show(page, word('bold sans-serif'));
  for (const font of ['bold', 'bold 20px']) expect((await show(page, word(font))).difference(bold)).toBe(0);
  const refusal = await page.evaluate(
    (effect) => stage.world.load(effect).catch(({ code, path }) => [code, path]),
    word('serif,,serif'),
  );
  expect(refusal).toEqual(['invalid-effect', 'particles.p.look.sprite.font']);
});
