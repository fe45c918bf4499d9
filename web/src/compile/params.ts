// The engine compiles an effect again for other lists, and a page with no engine cannot. So here each list of
// colours is read as the effect plays, and the effect has a variant for each way in which lists change its structure.
import type { CheckedEffect } from '../effect/index.js';
import { MAX_LIST, MAX_NUMBERS } from '../effect/limits.js';
import { pathTo } from '../effect/problems.js';
import type { SpriteOption } from '../effect/types.js';
import type { Param } from '../standalone/compiled.js';
import { entryName, replaceParams } from '../world/lists.js';
import { needsEngine } from './refusals.js';

/** A list's `own` is its default, where that has built-in shapes: they are code, and no play can give others. */
export type ListState = 'empty' | 'filled' | 'own';

export interface Plan {
  readonly params: Param[];
  /** As the engine is to have them. */
  readonly declared: CheckedEffect['params'];
  /** For each variant, the lists that it depends on. */
  readonly variants: Map<string, ListState>[];
}

const mostVariants = 16;

/** The parameter that holds the list of a parameter's colours. */
export const colorListOf = (name: string) => entryName(name, 1);

function formOf(declared: CheckedEffect['params'][string]): Pick<Param, 'type' | 'value'> {
  if (typeof declared === 'number') return { type: 'number', value: [declared] };
  if (Array.isArray(declared))
    return declared.length === 3 ? { type: 'vector', value: declared } : { type: 'color', value: [declared] };
  if ('default' in declared) return formOf(declared.default);
  if ('colors' in declared) return { type: 'colors', value: declared.colors };
  return 'sprites' in declared
    ? { type: 'sprites', value: declared.sprites }
    : { type: 'numbers', value: declared.numbers };
}

const isShape = (sprite: SpriteOption) => typeof sprite === 'string' || 'polygon' in sprite;

export function planParams(effect: CheckedEffect): Plan {
  const forms = Object.entries(effect.params).map(([name, declared]) => ({ name, ...formOf(declared) }));
  /** By the parameters that some field names: whether any of those has an `otherwise`. */
  const uses = new Map<string, boolean>();
  replaceParams(
    effect.particles,
    ({ param, otherwise }) => void uses.set(param, !!uses.get(param) || !!otherwise),
  );

  // The lists of colours share the room that those of numbers leave.
  const colorLists = forms.filter(({ name, type }) => type.startsWith('color') && uses.has(name));
  const taken = forms.reduce((sum, { type, value }) => sum + (type === 'numbers' ? value.length : 0), 0);
  const mostColors = Math.min(MAX_LIST, Math.floor(((MAX_NUMBERS - taken) / colorLists.length - 1) / 4));

  const declared: [string, Plan['declared'][string]][] = [];
  const ends = { params: 0, lists: 0 };
  function declare(name: string, size: number, where: keyof typeof ends): number {
    const zeros = new Array<number>(size).fill(0);
    declared.push([name, where === 'lists' ? { numbers: zeros } : size === 1 ? 0 : (zeros as [0, 0, 0])]);
    return (ends[where] += size) - size;
  }

  let variants = [new Map<string, ListState>()];
  function vary({ name, type, value }: (typeof forms)[number]): Param['variants'] {
    if (!(type === 'sprites' ? uses.has(name) : type === 'colors' && uses.get(name))) return undefined;
    const hasShapes = type === 'sprites' && (value as SpriteOption[]).some(isShape);
    const states: ListState[] = hasShapes ? ['empty', 'filled', 'own'] : ['empty', 'filled'];
    const before = variants.length;
    variants = states.flatMap((state) => variants.map((others) => new Map(others).set(name, state)));
    if (variants.length > mostVariants)
      throw needsEngine(
        pathTo('params', name),
        'so many lists of sprites, and of colours with an "otherwise"',
      );
    return { unset: before * (hasShapes ? 2 : value.length ? 1 : 0), empty: 0, filled: before };
  }

  const params = forms.map((form): Param => {
    const { name, type, value } = form;
    if (type === 'numbers') return { ...form, listAt: declare(name, value.length, 'lists') };
    if (type === 'sprites')
      return { ...form, at: declare(name, 1, 'params'), most: MAX_LIST, variants: vary(form) };
    if (type === 'number' || type === 'vector') return { ...form, at: declare(name, value.length, 'params') };
    const at = declare(name, 4, 'params');
    if (!uses.has(name)) return { ...form, at, most: MAX_LIST };
    if (mostColors < Math.max(1, value.length))
      throw needsEngine(
        pathTo('params', name),
        `more than ${MAX_NUMBERS} numbers in all its lists and colours`,
      );
    const listAt = declare(colorListOf(name), 1 + 4 * mostColors, 'lists');
    return { ...form, at, listAt, most: mostColors, variants: vary(form) };
  });
  return { params, declared: Object.fromEntries(declared), variants };
}
