// The library's generators of colours. Each comes to two gradients, between which a particle draws its own.
import type { ColorValue } from '../../effect/types.js';
import { type Code, code, join, type Term } from '../code.js';
import type { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { across, hexOf } from '../values.js';
import { changed, constant, curveOf, type Key, mostKeys, type Scalar, termAt, valueAt } from './values.js';

/** Red, green, blue and alpha. */
type Gradient = Scalar[];

/** One gradient, or two. */
export type Paint = Gradient[];

const channels = ['r', 'g', 'b', 'a'];
const plain = (color: Settings): Gradient => channels.map((name) => constant(color.at(name).number(1, 0)));

function channelOf(keys: Key[]): Scalar {
  return keys.length ? curveOf(keys.sort(([a], [b]) => a - b)) : constant(1);
}

function gradientOf(setting: Settings): Gradient {
  setting.ignore('type');
  const [color, alpha, pieces] = [setting.at('color'), setting.at('alpha'), setting.at('functions').items()];
  for (const part of [color, alpha]) part.ignore('type', 'subType');
  return channels.map((name) => {
    // Older files have pieces, of which the library takes each one's first colour, and the end of the last.
    const ends = pieces.map((piece): Key => {
      piece.at('function').ignore();
      return [piece.at('start').number(0, 0, 1), piece.at('function').at('a').at(name).number(1, 0)];
    });
    if (ends.length)
      return channelOf([...ends, [1, pieces.at(-1)!.at('function').at('b').at(name).number(1, 0)]]);
    const keys = (name === 'a' ? alpha : color).at('keys').items();
    return channelOf(
      keys.map((key) => [
        key.at('pos').number(0, 0, 1),
        (name === 'a' ? key.at('value') : key.at('value').at(name)).number(1, 0),
      ]),
    );
  });
}

export function paintOf(setting: Settings): Paint {
  const type = setting.at('type').text('ConstantColor');
  if (type === 'Gradient') return [gradientOf(setting)];
  if (type === 'RandomColorBetweenGradient')
    return ['gradient1', 'gradient2'].map((name) => gradientOf(setting.at(name)));
  if (type === 'ColorRange' || type === 'RandomColor')
    return ['a', 'b'].map((name) => plain(setting.at(name)));
  if (type !== 'ConstantColor') setting.warn('This kind of colour is not known, so white is used.');
  return [plain(setting.at('color'))];
}

export const isCurved = (paint: Paint) => paint.flat().some(({ keys }) => keys);

export const opaque = (paint: Paint): Paint =>
  paint.map((gradient) => [...gradient.slice(0, 3), constant(1)]);

/** A colour may be brighter than white. Gives it within white, and what that must be multiplied by. */
export function dimmed(paint: Paint): [Paint, number] {
  const peak = Math.max(1, ...paint.flatMap((gradient) => gradient.slice(0, 3).map(({ range }) => range[1])));
  const dim = (channel: Scalar, i: number) =>
    changed(channel, (value) => Math.min(1, i < 3 ? value / peak : value));
  return [paint.map((gradient) => gradient.map(dim)), peak];
}

/** As a look takes it: a colour, a range of them, or a curve over life. */
export function colorValueOf(paint: Paint): Exclude<ColorValue, { formula: string }> {
  const at = (time: number) => {
    const hexes = paint.map((gradient) =>
      hexOf(gradient.map(({ range, keys }) => (keys ? valueAt(keys, time) : range[0]))),
    );
    return hexes.length > 1 ? ([hexes[0]!, hexes[1]!] as const) : hexes[0]!;
  };
  const times = [...new Set(paint.flat().flatMap(({ keys = [] }) => keys.map(([time]) => time)))].sort(
    (a, b) => a - b,
  );
  if (!times.length) return at(0);
  // Each time may be a jump, whose first side lies just before it.
  const jumps = (time: number) => String(at(time - 1e-6)) !== String(at(time)) && time > 0;
  const keys = (times.length > mostKeys / 2 ? across([0, 1], mostKeys) : times).flatMap((time) => [
    ...(times.length <= mostKeys / 2 && jumps(time) ? [[time, at(time - 1e-6)] as const] : []),
    [time, at(time)] as const,
  ]);
  return { overLife: keys };
}

function channelAt(paint: Paint, channel: number, time: () => Term, share: Term): Term {
  const [first, second] = paint.map((gradient) => termAt(gradient[channel]!, time));
  return second === undefined || first === second ? first! : code`mix(${first!}, ${second}, ${share})`;
}

export const alphaAt = (paint: Paint, time: () => Term) => channelAt(paint, 3, time, code`random()`);

/** The colour at a time that is known at birth. Each channel is a variable, since a curve's formula is long. */
export function colorAtBirth(type: Draft, paint: Paint, time: () => Term): Code {
  const share = paint.length > 1 ? type.vary(code`blend`, [0, 1]) : 0;
  const parts = channels.map((_, i) => channelAt(paint, i, time, share));
  return code`rgb(${join(
    parts.map((part) => (typeof part === 'number' ? part : type.define(type.fresh(code`channel`), part))),
    ', ',
  )})`;
}
