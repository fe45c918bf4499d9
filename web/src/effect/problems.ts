import { describeValue } from '../check.js';
import { SparkfieldError, type SparkfieldErrorCode } from '../errors.js';
import { nearest } from './nearest.js';

/** The way to a field: names and list positions. */
export type Keys = readonly (string | number)[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const quote = (text: string) => JSON.stringify(text.length > 70 ? `${text.slice(0, 64)}...` : text);

export function expected(what: string, value: unknown): string {
  const isQuoted =
    typeof value === 'string' && /number|true/.test(what) && /^(-?[\d.]+|true|false)$/.test(value);
  return `expected ${what}, got ${describeValue(value)}${isQuoted ? '; write it without quotes' : ''}`;
}

/** Names the likely slip, or else what there is to choose from. */
export function suggest(name: unknown, names: readonly string[], list = true): string {
  const near = typeof name === 'string' && nearest(name, names);
  if (near) return `; did you mean ${quote(near)}?`;
  return list && names.length ? `; there are: ${names.slice(0, 24).join(', ')}` : '';
}

/** Extends a path as JavaScript would write it: `particles.star.emit[0]`, `particles["big star"]`. */
export function pathTo(parent: string, key: string | number): string {
  if (typeof key === 'number') return `${parent}[${key}]`;
  if (!/^[\p{L}_$][\p{L}\p{N}_$-]{0,63}$/u.test(key)) return `${parent}[${quote(key)}]`;
  return parent ? `${parent}.${key}` : key;
}

export function effectError(
  keys: Keys,
  problem: string,
  code: SparkfieldErrorCode = 'invalid-effect',
): SparkfieldError {
  const path = keys.reduce(pathTo, '');
  return new SparkfieldError(code, `${path || 'effect'}: ${problem}`, { path });
}
