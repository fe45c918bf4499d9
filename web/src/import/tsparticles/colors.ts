import { parseColor } from '../../effect/index.js';
import { MAX_KEYS, MAX_LIST } from '../../effect/limits.js';
import { isRecord } from '../../effect/problems.js';
import type { ColorValue } from '../../effect/types.js';
import { among, type Code, code, draw, join, type Term, vector } from '../code.js';
import type { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { hexOf, scaled } from '../values.js';
import type { Params } from './params.js';

export interface Color {
  /** As a look takes it. */
  value(): ColorValue;
  /** As part of a formula. */
  rgb(type: Draft): Code;
  /** Hue in degrees, then saturation and lightness from 0 to 1. */
  tone(type: Draft): Term[];
  /** Only where nothing is left to chance. */
  hex?: string;
}

/** A colour belongs to one type, and its draws must be the same wherever that type uses it. */
function once<T>(make: (type: Draft) => T): (type: Draft) => T {
  let made: T | undefined;
  return (type) => (made ??= make(type));
}

function toneOf([red = 0, green = 0, blue = 0]: number[]): number[] {
  const [low, high] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  const span = high - low;
  if (!span) return [0, 0, high];
  const sixths =
    high === red
      ? (green - blue) / span
      : high === green
        ? 2 + (blue - red) / span
        : 4 + (red - green) / span;
  return [(60 * sixths + 360) % 360, span / (1 - Math.abs(high + low - 1)), (high + low) / 2];
}

export const codeOfHex = (hex: string) =>
  code`rgb(${join(parse(hex)!.slice(0, hex.length > 7 ? 4 : 3), ', ')})`;

/** Both engines take a colour's opacity from elsewhere. */
function fixed(rgb: number[]): Color {
  const hex = hexOf(rgb.slice(0, 3));
  return { hex, value: () => hex, rgb: () => codeOfHex(hex), tone: () => toneOf(rgb) };
}

export const white = fixed([1, 1, 1]);

/** `toneOf`, as each step works it out. A grey has no hue, and an assignment takes its 0 / 0 for 0. */
function trackTone(type: Draft, color: Code): Term[] {
  const own = type.track(type.fresh(code`paint`), color);
  const [r, g, b] = [code`${own}.r`, code`${own}.g`, code`${own}.b`];
  const [high, low] = [code`max(${r}, max(${g}, ${b}))`, code`min(${r}, min(${g}, ${b}))`];
  const span = code`(${high} - ${low})`;
  const sixths = code`${high} == ${r} ? (${g} - ${b}) / ${span} : ${high} == ${g} ? 2 + (${b} - ${r}) / ${span} : 4 + (${r} - ${g}) / ${span}`;
  const parts = vector(
    code`60 * mod(${sixths}, 6)`,
    code`${span} / (1 - abs(${high} + ${low} - 1))`,
    code`(${high} + ${low}) / 2`,
  );
  const tone = type.track(type.fresh(code`tone`), parts);
  return [code`${tone}.x`, code`${tone}.y`, code`${tone}.z`];
}

function fromCode(rgb: (type: Draft) => Code, value: () => ColorValue): Color {
  const held = once(rgb);
  return { value, rgb: held, tone: once((type) => trackTone(type, held(type))) };
}

export const painted = (color: Code) =>
  fromCode(
    (type) => code`(${type.hold(code`paint`, color)})`,
    () => ({ formula: color }),
  );

export const fromTone = (tone: Term[]): Color => {
  const rgb = (parts: Term[]) => code`hsl(${join(parts, ', ')})`;
  const held = once((type) => tone.map((part) => type.hold(code`tone`, part)));
  return { value: () => ({ formula: rgb(tone) }), rgb: (type) => rgb(held(type)), tone: held };
};

const choiceAmong = (type: Draft, options: Code[]) =>
  code`${among(options.length > 1 ? type.vary(code`colorChoice`, [0, options.length]) : 0, options)}`;

/** A formula sees only the first of a list, so there each of several colours is a parameter of its own. */
function tunable(hexes: string[], params: Params): Color {
  const single = (hex: string) => {
    const name = hexes.length > 1 ? params.color(code`color`, hex) : params.list(hexes);
    return name ? code`params.${name}` : codeOfHex(hex);
  };
  return fromCode(
    (type) => choiceAmong(type, hexes.map(single)),
    () => {
      const param = params.list(hexes);
      return param ? { param } : hexes.length > 1 ? { pick: hexes } : hexes[0]!;
    },
  );
}

function parse(css: string): number[] | undefined {
  return parseColor(css) ?? parseColor(`#${css}`);
}

function fromParts(setting: Settings): Color | undefined {
  const parts = setting.at('rgb', 'hsl').given ? setting.at('rgb', 'hsl') : setting;
  parts.ignore('a');
  if (parts.at('r').given) {
    const rgb = ['r', 'g', 'b'].map((name) => draw(scaled(parts.at(name).range(0, 0, 255), 1 / 255)));
    return rgb.every((part) => typeof part === 'number')
      ? fixed(rgb)
      : painted(code`rgb(${join(rgb, ', ')})`);
  }
  if (!parts.at('l').given) return undefined;
  const tone = ['h', 's', 'l'].map((name, i) => draw(scaled(parts.at(name).range(), i ? 0.01 : 1)));
  const [hue, saturation, lightness] = tone.map(Number) as [number, number, number];
  const rgb = parse(`hsl(${hue} ${100 * saturation}% ${100 * lightness}%)`);
  return rgb ? fixed(rgb) : fromTone(tone);
}

function optionOf(setting: Settings): Color | undefined {
  const { raw } = setting;
  if (isRecord(raw) && 'value' in raw) return optionOf(setting.at('value'));
  const rgb = typeof raw === 'string' && parse(raw);
  const option = isRecord(raw)
    ? fromParts(setting)
    : raw === 'random'
      ? painted(code`rgb(random(), random(), random())`)
      : rgb
        ? fixed(rgb)
        : undefined;
  if (!option && raw !== '') setting.warn('This is not a colour that can be read, so it is left out.');
  if (!isRecord(raw)) setting.ignore();
  return option;
}

/** The `value` of a colour setting, which may be written with no `{ value }` around it. */
export const colorValueOf = (setting: Settings) =>
  setting.shortFor('value', (fields) => 'r' in fields || 'h' in fields).at('value');

/** A colour, or a list of which each particle takes one. With `params`, plain ones become a parameter. */
export function readColor(setting: Settings, params?: Params): Color | undefined {
  const value = colorValueOf(setting);
  const items = value.items();
  if (items.length > MAX_KEYS) value.warn(`Only the first ${MAX_KEYS} colours are used.`);
  const options = items.slice(0, MAX_KEYS).flatMap((item) => optionOf(item) ?? []);
  const hexes = options.flatMap(({ hex }) => hex ?? []);
  if (params && hexes.length && hexes.length === options.length && hexes.length <= MAX_LIST)
    return tunable(hexes, params);
  if (options.length < 2) return options[0];
  return fromCode(
    (type) =>
      choiceAmong(
        type,
        options.map((option) => option.rgb(type)),
      ),
    () => ({ pick: options.map((option) => option.value()) }),
  );
}

/** What a particle is where the file names no colour. */
export const plainColor = (params: Params) => tunable([white.hex!], params);

/** That of a colour such as `rgba(0, 0, 0, 0.5)`. */
export function alphaOf(setting: Settings): number {
  const { raw } = colorValueOf(setting);
  return (typeof raw === 'string' ? parse(raw)?.[3] : undefined) ?? 1;
}

/** One colour for all, in hex. Of a list, the engine would take one, so the first will do. */
export function readPlainColor(setting: Settings): string | undefined {
  const value = colorValueOf(setting);
  const [first] = value.items();
  const color = first && optionOf(first);
  value.ignore();
  if (color && !color.hex) value.warn('A colour that is left to chance is not carried over here.');
  return color?.hex;
}

export function readBackground(color: Settings, opacity = 1): string | undefined {
  if (colorValueOf(color).raw === 'transparent') return void color.ignore();
  const hex = readPlainColor(color);
  return hex && opacity ? hexOf([...parse(hex)!.slice(0, 3), opacity]) : undefined;
}
