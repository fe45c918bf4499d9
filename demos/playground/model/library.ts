// The visitor's effects, in local storage. Each has a key of its own, so that tabs never write over a list.
import { parse } from 'jsonc-parser';
import type { ImportWarning } from 'sparkfield/import';
import { isRecord } from './json.js';
import { previewFrom, type Preview } from './preview.js';
import { Store } from './store.js';

/** Every key starts with this. Release 0.1.0 kept its one effect under it alone, which makes that an entry. */
const PREFIX = 'sparkfield-playground';

export interface Entry {
  /** The last text that played, or if none has, the one that was opened. Then the newest, if that differs. */
  good: string;
  text?: string;
  /** Where it came from, which names it if the effect has no name. */
  source?: string;
  preview: Preview;
  /** When it was last changed, in milliseconds since 1970, or 0. */
  time: number;
  /** A link or a file that was opened, and not changed. */
  untouched?: boolean;
  /** Of another engine's file, until they are dismissed. */
  warnings?: ImportWarning[];
  /** While it lacks pictures: the files that it was imported from, as data, to be imported again with those. */
  files?: { name: string; data: string }[];
}

/** Those that the browser refused. They last as long as the page. */
export const unstored = new Store<ReadonlyMap<string, Entry>>(new Map());

/** What this tab last knew to be under each key. */
const known = new Map<string, string | null>();

/** Storage that is blocked throws at every touch. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const storedText = (key: string) => attempt(() => localStorage.getItem(key)) ?? null;

const isWarning = (data: unknown) =>
  isRecord(data) && typeof data.path === 'string' && typeof data.message === 'string';

const isFile = (data: unknown) =>
  isRecord(data) && typeof data.name === 'string' && /^data:/.test(String(data.data));

export function entryFrom(data: unknown): Entry | undefined {
  if (!isRecord(data) || typeof data.good !== 'string') return undefined;
  return {
    good: data.good,
    text: typeof data.text === 'string' ? data.text : undefined,
    source: typeof data.source === 'string' ? data.source : undefined,
    preview: previewFrom(data.preview),
    time: typeof data.time === 'number' ? data.time : 0,
    untouched: data.untouched === true,
    warnings: Array.isArray(data.warnings) ? data.warnings.filter(isWarning) : undefined,
    files: Array.isArray(data.files) ? data.files.filter(isFile) : undefined,
  };
}

export const newKey = () => `${PREFIX}:${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

export const read = (key: string) =>
  unstored.value.get(key) ?? entryFrom(attempt(() => JSON.parse(storedText(key) ?? '')));

/** The newest first. */
export function list(): [key: string, entry: Entry][] {
  const stored = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
  return [...new Set([...stored, ...unstored.value.keys()])]
    .map((key) => [key, read(key)])
    .filter((pair): pair is [string, Entry] => !!pair[1])
    .sort(([, a], [, b]) => b.time - a.time);
}

export function nameOf({ good, source }: Entry): string {
  const name: unknown = attempt(() => parse(good).name);
  return (typeof name === 'string' && name) || source || 'Untitled';
}

/** Tells a changed copy from its original, where both are there. */
export function nameAmong(entries: readonly [string, Entry][], entry: Entry): string {
  const name = nameOf(entry);
  const isCopy = !entry.untouched && entries.some(([, other]) => other.untouched && nameOf(other) === name);
  return isCopy ? `${name} (changed)` : name;
}

/** Notes that this tab is up to date with an entry. */
export const catchUp = (key: string) => void known.set(key, storedText(key));

export const isChangedElsewhere = (key: string) => ![null, known.get(key)].includes(storedText(key));

function setUnstored(key: string, entry: Entry | undefined): void {
  if (!entry && !unstored.value.has(key)) return;
  const entries = new Map(unstored.value);
  if (entry) entries.set(key, entry);
  else entries.delete(key);
  unstored.value = entries;
}

export function write(key: string, entry: Entry): void {
  const text = JSON.stringify(entry);
  const isStored = attempt(() => (localStorage.setItem(key, text), true));
  if (isStored) known.set(key, text);
  setUnstored(key, isStored ? undefined : entry);
}

/** Moves what this tab holds of an entry to a new key, and leaves what is stored to the other tab. */
export function branch(key: string, entry: Entry): string {
  const copy = newKey();
  setUnstored(key, undefined);
  write(copy, entry);
  return copy;
}

export function remove(key: string): void {
  attempt(() => localStorage.removeItem(key));
  setUnstored(key, undefined);
  // There may be room for them now.
  for (const [other, entry] of unstored.value) if (!isChangedElsewhere(other)) write(other, entry);
}
