// The shapes `text` and `emoji`.
import type { Figure } from './figures.js';
import { mostChoices, type Reading } from './reading.js';
import { escaped, svgPicture } from './svg-pictures.js';

/** A picture can be written only in the fonts that a system has, and not in those of the page. */
const systemFonts =
  /^(verdana|arial|helvetica|georgia|tahoma|impact|times new roman|courier new|trebuchet ms)$/i;

/** Sets text where the engine does, for a radius of 1. */
function typesetText(text: string, { own, isModern }: Reading, family: string): Figure {
  const lines = isModern ? text.split('\n') : [text];
  const longest = Math.max(...lines.map((line) => line.length));
  const size = isModern ? 2 / (lines.length * longest) : 2;
  const rows = lines.map((line, i) => {
    const [x, y] = isModern ? [(-line.length * size) / 2, (i + 0.5) * size] : [-line.length / 2, 0.5];
    // In hundredths, since browsers lay tiny fonts out badly.
    return `<text x="${100 * x}" y="${100 * y}">${escaped(line)}</text>`;
  });
  const font = Object.entries({
    family,
    style: own.at('style').text('normal'),
    weight: own.at('weight').text('400'),
  })
    .map(([name, value]) => `font-${name}="${escaped(value.slice(0, 40))}"`)
    .join(' ');
  const span = isModern ? 1.6 : Math.max(1.6, 1.5 * longest);
  const content = `<g fill="#fff" xml:space="preserve" font-size="${100 * size}" ${font}>${rows.join('')}</g>`;
  return { kind: 'text', span, sprite: { image: svgPicture(100 * span, content) } };
}

export function textsOf(kind: 'text' | 'emoji', reading: Reading): Figure[] {
  const { own, isModern } = reading;
  const family = own
    .at('font')
    .text(kind === 'text' ? 'Verdana' : '')
    .slice(0, 150);
  const texts = own
    .at('value')
    .items()
    .slice(0, mostChoices + 1)
    .map((item) => item.shortFor('value').at('value').text().slice(0, 64))
    .filter((text) => text.trim());
  own.ignore('padding', 'style', 'weight');
  if (kind === 'text' && systemFonts.test(family))
    return texts.map((text) => typesetText(text, reading, family));

  const style = [own.at('style').text(), own.at('weight').text()].join(' ').trim().slice(0, 40);
  const font =
    kind === 'text' ? `${style} 100px ${JSON.stringify(family)}`.trim() : family && `100px ${family}`;
  if (kind === 'text')
    own.at('font').warn('In this font each text is fitted to the particle, so letters lose their own sizes.');
  // A letter is about 0.7 of its font's size. Before version 4, longer texts ran past the particle.
  const span = (text: string) =>
    kind === 'emoji' ? 1 : 0.7 * (isModern ? 1 : Math.max(1, 0.8 * [...text].length));
  return texts.map((text) => ({
    kind,
    sprite: { text, font: font.slice(0, 200) || undefined },
    span: span(text),
  }));
}
