import { safeParse, type InferOutput } from 'valibot';
import { plainCopy } from './plain-copy.js';
import { effectError, isRecord, quote, type Keys } from './problems.js';
import { effect } from './schema/effect.js';
import { LIMIT } from './schema/parts.js';
import { withNamesOf } from './schema/references.js';

/**
 * An effect that passed every check, with defaults filled in and colours as `[r, g, b, a]`.
 * @internal
 */
export type CheckedEffect = InferOutput<typeof effect>;

/** Refuses a loop of emission in which no type states its `generations`. */
function checkLoops({ particles }: CheckedEffect): void {
  const cleared = new Set<string>();
  function visit(name: string, line: string[]): void {
    const type = particles[name]!;
    if (type.generations || cleared.has(name)) return;
    if (line.includes(name)) {
      const loop = [...line.slice(line.indexOf(name)), name].map(quote).join(' emits ');
      throw effectError(
        ['particles', name, 'generations'],
        `${loop} without end; expected "generations" on one of them`,
      );
    }
    for (const { particle } of type.emit) visit(particle, [...line, name]);
    cleared.add(name);
  }
  for (const name of Object.keys(particles)) visit(name, []);
}

/**
 * Checks anything that claims to be an effect, and returns a copy of it ready for the core.
 * @internal
 */
export function checkEffect(input: unknown): CheckedEffect {
  const data = plainCopy(input);
  const fields = isRecord(data) ? data : {};
  // Before all else: a newer file is likely to have fields that this release does not know.
  if (Number.isInteger(fields.version) && (fields.version as number) > 1) {
    throw effectError(
      ['version'],
      `this release reads version 1, not ${fields.version as number}; update Sparkfield`,
      'unsupported-version',
    );
  }
  const result = withNamesOf(fields, () => safeParse(effect, data, { abortEarly: true }));
  if (!result.success) {
    const [{ path = [], message, type, expected }] = result.issues;
    const pastLimit = expected === LIMIT || /^max_(length|entries)$/.test(type);
    const keys = path.map(({ key }) => key) as Keys;
    throw effectError(keys, message, pastLimit ? 'limit-exceeded' : undefined);
  }
  checkLoops(result.output);
  return result.output;
}
