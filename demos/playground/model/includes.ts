// Adding, renaming and deleting included effects.
import type { Effect } from 'sparkfield';
import { emittedNames, replaceEmitters, withType } from './edits.js';
import { freeName, renameKey, withField } from './json.js';

/** Only the start type of the outermost effect can keep a population. */
export const canBeIncluded = ({ particles, start }: Effect) =>
  !particles[start]?.emit?.some((emitter) => 'keep' in emitter);

export const isIncludeName = (name: string) => /^[a-z_][\w-]{0,31}$/i.test(name);

/** A free name for an include, from a title. */
export function includeName(effect: Effect, title: string): string {
  const words = title.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ['part'];
  return freeName(words.join('_').slice(0, 28), emittedNames(effect));
}

/** The start type plays it once. Any other might be born in thousands. */
export function addInclude(effect: Effect, name: string, included: Effect): Effect {
  const type = effect.particles[effect.start]!;
  const emitter = { particle: name, count: 1 };
  return {
    ...withType(effect, effect.start, { ...type, emit: [...(type.emit ?? []), emitter] }),
    includes: { ...effect.includes, [name]: { effect: included } },
  };
}

export const renameInclude = (effect: Effect, from: string, to: string): Effect => ({
  ...replaceEmitters(effect, from, (emitter) => [{ ...emitter, particle: to }]),
  includes: renameKey(effect.includes ?? {}, from, to),
});

export function deleteInclude(effect: Effect, name: string): Effect {
  const includes = withField(effect.includes ?? {}, name, undefined);
  return withField(
    replaceEmitters(effect, name, () => []),
    'includes',
    Object.keys(includes).length ? includes : undefined,
  );
}
