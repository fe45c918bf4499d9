// Reads `shape`: the types, and the options of each.
import { quote } from '../../effect/problems.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { isFixed, meanOf } from '../values.js';
import { type Figure, imageOf, outlined } from './figures.js';
import {
  cog,
  disc,
  type Outline,
  polygon,
  roundedSquare,
  square,
  squircle,
  star,
  suits,
  walked,
} from './outlines.js';
import { valueRangeOf } from './paint.js';

/** One thing that a particle may be, with the share of particles that are. */
export interface Choice {
  figure: Figure;
  share: number;
  /** The shape's own options, which may hold more for its particles. */
  own: Settings;
}

interface Reading {
  own: Settings;
  options: Settings;
  isModern: boolean;
}

/** More would be too many types, or too many options of one. */
const mostChoices = 256;

function single(setting: Settings, fallback: number, min: number, max: number): number {
  const range = setting.range(fallback, min, max);
  if (!isFixed(range)) setting.warn('All particles take the middle of this range.');
  return meanOf(range);
}

const sidesOf = (own: Settings) => Math.round(single(own.at('sides', 'nb_sides'), 5, 3, 64));
const percent = (setting: Settings, fallback: number) => single(setting, fallback, 0, 100) / 100;

const outlines: Record<string, (reading: Reading) => Outline> = {
  circle: () => disc,
  square: () => square(Math.SQRT1_2),
  edge: () => square(Math.SQRT1_2),
  triangle: ({ isModern }) => (isModern ? polygon(3) : walked.triangle),
  polygon: ({ own, isModern }) => (isModern ? polygon : walked.polygon)(sidesOf(own)),
  star: ({ own }) => star(sidesOf(own), single(own.at('inset'), 2, 0, 100)),
  squircle: ({ own }) => (own.ignore('steps'), squircle(single(own.at('exponent'), 4, 0.1, 100))),
  cog: ({ own }) =>
    cog(
      Math.round(single(own.at('notches'), 7, 1, 64)),
      percent(own.at('innerRadius'), 72),
      percent(own.at('holeRadius'), 44),
      [percent(own.at('innerTaper'), 35), percent(own.at('outerTaper'), 50)],
    ),
  'rounded-rect'({ own, options }) {
    const size = valueRangeOf(options.at('size'), 3, 1, 0);
    if (!isFixed(size))
      own.at('radius').warn('The corners grow with the particle, where they should keep their radius.');
    return roundedSquare(Math.SQRT1_2, single(own.at('radius'), 5, 0, 1e4) / (meanOf(size) || 1));
  },
  ...Object.fromEntries(
    Object.entries(suits).flatMap(([name, suit]) => [name, `${name}s`].map((key) => [key, () => suit])),
  ),
};

/** The other names under which a type's options may stand. */
const aliases = [
  ['image', 'images'],
  ['text', 'char', 'character', 'multiline-text'],
  ['star', 'polygon'],
];

function optionsOf(shape: Settings, type: string): Settings {
  const others = aliases.find((names) => names.includes(type) && type !== 'polygon') ?? [];
  const current = shape.at('options', 'custom').at(type, ...others.filter((name) => name !== 'polygon'));
  return others.length || type === 'polygon' ? current.over(shape.at(type, ...others)) : current;
}

function textsOf(kind: 'text' | 'emoji', { own, isModern }: Reading): Figure[] {
  const family = own.at('font').text(kind === 'text' ? 'Verdana' : '');
  const style = [own.at('style').text(), own.at('weight').text()].join(' ').trim();
  const font =
    kind === 'text' ? `${style} 100px ${JSON.stringify(family)}`.trim() : family && `100px ${family}`;
  own.ignore('padding');
  if (kind === 'text')
    own.at('value').warn('Each text is fitted to the particle, so letters lose their own sizes.');
  const texts = own
    .at('value')
    .items()
    .map((item) => item.shortFor('value').at('value').text());
  // A letter is about 0.7 of its font's size. Before version 4, longer texts ran past the particle.
  const span = (text: string) =>
    kind === 'emoji' ? 1 : 0.7 * (isModern ? 1 : Math.max(1, 0.8 * [...text].length));
  return texts
    .filter((text) => text.trim())
    .map((text) => ({
      kind,
      sprite: { text: text.slice(0, 64), font: font.slice(0, 200) || undefined },
      span: span(text),
    }));
}

async function figuresOf(
  type: Settings,
  reading: Reading,
  preload: Settings,
  pictures: Pictures,
): Promise<Figure[]> {
  const name = type.text('circle');
  const { own } = reading;
  if (Object.hasOwn(outlines, name)) return [outlined(outlines[name]!(reading))];
  if (name === 'line') return [{ kind: 'line' }];
  if (aliases[0]!.includes(name)) {
    const loaded = preload
      .items()
      .find((item) => own.at('name').given && item.at('name').raw === own.at('name').raw);
    return [await imageOf(loaded && !own.at('src').given ? own.over(loaded) : own, pictures)];
  }
  const texts =
    name === 'emoji' ? textsOf('emoji', reading) : aliases[1]!.includes(name) && textsOf('text', reading);
  if (texts && texts.length) return texts;
  type.warn(`The shape ${quote(name)} is not carried over, so a disc stands in for it.`);
  for (const key of own.keys) if (key !== 'particles') own.ignore(key);
  return [outlined(disc)];
}

export async function readShapes(
  options: Settings,
  preload: Settings,
  pictures: Pictures,
  isModern: boolean,
): Promise<Choice[]> {
  const shape = options.at('shape');
  const orOne = (setting: Settings) => {
    const items = setting.items();
    if (items.length > mostChoices) setting.warn(`Only the first ${mostChoices} of these are used.`);
    return items.length ? items.slice(0, mostChoices) : [setting];
  };
  const types = orOne(shape.at('type'));
  const choices: Choice[] = [];
  for (const type of types) {
    const entries = orOne(optionsOf(shape, type.text('circle')));
    for (const own of entries) {
      own.ignore('close');
      const figures = await figuresOf(type, { own, options, isModern }, preload, pictures);
      const share = 1 / (types.length * entries.length * figures.length);
      for (const figure of figures) choices.push({ figure, share, own });
      if (choices.length <= mostChoices) continue;
      shape.warn(`Only the first ${mostChoices} shapes are used.`);
      return choices.slice(0, mostChoices);
    }
  }

  // Options of types that are not in use have no effect.
  const inUse = new Set(types.map((type) => optionsOf(shape, type.text('circle')).path));
  const custom = shape.at('options', 'custom');
  for (const unused of [
    ...custom.keys.map((key) => custom.at(key)),
    ...aliases.flat().map((key) => shape.at(key)),
  ]) {
    if (!inUse.has(unused.path)) unused.ignore();
  }
  shape.ignore('close');
  return choices;
}
