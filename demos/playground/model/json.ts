// Plain data, changed by copying, and its text.
import stringify from 'json-stringify-pretty-compact';

export type Fields = Record<string, unknown>;
export type Path = readonly (string | number)[];

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Authors choose the keys, and one may be `toString`. */
export const own = <T>(record: Readonly<Record<string, T>> | undefined, key: string) =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

export const mapValues = <T, U>(record: Readonly<Record<string, T>>, change: (value: T, key: string) => U) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Sets a field, or with `undefined` removes it. */
export const withField = <T extends object>(record: T, key: string, value: unknown) =>
  Object.fromEntries(
    Object.entries({ ...record, [key]: value }).filter(([, field]) => field !== undefined),
  ) as T;

/** Changes the object at `path`, if it is still there. */
export function updateAt<T>(data: T, [key, ...rest]: Path, change: (part: Fields) => Fields): T {
  if (key === undefined) return isRecord(data) ? (change(data) as T) : data;
  const update = (part: unknown, at: string | number) => (at === key ? updateAt(part, rest, change) : part);
  return (Array.isArray(data) ? data.map(update) : isRecord(data) ? mapValues(data, update) : data) as T;
}

/** Sets a field or an entry, of a holder that is there. */
export function setAt<T>(data: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  if (Array.isArray(data))
    return data.map((entry, i) => (i === key ? setAt(entry, rest, value) : entry)) as T;
  return isRecord(data) ? withField(data, String(key), setAt(own(data, String(key)), rest, value)) : data;
}

export const renameKey = <T>(record: Readonly<Record<string, T>>, from: string, to: string) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key === from ? to : key, value]));

export function freeName(wish: string, taken: object = {}): string {
  const stem = wish.replace(/\d+$/, '').slice(0, 60);
  let name = wish;
  for (let n = 2; Object.hasOwn(taken, name); n++) name = stem + n;
  return name;
}

export const layOut = (value: unknown) => stringify(value, { maxLength: 60 });
export const format = (value: unknown) => `${layOut(value)}\n`;

/** A file's text as the editor holds it. */
export const plainText = (file: string) => file.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

/** The one stretch in which two texts differ. */
export function difference(before: string, after: string) {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** `killRadius` becomes "Kill radius". */
export const labelOf = (key: string) =>
  key
    .replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^./, (letter) => letter.toUpperCase());

export function mapTexts<T>(value: T, path: Path, change: (text: string, path: Path) => string): T {
  const inner = (part: unknown, key: string | number) => mapTexts(part, [...path, key], change);
  if (Array.isArray(value)) return value.map(inner) as T;
  if (isRecord(value)) return mapValues(value, inner) as T;
  return typeof value === 'string' ? (change(value, path) as T) : value;
}
