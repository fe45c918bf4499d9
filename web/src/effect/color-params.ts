// What a checked effect holds of the page's colours. Each becomes a parameter wherever a field can take one, since a play can
// change those as it goes. The rest are left as `{ pageColor }`, to be filled in before the effect is compiled.
import type { CheckedEffect } from './checked.js';
import type { Rgba } from './color.js';
import { effectError, isRecord, type Keys } from './problems.js';

export interface FixedColor {
  pageColor: string;
}

/** No name of the user's has a control character. */
export const colorParamName = (place: number) => `\n${place}`;

export const isFixedColor = (part: unknown): part is FixedColor =>
  isRecord(part) && typeof part.pageColor === 'string';

function replaceFixed<T>(part: T, replace: (css: string, keys: Keys) => unknown, keys: Keys = []): T {
  if (isFixedColor(part)) return replace(part.pageColor, keys) as T;
  if (typeof part !== 'object' || !part || (Array.isArray(part) && part.every(Number.isFinite))) return part;
  const entries = Object.entries(part).map(([key, value]): [string, unknown] => [
    key,
    replaceFixed(value, replace, [...keys, Array.isArray(part) ? +key : key]),
  ]);
  return (Array.isArray(part) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
}

/** @param written The parameters as the effect gives them. @param inValues The colours that `colorParamName` numbers. */
export function addColorParams(
  effect: CheckedEffect,
  written: Record<string, unknown>,
  inValues: readonly string[],
): void {
  const colors: NonNullable<CheckedEffect['pageColors']> = (effect.pageColors = {});
  const white = () => [1, 1, 1, 1] as Rgba;
  effect.params = replaceFixed(effect.params, (_, [name]) => {
    const param = written[name!];
    colors[name!] = (isRecord(param) ? (param.default ?? param.colors) : param) as string | string[];
    return white();
  });
  inValues.forEach((css, place) => {
    effect.params[colorParamName(place)] = white();
    colors[colorParamName(place)] = css;
  });
}

/** With those that no parameter stands for filled in. `keys` lead to the field. */
export function withFixedColors(
  effect: CheckedEffect,
  read: (css: string, keys: Keys) => Rgba | undefined,
): CheckedEffect {
  if (!effect.pageColors) return effect;
  const { particles, images } = effect;
  const filled = replaceFixed({ particles, images }, (css, keys) => {
    const color = read(css, keys);
    if (!color) throw effectError(keys, notOnPage(css));
    return color;
  });
  return { ...effect, ...filled };
}

export const notOnPage = (css: string) =>
  typeof document === 'undefined'
    ? `${JSON.stringify(css)} needs a page's styles, and there are none here`
    : `${JSON.stringify(css)} is no colour in the page's styles. Is each variable set?`;
