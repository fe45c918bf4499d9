// A text that is equal for equal data.
import { MAX_VALUES } from '../effect/limits.js';

/** Comparing an object with a copy is several times quicker than writing its text again. */
const known = new WeakMap<object, [key: string, copy: unknown]>();

/** The order of fields counts, since particle types are drawn in it. */
function matches(value: unknown, copy: unknown): boolean {
  if (typeof copy !== 'object' || !copy || typeof value !== 'object' || !value) return value === copy;
  if (Array.isArray(copy)) {
    if (!Array.isArray(value) || value.length !== copy.length) return false;
    return copy.every((entry, i) => matches(value[i], entry));
  }
  const names = Object.keys(value);
  let i = 0;
  for (const name in copy) {
    if (name !== names[i++] || !matches(value[name as never], copy[name as never])) return false;
  }
  return i === names.length && !Array.isArray(value);
}

/** Empty for what is not plain data: `checkEffect` will say what is wrong with it. */
export function keyOf(data: unknown): string {
  let values = 0;
  try {
    const last = known.get(data as object);
    if (last && matches(data, last[1])) return last[0];
    // A small object can share its parts so often that its text has no practical end, and one with a
    // function in it would get the key of the same object without.
    const key = JSON.stringify(data, (_, value: unknown) => {
      if (++values > MAX_VALUES || typeof value === 'function') throw new RangeError();
      return value;
    });
    known.set(data as object, [key, JSON.parse(key)]);
    return key;
  } catch {
    return '';
  }
}
