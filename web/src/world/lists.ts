// Parameters that are lists of colours or sprites, of which each particle takes one entry. The engine knows nothing of them: an
// effect is compiled with a pick in each place that names one. A colour in such a pick is a parameter of its
// own, so only the number of colours, and the sprites, call for another compiled effect.
import { refuse } from '../check.js';
import { checkSprites } from '../effect/check-effect.js';
import type { CheckedEffect } from '../effect/index.js';
import { MAX_LIST } from '../effect/limits.js';
import type { SpriteOption } from '../effect/types.js';
import { isEmoji } from '../sprites/emoji.js';
import type { Params } from './types.js';

/** By parameter: how many colours it has, or its sprites. */
export type Lists = Record<string, number | SpriteOption[]>;

/** No name of the user's has a control character. The first keeps the plain name, for formulas to read. */
export const entryName = (name: string, place: number) => (place ? `${name}\n${place}` : name);

export const isList = (value: unknown): value is unknown[] =>
  Array.isArray(value) && typeof value[0] !== 'number';

/** `[1, 0, 0]` is more likely meant as channels than as three shades of black, so it is refused. */
export const isColorList = (value: unknown): value is unknown[] =>
  isList(value) || (Array.isArray(value) && value.some((entry) => typeof entry !== 'number' || entry > 255));

export function checkSpriteList(value: unknown, name: string): SpriteOption[] {
  if (!isList(value)) refuse(`params.${name}`, 'a list of sprites', value);
  return checkSprites(
    value.map((entry) => (isEmoji(entry) ? { text: entry } : entry)),
    name,
  );
}

/** The lists that a play with these values has. Values of the wrong kind are for `wireParams` to refuse. */
export function listsOf(effect: CheckedEffect, params: Params): Lists {
  const lists = Object.entries(effect.params).flatMap(([name, declared]): [string, Lists[string]][] => {
    const given = Object.hasOwn(params, name) ? params[name] : undefined;
    const form = typeof declared === 'object' && !Array.isArray(declared) ? declared : { default: declared };
    if ('numbers' in form) return [];
    if ('sprites' in form) return [[name, given === undefined ? form.sprites : checkSpriteList(given, name)]];
    const colors = 'colors' in form ? form.colors : [form.default].flat().length === 4 && [form.default];
    if (!colors) return [];
    const count = isColorList(given)
      ? Math.min(MAX_LIST, given.length)
      : given === undefined
        ? colors.length
        : 1;
    if ('colors' in form) return [[name, count]];
    return count > 1 ? [[name, count]] : [];
  });
  return Object.fromEntries(lists);
}

/** A copy, with something else in each place that names a parameter, where `replace` gives anything. */
export function replaceParams(
  part: unknown,
  replace: (use: { param: string; otherwise?: unknown }) => unknown,
): unknown {
  if (typeof part !== 'object' || !part) return part;
  if (Array.isArray(part)) return part.map((item) => replaceParams(item, replace));
  const copy = Object.fromEntries(
    Object.entries(part).map(([key, value]) => [key, replaceParams(value, replace)]),
  );
  return (typeof copy.param === 'string' ? replace({ ...copy, param: copy.param }) : undefined) ?? copy;
}

/** The effect with picks in place of its lists. In a formula, a list of sprites is its length. */
export function withPicks(effect: CheckedEffect, lists: Lists): CheckedEffect {
  if (!Object.keys(lists).length) return effect;
  const listOf = (name: string) => (Object.hasOwn(lists, name) ? lists[name] : undefined);
  const entries = (name: string, count: number) =>
    Array.from({ length: count }, (_, k) => entryName(name, k));

  const particles = replaceParams(effect.particles, ({ param, otherwise, ...rest }) => {
    const list = listOf(param);
    if (list === undefined) return undefined;
    if (typeof list !== 'number') return list.length ? { pick: list } : (otherwise ?? 'none');
    if (!list) return otherwise ?? { ...rest, param };
    return { ...rest, pick: entries(param, list).map((entry) => ({ param: entry })) };
  });

  const params = Object.entries(effect.params).flatMap(([name, declared]): [string, unknown][] => {
    const list = listOf(name);
    if (list === undefined) return [[name, declared]];
    if (typeof list !== 'number') return [[name, list.length]];
    const colors = (declared as { colors?: unknown[] }).colors ?? [declared];
    return entries(name, list || 1).map((entry, k) => [entry, colors[k] ?? [1, 1, 1, 1]]);
  });
  return {
    ...effect,
    params: Object.fromEntries(params),
    particles,
  } as CheckedEffect;
}
