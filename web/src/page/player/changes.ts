// How a host that is given its settings again and again tells what has changed.
import { allParams } from '../../effect/includes.js';
import type { Effect } from '../../effect/index.js';
import type { Params } from '../../world/index.js';
import { listsOf } from '../../world/lists.js';
import type { PreparedEffect } from '../../world/prepared.js';

/** Values for the parameters that `params` no longer names. */
export function withDefaults(effect: Effect, params: Params, before: Params): Params {
  const defaults = Object.keys(before).map((name) => {
    const declared = allParams(effect)[name] as Partial<
      Record<'default' | 'colors' | 'sprites' | 'numbers', unknown>
    >;
    return [
      name,
      declared.default ?? declared.colors ?? declared.sprites ?? declared.numbers ?? declared,
    ] as const;
  });
  return { ...(Object.fromEntries(defaults) as Params), ...params };
}

/** Spelling out a default, or a colour in another way, is no reason to start again. */
export function playAlike(a: PreparedEffect | undefined, b: PreparedEffect | undefined): boolean {
  return a?.key === b?.key || JSON.stringify(a?.checked) === JSON.stringify(b?.checked);
}

/** A play keeps its sprites, and its number of colours. */
export function listsAlike(effect: PreparedEffect | undefined, a: Params, b: Params): boolean {
  return !effect || JSON.stringify(listsOf(effect.checked, a)) === JSON.stringify(listsOf(effect.checked, b));
}

export function hasSameEntries(a: unknown, b: unknown): boolean {
  return Array.isArray(a) && Array.isArray(b)
    ? a.length === b.length && a.every((entry, k) => entry === b[k])
    : a === b;
}

/** A key that is equal for values of equal content. */
export function contentOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return 'not JSON'; // Whatever takes it will say what is wrong with it.
  }
}
