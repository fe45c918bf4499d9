// Fields that name something declared elsewhere in the effect.
import * as v from 'valibot';
import { isRecord, quote, suggest } from '../problems.js';
import { name, rule } from './parts.js';

export type ValueKind = 'number' | 'color' | 'vector';

// A valibot schema sees only its own value, so the effect under check is held here meanwhile.
let effect: Record<string, unknown> = {};

export function withNamesOf<T>(input: Record<string, unknown>, check: () => T): T {
  effect = input;
  try {
    return check();
  } finally {
    effect = {};
  }
}

function reference(section: string, what: string, check?: (declared: unknown) => string | false) {
  return v.pipe(
    name,
    rule((given: string) => {
      const declared = effect[section];
      if (isRecord(declared) && Object.hasOwn(declared, given)) {
        const problem = check?.(declared[given]);
        return !!problem && [problem];
      }
      const names = isRecord(declared) ? Object.keys(declared).slice(0, 256) : [];
      return [`no ${what} named ${quote(given)} in "${section}"${suggest(given, names)}`];
    }),
  );
}

/** The name of an entry of `particles`. */
export const particleName = reference('particles', 'particle type');

export const paramName = (kind: ValueKind) =>
  reference('params', 'parameter', (declared) => {
    const value = isRecord(declared) ? declared.default : declared;
    const found = Array.isArray(value) ? 'vector' : typeof value === 'string' ? 'color' : 'number';
    return found !== kind && `expected a ${kind} parameter, got a ${found} parameter`;
  });
