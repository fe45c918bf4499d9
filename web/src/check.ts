// Checks of call arguments. Each returns the value, narrowed, or throws `invalid-argument`.
import { SparkfieldError } from './errors.js';
import { entriesOf } from './host-values.js';

/** The largest finite 32-bit float, rounded down. */
const maxFloat = 3.4e38;

/** A short, safe rendering of any value, for a message. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

export function refuse(path: string, expected: string, value: unknown): never {
  throw new SparkfieldError(
    'invalid-argument',
    `${path}: expected ${expected}, got ${describeValue(value)}.`,
    { path },
  );
}

/** A number from `min` to `max`. By default, any that fits a float. */
export function checkNumber(value: unknown, path: string, min = -maxFloat, max = maxFloat): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  const range = max < maxFloat ? ` from ${min} to ${max}` : min > -maxFloat ? ` of at least ${min}` : '';
  return refuse(path, `a finite number${range}`, value);
}

export function checkInteger(value: unknown, path: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(path, `a whole number from ${min} to ${max}`, value);
}

export function checkBoolean(value: unknown, path: string): boolean {
  return typeof value === 'boolean' ? value : refuse(path, 'true or false', value);
}

export function checkChoice<T>(value: T, path: string, choices: readonly T[]): T {
  return choices.includes(value) ? value : refuse(path, choices.join(' or '), value);
}

export function checkVector(value: unknown, path: string): [number, number, number] {
  const entries = entriesOf(value);
  if (!Array.isArray(entries) || entries.length !== 3)
    refuse(path, 'three numbers, as [x, y, z] or a Vector3', value);
  const entry = (i: number) => checkNumber(entries[i], `${path}[${i}]`);
  return [entry(0), entry(1), entry(2)];
}

/** An object, which has no fields but `known`, if that is given. */
export function checkObject<T>(value: T, path: string, known?: readonly string[]): T & object {
  if (typeof value !== 'object' || !value || Array.isArray(value)) refuse(path, 'an object', value);
  for (const key of Object.keys(value)) {
    if (known && !known.includes(key)) refuse(`${path}.${key}`, `one of the fields ${known.join(', ')}`, key);
  }
  return value;
}

/** Whether it is a plain object or an array, and so nothing that a method gets as a callback: an event, an index or a time. */
export function isOptions(value: unknown): boolean {
  if (typeof value !== 'object' || !value) return false;
  // By the depth of its prototypes, so that an object from another frame counts too.
  return !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) || Array.isArray(value);
}

/** For the argument after a call's last, where options would be ignored. */
export function checkNoOptions(extra: unknown, call: string): void {
  if (isOptions(extra)) refuse('options', `none, since ${call}() takes no more arguments`, extra);
}

/** Throws `disposed` if `what`, such as "world", is used after its `dispose()`. */
export function checkAlive(alive: unknown, what: string): asserts alive {
  if (!alive) throw new SparkfieldError('disposed', `This ${what} has been disposed.`);
}
