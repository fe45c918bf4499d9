import named from 'color-name';
import { hsl, hwb, lab, lch, oklab, oklch, predefined, type Convert, type Triple } from './color-spaces.js';

/** sRGB with straight alpha, each from 0 to 1. */
export type Rgba = [number, number, number, number];

export const colorNames = () => Object.keys(named);

const HUE = 0;
const DEGREES: Record<string, number> = { '': 1, deg: 1, grad: 0.9, rad: 180 / Math.PI, turn: 360 };
const clamp = (x: number, most = 1) => Math.min(most, Math.max(0, x));

/** For each function: what 100% stands for in each channel, and its conversion to sRGB. */
const FUNCTIONS: Record<string, [Triple, Convert]> = {
  rgb: [[255, 255, 255], ([r, g, b]) => ({ r: r / 255, g: g / 255, b: b / 255 })],
  hsl: [[HUE, 100, 100], ([h, s, l]) => hsl([h, clamp(s / 100), clamp(l / 100)])],
  hwb: [[HUE, 100, 100], ([h, w, b]) => hwb([h, w / 100, b / 100])],
  lab: [[100, 125, 125], ([l, a, b]) => lab([clamp(l, 100), a, b])],
  lch: [[100, 150, HUE], ([l, c, h]) => lch([clamp(l, 100), c, h])],
  oklab: [[1, 0.4, 0.4], ([l, a, b]) => oklab([clamp(l), a, b])],
  oklch: [[1, 0.4, HUE], ([l, c, h]) => oklch([clamp(l), c, h])],
};

const own = <T>(table: Record<string, T>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** NaN for what is not a channel. */
function readChannel(word: string, full: number): number {
  if (word === 'none') return 0;
  const [, digits, unit = ''] = /^([+-]?(?:\d*\.)?\d+(?:e[+-]?\d+)?)(%|[a-z]*)$/.exec(word) ?? [];
  const number = Number(digits);
  if (full === HUE) return number * own(DEGREES, unit)!;
  return unit === '%' ? (number * full) / 100 : unit ? NaN : number;
}

function readFunction(css: string): number[] | undefined {
  const [, name = '', inside = ''] = /^(\w+)\((.*)\)$/s.exec(css) ?? [];
  const [channels = '', ...alpha] = inside.trim().split(/\s*\/\s*/);
  const withCommas = /^(rgb|hsl)a?$/.test(name) && !alpha.length && channels.includes(',');
  const words = channels.split(withCommas ? /\s*,\s*/ : /\s+/);
  const space = name === 'color' && own(predefined, words.shift()!);
  const [full, convert] = space
    ? [[1, 1, 1], space]
    : (own(FUNCTIONS, name.replace(/^(rgb|hsl)a$/, '$1')) ?? []);
  if (withCommas) alpha.push(...words.splice(3));
  if (!full || !convert || words.length !== 3 || alpha.length > 1) return undefined;
  const numbers = words.map((word, i) => readChannel(word, full[i]!)) as Triple;
  if (!numbers.every(Number.isFinite)) return undefined;
  const { r, g, b } = convert(numbers);
  return [r, g, b, readChannel(alpha[0] ?? '1', 1)];
}

function readBytes(css: string): number[] | undefined {
  if (css === 'transparent') return [0, 0, 0, 0];
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(css)) return own(named, css);
  const digits = css.length < 6 ? css.replace(/\w/g, '$&$&') : css;
  return digits.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));
}

/**
 * Reads an absolute CSS colour with no DOM. What lies outside sRGB is clipped. Channels are rounded
 * to 8 bits, which hides the last-digit differences between the `Math` of JavaScript engines.
 */
export function parseColor(css: string): Rgba | undefined {
  if (css.length > 200) return undefined;
  const text = css.trim().toLowerCase();
  const bytes = readBytes(text) ?? readFunction(text)?.map((x) => Math.round(clamp(x) * 255));
  if (!bytes || bytes.some(Number.isNaN)) return undefined;
  return [0, 1, 2, 3].map((i) => (bytes[i] ?? 255) / 255) as Rgba;
}
