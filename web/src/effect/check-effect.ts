import type { CheckedEffect } from './checked.js';
import { addColorParams } from './color-params.js';
import { FormChecker } from './form-checker.js';
import { format } from './format.js';
import { allParams, flatten, type Nested } from './includes.js';
import { MAX_LIST } from './limits.js';
import { plainCopy } from './plain-copy.js';
import { effectError, isRecord, quote } from './problems.js';
import type { SpriteOption } from './types.js';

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
export function checkEffect(input: unknown, { isFile = false } = {}): CheckedEffect {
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
  const checker = new FormChecker(fields, [], isFile);
  const checked = flatten(checker.check(format.Effect!, data) as Nested);
  checkLoops(checked);
  if (checker.hasPageColors) addColorParams(checked, allParams(fields), checker.pageColorsInValues);
  return checked;
}

/**
 * Checks the sprites that a play is given for a parameter.
 * @internal
 */
export function checkSprites(sprites: unknown[], name: string): SpriteOption[] {
  const list = { is: 'list', item: format.SpriteOption!, min: 0, max: MAX_LIST } as const;
  return new FormChecker({}, ['params', name]).check(list, plainCopy(sprites)) as SpriteOption[];
}
