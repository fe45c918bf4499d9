import { parseColor } from '../../effect/index.js';
import { MAX_KEYS } from '../../effect/limits.js';
import { isRecord } from '../../effect/problems.js';
import type { ColorValue } from '../../effect/types.js';
import { type Code, code, draw, join, product, type Term } from '../code.js';
import type { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { hexOf, scaled } from '../values.js';

export interface Color {
  value: ColorValue;
  /** Hue in degrees, then saturation and lightness from 0 to 1. */
  tone(type: Draft): Term[];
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

/** Both engines take a colour's opacity from elsewhere. */
const fixed = (rgb: number[]): Color => ({ value: hexOf(rgb.slice(0, 3)), tone: () => toneOf(rgb) });

export const white = fixed([1, 1, 1]);

export const painted = (color: Code): Color => ({ value: { formula: color }, tone: () => [0, 0, 1] });

export const fromTone = (tone: Term[]): Color => ({
  value: { formula: code`hsl(${join(tone, ', ')})` },
  tone: () => tone,
});

const anyColor: Color = {
  value: { formula: 'rgb(random(), random(), random())' },
  tone(type) {
    // The greatest and the least of three even draws.
    const high = type.define(code`high`, code`random() ** (1 / 3)`);
    const low = type.define(code`low`, code`${high} * (1 - sqrt(random()))`);
    return [
      type.vary(code`hue`, [0, 360]),
      code`(${high} - ${low}) / (1 - abs(${high} + ${low} - 1))`,
      code`(${high} + ${low}) / 2`,
    ];
  },
};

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
  const names = [code`hue`, code`saturation`, code`lightness`];
  return {
    value: (rgb ? fixed(rgb) : fromTone(tone)).value,
    tone: (type) => tone.map((part, i) => type.hold(names[i]!, part)),
  };
}

function optionOf(setting: Settings): Color | undefined {
  const { raw } = setting;
  if (isRecord(raw) && 'value' in raw) return optionOf(setting.at('value'));
  const rgb = typeof raw === 'string' && parse(raw);
  const option = isRecord(raw)
    ? fromParts(setting)
    : raw === 'random'
      ? anyColor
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

/** A colour, or a list of which each particle takes one. */
export function readColor(setting: Settings): Color | undefined {
  const value = colorValueOf(setting);
  const items = value.items();
  if (items.length > MAX_KEYS) value.warn(`Only the first ${MAX_KEYS} colours are used.`);
  const options = items.slice(0, MAX_KEYS).flatMap((item) => optionOf(item) ?? []);
  if (options.length < 2) return options[0];
  return {
    value: { pick: options.map((option) => option.value) },
    tone(type) {
      const choice = type.define(code`colorChoice`, product(options.length, code`random()`));
      const tones = options.map((option) => code`vec3(${join(option.tone(type), ', ')})`);
      // In halves, since a formula may nest only so deep.
      const among = (from: number, to: number, half = (from + to) >> 1): Code =>
        to - from < 2 ? tones[from]! : code`${choice} < ${half} ? ${among(from, half)} : ${among(half, to)}`;
      const tone = type.define(code`tone`, among(0, tones.length));
      return [code`${tone}.x`, code`${tone}.y`, code`${tone}.z`];
    },
  };
}

/** One colour for all, in hex. Of a list, the engine would take one, so the first will do. */
export function readPlainColor(setting: Settings): string | undefined {
  const value = colorValueOf(setting);
  const [first] = value.items();
  const color = first && optionOf(first)?.value;
  value.ignore();
  if (typeof color === 'object') value.warn('A colour that is left to chance is not carried over here.');
  return typeof color === 'string' ? color : undefined;
}

export function readBackground(color: Settings, opacity = 1): string | undefined {
  if (colorValueOf(color).raw === 'transparent') return void color.ignore();
  const hex = readPlainColor(color);
  return hex && opacity ? hexOf([...parse(hex)!.slice(0, 3), opacity]) : undefined;
}

/** A colour as part of a formula. */
export function codeOf(color: Color, type: Draft): Code {
  const { value } = color;
  if (typeof value === 'string') return code`rgb(${join(parse(value)!.slice(0, 3), ', ')})`;
  return 'formula' in value ? (value.formula as Code) : code`hsl(${join(color.tone(type), ', ')})`;
}
