import { effectError, isRecord, type Keys, quote, suggest } from './problems.js';

/** With each effect that is included by name put in its place. Whatever else is wrong is for the check to find. */
export function withLibrary(root: unknown, library: Readonly<Record<string, unknown>>): unknown {
  const resolved = new Map<unknown, unknown>();

  function resolve(effect: unknown, keys: Keys, line: readonly [name: string, effect: unknown][]): unknown {
    if (!isRecord(effect) || !isRecord(effect.includes) || resolved.has(effect))
      return resolved.get(effect) ?? effect;
    const includes = Object.entries(effect.includes).map(([name, include]): [string, unknown] => {
      if (!isRecord(include)) return [name, include];
      const at = [...keys, 'includes', name, 'effect'];
      const given = include.effect;
      if (typeof given === 'string' && !Object.hasOwn(library, given))
        throw effectError(
          at,
          `the library has no effect named ${quote(given)}${suggest(given, Object.keys(library))}`,
        );
      const next: [string, unknown] = typeof given === 'string' ? [given, library[given]] : [name, given];
      const first = line.findIndex(([, other]) => other === next[1]);
      if (first >= 0)
        throw effectError(
          at,
          `${[...line.slice(first), next].map(([name]) => quote(name)).join(' includes ')} without end`,
        );
      return [name, { ...include, effect: resolve(next[1], at, [...line, next]) }];
    });
    return resolved.set(effect, { ...effect, includes: Object.fromEntries(includes) }).get(effect);
  }
  return resolve(root, [], []);
}
