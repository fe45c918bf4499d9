// Turns one set of particle options into a particle type.
import { isRecord } from '../../effect/problems.js';
import type { Look } from '../../effect/types.js';
import { code, draw, formula, product, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { clamp, isFixed, isZero, meanOf, type Range, scaled } from '../values.js';
import { Dot, frameRate } from './dot.js';
import { addFigures, type Figure } from './figures.js';
import { addInteractions, type Interactivity } from './interactivity.js';
import { addLinks } from './links.js';
import { addMove, addWobble, type Origin } from './move.js';
import { addSizeAndOpacity, addTwinkle, animatedColorOf, valueRangeOf } from './paint.js';
import { addTurning } from './turning.js';

/** What holds for all the particles of a file. */
export interface Canvas {
  file: Settings;
  pixel: number;
  interactivity: Interactivity;
  /** Whether it is for version 4, which has other defaults and draws polygons in another way. */
  isModern: boolean;
}

export interface Kind {
  options: Settings;
  figures: Figure[];
  /** The options of its shape, and its entry of `paint`. */
  shape: Settings;
  paint: Settings;
  /** The colour that an emitter gives it. */
  spawnColor?: Settings;
}

/** Parts that are off unless they say otherwise, and what is lost when they are on. */
const lacking: [path: [string, ...string[]], message: string][] = [
  [['collisions'], 'Particles pass through each other.'],
  [['move', 'attract'], 'Particles do not attract each other.'],
  [['attract'], 'Particles do not attract each other.'],
  [['repulse'], 'Particles do not repel each other.'],
  [['move', 'path'], 'Path generators are not carried over, so particles keep their course.'],
  [['move', 'noise'], 'Path generators are not carried over, so particles keep their course.'],
  [['move', 'spin'], 'Particles keep their course, and do not circle.'],
  [['orbit'], 'Orbits are not drawn.'],
  [['shadow'], 'Shadows are not drawn.'],
];

function addPaint(dot: Dot, { options, figures, shape, paint, spawnColor }: Kind): void {
  const { kind } = figures[0]!;
  const fill = paint.at('fill');
  const [stroke = paint.at('stroke'), ...others] = paint
    .at('stroke')
    .over(options.at('stroke'))
    .over(options.at('shape').at('stroke'))
    .items();
  const base = paint.at('color').over(options.at('color'));
  const switches = [fill.at('enable'), shape.at('fill'), options.at('shape').at('fill')];
  const isFilled = switches.map((setting) => setting.flag(true)).every(Boolean) && kind !== 'line';
  const width = stroke.at('width').range(0, 0);
  const hasOwnColors = kind === 'image' || kind === 'emoji';

  if (!hasOwnColors) {
    const own = isFilled ? fill.at('color') : stroke.at('color');
    dot.color = animatedColorOf(dot, (spawnColor ? spawnColor.over(own) : own).over(base));
    const share = draw(isFilled ? fill.at('opacity').range(1, 0, 1) : stroke.at('opacity').range(1, 0, 1));
    dot.opacity = product(isFilled || !isZero(width) ? share : 0, dot.opacity);
  }
  if (kind === 'line') {
    dot.look.height = formula(code`${draw(scaled(width, dot.pixel / 2))} / ${dot.radius}`);
    if (shape.at('cap').text('butt') !== 'butt') shape.at('cap').warn('Lines end square.');
  } else if (!isZero(width) && !hasOwnColors) {
    stroke.warn(isFilled ? 'Outlines are not drawn.' : 'The shape is filled with the colour of its outline.');
  } else if (others.length && !hasOwnColors) {
    for (const other of others) if (!isZero(other.at('width').range())) other.warn('Outlines are not drawn.');
  }
  for (const unused of [stroke, ...others, ...(hasOwnColors || !isFilled ? [fill, base, spawnColor] : [])])
    unused?.ignore();
}

function addLife(dot: Dot, life: Settings): void {
  const [duration, delay] = [life.at('duration'), life.at('delay')];
  const seconds = valueRangeOf(duration, 0, 0, 0);
  const span = product(draw(seconds), duration.at('sync').flag() ? 1 : code`random()`);
  if (!isZero(valueRangeOf(delay, 0))) delay.warn('Particles show at once.');
  if (span) dot.fields.life = typeof span === 'number' ? Math.max(1e-6, span) : { formula: span };
  if (span && life.at('count').number() !== 1) life.at('count').warn('A particle lives only once.');
  life.ignore('count', 'delay', 'enable');
}

/** A particle that is further back is smaller, fainter and slower. */
function addDepth(dot: Dot, zIndex: Settings, layers: number): void {
  const [front, back] = valueRangeOf(zIndex, 0).map((z) => clamp(1 - z / layers)) as [number, number];
  const near = dot.vary(code`closeness`, [back, front]);
  const factor = (name: string): Term => {
    const rate = zIndex.at(name).number(1, 0, 100);
    return typeof near === 'number' ? near ** rate : rate === 1 ? near : rate ? code`${near} ** ${rate}` : 1;
  };
  dot.scales.push(factor('sizeRate'));
  dot.paces.push(factor('velocityRate'));
  dot.opacity = product(factor('opacityRate'), dot.opacity);
  zIndex.ignore('enable');
}

const blends: Record<string, Look['blend']> = {
  'source-over': 'alpha',
  lighter: 'add',
  screen: 'screen',
  multiply: 'multiply',
};

function addBlend(dot: Dot, ...settings: Settings[]): void {
  const blend = settings.filter((setting) => setting.enabled())[0];
  const mode = blend?.at('mode').lookUp(blends);
  if (blend && !mode) blend.at('mode').warn('This blend is not carried over, so "alpha" is used.');
  if (mode !== 'alpha') dot.look.blend = mode;
  for (const setting of settings) setting.ignore();
}

const trailOf = (frames: number) => ({ duration: clamp(frames / frameRate, 0.01, 60), points: 16 });

function addTrails(dot: Dot, options: Settings, file: Settings): void {
  for (const smear of [options.at('move').at('trail'), file.at('trail')]) {
    if (smear.enabled()) {
      dot.look.trail = { ...trailOf(3 * smear.at('length').number(10, 0, 100)), width: 1 };
      smear.warn(
        'The canvas is not smeared from frame to frame. Each particle has a trail in place of that.',
      );
    }
    smear.ignore();
  }
  const effect = options.at('effect');
  for (const type of effect.at('type').items()) {
    const name = type.text();
    if (name && name !== 'none' && name !== 'trail') type.warn('This effect is not carried over.');
    if (name !== 'trail') continue;
    const own = effect.at('options').at('trail');
    const frames: Range = own.at('length').range(10, 0);
    const fades = own.at('fade').flag(true);
    dot.look.trail = {
      ...trailOf(meanOf(frames) + dot.topRadius / dot.pixel),
      opacity: fades ? undefined : 1,
    };
    if (!isFixed(frames)) own.at('length').warn('All trails take the middle of this range.');
    for (const key of own.keys) {
      if (key !== 'length' && key !== 'fade' && own.at(key).raw)
        own.at(key).warn('This setting is not carried over.');
    }
  }
  effect.ignore();
}

export function dotOf(kind: Kind, origin: Origin, { file, pixel, interactivity, isModern }: Canvas): Dot {
  const { options } = kind;
  const dot = new Dot(pixel);
  addSizeAndOpacity(dot, options, isModern);
  addPaint(dot, kind);
  addLife(dot, options.at('life'));
  addMove(dot, options, origin);
  addWobble(dot, options.at('wobble'));
  addTurning(dot, options, isModern);
  addLinks(
    dot,
    options.at('links', 'lineLinked', 'line_linked'),
    interactivity.onHover.get('grab'),
    isModern,
  );
  addInteractions(dot, interactivity);
  addTwinkle(dot, options.at('twinkle'));
  addDepth(dot, options.at('zIndex'), file.at('zLayers').number(100, 1));
  addBlend(dot, options.at('blend'), file.at('blend'));
  addTrails(dot, options, file);
  addFigures(dot, kind.figures, options.at('shape'));

  for (const [path, message] of lacking) {
    const setting = path.reduce((group, name) => group.at(name), options);
    if (setting.enabled()) setting.warn(message);
    setting.ignore();
  }
  const destroy = options.at('destroy');
  if (destroy.at('mode').text('none') !== 'none')
    destroy.at('mode').warn('Particles end without splitting or bursting.');
  destroy.ignore('split', 'explode');
  const distance = options.at('move').at('distance');
  if (isRecord(distance.raw) ? !Object.values(distance.raw).some(Boolean) : !distance.raw) distance.ignore();
  // It deals shapes and colours in turn, which looks as dealing them at random does.
  options.ignore('reduceDuplicates', 'number');
  return dot;
}
