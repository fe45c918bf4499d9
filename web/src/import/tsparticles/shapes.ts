// Reads `shape`: the types, and the options of each.
import { quote } from '../../effect/problems.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { isFixed, meanOf, type Point, quantiles } from '../values.js';
import { cardOf } from './cards.js';
import { type Figure, imageOf, outlined } from './figures.js';
import {
  arrow,
  cog,
  disc,
  heart,
  infinity,
  type Outline,
  polygon,
  roundedPolygon,
  roundedSquare,
  spiral,
  square,
  squircle,
  star,
  suits,
  traced,
  walked,
} from './outlines.js';
import { radiiOf } from './paint.js';
import { mostChoices, type Reading } from './reading.js';
import { textsOf } from './texts.js';

/** One thing that a particle may be, with the share of particles that are. */
export interface Choice {
  figure: Figure;
  share: number;
  /** The shape's own options, which may hold more for its particles. */
  own: Settings;
}

function single(setting: Settings, fallback: number, min: number, max: number): number {
  const range = setting.range(fallback, min, max);
  if (!isFixed(range)) setting.warn('All particles take the middle of this range.');
  return meanOf(range);
}

const sidesOf = (own: Settings) => Math.round(single(own.at('sides', 'nb_sides'), 5, 3, 64));
const percent = (setting: Settings, fallback: number) => single(setting, fallback, 0, 100) / 100;

/** Three outlines stand for a range. */
const several = (setting: Settings, fallback: number, min: number, max: number, count = 3) =>
  quantiles(setting.range(fallback, min, max), count);

/** The radius that lengths in pixels are taken as shares of. */
function radiusOf({ options }: Reading, from: Settings): number {
  const size = radiiOf(options);
  if (!isFixed(size)) from.warn('This length grows with the particle, where it should stay.');
  return meanOf(size) || 1;
}

const segmentLetters = { move: 'M', line: 'L', quadratic: 'Q', bezier: 'C' } as const;

/** A curve's first value is where it starts from, which a canvas does not need. */
function pathOf({ own }: Reading): Outline {
  const pointsOf = (segment: Settings) =>
    segment
      .at('values')
      .items()
      .slice(0, 4)
      .map((value): Point => [value.at('x').number(0, -100, 100), value.at('y').number(0, -100, 100)]);
  const segments = own.at('segments').items().slice(0, 256);
  const commands = segments.flatMap((segment): Parameters<typeof traced>[0] => {
    const [letter, points] = [segment.at('type').lookUp(segmentLetters), pointsOf(segment)];
    const wanted =
      letter === 'C' ? points.slice(1, 4) : letter === 'Q' ? points.slice(1, 3) : points.slice(0, 1);
    if (!letter) segment.warn('This kind of segment is left out.');
    return letter && wanted.length === { M: 1, L: 1, Q: 2, C: 3 }[letter] ? [[letter, wanted]] : [];
  });
  if (own.at('half').flag()) own.at('half').warn('The path is not mirrored.');
  return commands.length
    ? traced([
        [
          'M',
          pointsOf(segments[0]!)
            .concat([[0, 0]])
            .slice(0, 1),
        ],
        ...commands,
      ])
    : disc;
}

const outlines: Record<string, (reading: Reading) => Outline | Outline[]> = {
  circle: () => disc,
  bubble: () => disc,
  square: () => square(Math.SQRT1_2),
  edge: () => square(Math.SQRT1_2),
  triangle: ({ isModern }) => (isModern ? polygon(3) : walked.triangle),
  polygon: ({ own, isModern }) => (isModern ? polygon : walked.polygon)(sidesOf(own)),
  star: ({ own }) => star(sidesOf(own), single(own.at('inset'), 2, 0, 100)),
  infinity: () => infinity,
  path: pathOf,
  arrow: ({ own }) =>
    several(own.at('heightFactor'), 0.5, 0, 10, 2).flatMap((height) =>
      several(own.at('headWidthFactor'), 0.2, 0, 10, 2).flatMap((head) =>
        several(own.at('bodyHeightFactor'), 0.5, 0, 10, 2).map((body) => arrow(height, head, body)),
      ),
    ),
  spiral(reading) {
    const [inner, spacing] = [reading.own.at('innerRadius'), reading.own.at('lineSpacing')];
    const radius = radiusOf(reading, spacing);
    reading.own.ignore('widthFactor');
    return spiral(single(inner, 1, 0, 1e4) / radius, single(spacing, 1, 0.01, 1e4) / radius);
  },
  squircle: ({ own }) => (own.ignore('steps'), squircle(single(own.at('exponent'), 4, 0.1, 100))),
  cog: ({ own }) =>
    cog(
      Math.round(single(own.at('notches'), 7, 1, 64)),
      percent(own.at('innerRadius'), 72),
      percent(own.at('holeRadius'), 44),
      [percent(own.at('innerTaper'), 35), percent(own.at('outerTaper'), 50)],
    ),
  'rounded-rect'(reading) {
    const corner = reading.own.at('radius');
    return several(corner, 5, 0, 1e4).map((length) =>
      roundedSquare(Math.SQRT1_2, length / radiusOf(reading, corner)),
    );
  },
  'rounded-polygon'(reading) {
    const [corner, sides] = [reading.own.at('radius'), reading.own.at('sides')];
    return several(sides, 5, 3, 64, 10).flatMap((count) =>
      several(corner, 5, 0, 1e4).map((length) =>
        roundedPolygon(Math.round(count), length / radiusOf(reading, corner)),
      ),
    );
  },
  ...Object.fromEntries(
    Object.entries(suits).flatMap(([name, suit]) => [name, `${name}s`].map((key) => [key, () => suit])),
  ),
  // Two plugins draw a heart. Beside other suits it is that of the cards.
  heart: ({ options }) =>
    options
      .at('shape')
      .at('type')
      .items()
      .some((type) => /^(spade|club|diamond)/.test(type.text()))
      ? suits.heart
      : heart,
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

async function figuresOf(
  type: Settings,
  reading: Reading,
  preload: Settings,
  pictures: Pictures,
): Promise<Figure[]> {
  const name = type.text('circle');
  const { own } = reading;
  if (Object.hasOwn(outlines, name)) return [outlines[name]!(reading)].flat().map(outlined);
  if (name === 'card') return [cardOf(own)];
  if (name === 'line') return [{ kind: 'line' }];
  if (aliases[0]!.includes(name) || name === 'gif') {
    const loaded = preload
      .items()
      .find((item) => own.at('name').given && item.at('name').raw === own.at('name').raw);
    return [await imageOf(loaded && !own.at('src').given ? own.over(loaded) : own, pictures, name === 'gif')];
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
