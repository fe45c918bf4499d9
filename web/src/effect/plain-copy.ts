import { asInFile } from '../host-values.js';
import { MAX_BYTES, MAX_DEPTH, MAX_VALUES } from './limits.js';
import { effectError, expected, quote } from './problems.js';

const RESERVED = ['__proto__', 'constructor', 'prototype'];

/**
 * Copies what a caller gave into a bounded tree of lists and objects. Later checks then meet no
 * cycle, getter or reserved key, and cannot take long. Fields that are `undefined` are left out.
 */
export function plainCopy(input: unknown): unknown {
  const keys: (string | number)[] = [];
  const parents: object[] = [];
  let values = 1;
  let characters = 0;

  function copyEntry(key: string | number, value: unknown): unknown {
    keys.push(key);
    if (RESERVED.includes(key as string)) {
      throw effectError(keys, `${quote(key as string)} is reserved; choose another name`);
    }
    const result = copy(asInFile(value, key));
    keys.pop();
    return result;
  }

  function limit(exceeded: boolean, what: string): void {
    if (exceeded) throw effectError(keys, `an effect may have at most ${what}`, 'limit-exceeded');
  }

  function copy(value: unknown): unknown {
    if (typeof value === 'string') {
      limit((characters += value.length) > MAX_BYTES, `${MAX_BYTES} characters of text`);
    }
    if (typeof value !== 'object' || value === null) return value;
    if (parents.includes(value)) throw effectError(keys, 'this object contains itself');
    limit(parents.push(value) > MAX_DEPTH, `${MAX_DEPTH} levels`);

    const isList = Array.isArray(value);
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (!isList && tag !== 'Object') {
      throw effectError(keys, expected('plain data', tag));
    }
    const names = isList ? value : Object.keys(value);
    if ((values += names.length) > MAX_VALUES) limit(true, `${MAX_VALUES} values`);
    const result: unknown = isList
      ? Array.from(value, (item, index) => copyEntry(index, item))
      : Object.fromEntries(
          (names as string[])
            .map((name) => [name, copyEntry(name, value[name as never])])
            .filter(([, field]) => field !== undefined),
        );
    parents.pop();
    return result;
  }

  return copy(input);
}
