// Effects within effects. One is known by the names of the includes that lead to it.
import type { Effect } from 'sparkfield';
import { mapValues, own, type Path } from './json.js';

export type Include = NonNullable<Effect['includes']>[string];

export const pathTo = (names: readonly string[]): Path =>
  names.flatMap((name) => ['includes', name, 'effect']);

/** The innermost effect that a path leads into, and the path within that. */
export function splitPath(path: Path): { names: string[]; rest: Path } {
  if (path[0] !== 'includes' || path[2] !== 'effect') return { names: [], rest: path };
  const { names, rest } = splitPath(path.slice(3));
  return { names: [String(path[1]), ...names], rest };
}

export function effectAt(effect: Effect, [name, ...more]: readonly string[]): Effect | undefined {
  if (name === undefined) return effect;
  const inner = own(effect.includes, name)?.effect;
  return typeof inner === 'object' ? effectAt(inner, more) : undefined;
}

/** An effect and all that it includes, each after its own parts. */
export function effectsIn(effect: Effect, names: string[] = []): { effect: Effect; names: string[] }[] {
  const parts = Object.entries(effect.includes ?? {}).flatMap(([name, { effect: inner }]) =>
    typeof inner === 'object' ? effectsIn(inner, [...names, name]) : [],
  );
  return [...parts, { effect, names }];
}

export function mapEffects(effect: Effect, change: (effect: Effect) => Effect): Effect {
  const follow = (include: Include) =>
    typeof include.effect === 'object' ? { ...include, effect: mapEffects(include.effect, change) } : include;
  return change(effect.includes ? { ...effect, includes: mapValues(effect.includes, follow) } : effect);
}

/** The name that a world has for a type. An included effect's start type has that of its include. */
export const nameInWorld = (names: readonly string[], { start }: Effect, type: string) =>
  (names.length && type === start ? names : [...names, type]).join('.');
