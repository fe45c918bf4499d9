// Tells whether a tree of JSON data has been edited, far quicker than writing its text again.
import { MAX_DEPTH, MAX_VALUES } from '../effect/limits.js';
import { asInFile } from '../host-values.js';

/** A copy of the data as it was. It shares the parts that are frozen throughout, which cannot change. */
export type Imprint = object;

type Fields = Record<string, unknown>;

/** A class's instance counts; a `Map`, a `Date` or a typed array does not. */
const isRecord = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === '[object Object]';

/** Freezing does not stop a getter, or an inherited `toJSON`, from giving something new. */
function isFixed(value: object): boolean {
  return (
    Object.isFrozen(value) &&
    !('toJSON' in value) &&
    Object.keys(value).every((name) => 'value' in Object.getOwnPropertyDescriptor(value, name)!)
  );
}

/** Undefined for data that its JSON text would not stand for, or that is past an effect's limits. */
export function imprintOf(data: unknown): Imprint | undefined {
  // A small object can share its parts so often that a walk has no practical end.
  let room = MAX_VALUES;
  let sound = true;

  function copy(value: unknown, depth: number): unknown {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (Number.isFinite(value)) return value;
    const isList = Array.isArray(value);
    sound &&= depth < MAX_DEPTH && (isList || isRecord(value));
    if (!sound) return undefined;
    const names = isList ? undefined : Object.keys(value as Fields);
    const { length } = names ?? (value as unknown[]);
    sound = (room -= length) >= 0;

    let fixed = sound && isFixed(value as object);
    const entries: unknown[] = [];
    for (let i = 0; sound && i < length; i++) {
      const entry = (value as Fields)[names?.[i] ?? i];
      // A field that is undefined counts as absent, to JSON and to the check alike.
      entries.push(names && entry === undefined ? entry : copy(asInFile(entry, names?.[i]), depth + 1));
      fixed &&= entries[i] === entry;
    }
    if (fixed) return value;
    return names ? Object.fromEntries(names.map((name, i) => [name, entries[i]])) : entries;
  }

  const imprint = isRecord(data) ? (copy(data, 0) as Imprint) : undefined;
  return sound ? imprint : undefined;
}

/** The order of fields counts, since particle types are drawn in it. */
export function matches(value: unknown, imprint: unknown): boolean {
  if (value === imprint) return true;
  if (typeof imprint !== 'object' || !imprint) return false;
  if (Array.isArray(imprint)) {
    if (!Array.isArray(value) || value.length !== imprint.length) return false;
    for (let i = 0; i < imprint.length; i++) {
      if (value[i] !== imprint[i] && !matches(asInFile(value[i], i), imprint[i])) return false;
    }
    return true;
  }
  if (!isRecord(value)) return false;
  const names = Object.keys(value);
  const namesThen = Object.keys(imprint);
  return (
    names.length === namesThen.length &&
    names.every(
      (name, i) => name === namesThen[i] && matches(asInFile(value[name], name), (imprint as Fields)[name]),
    )
  );
}
