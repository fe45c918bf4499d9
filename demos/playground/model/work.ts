// Ties the draft to its entry in the library. The tab's history says which that is, so a reload finds it.
import { draft } from './draft.js';
import { enterTyped } from './focus.js';
import { isRecord } from './json.js';
import * as library from './library.js';
import type { Entry } from './library.js';
import { preview, type Preview } from './preview.js';
import { Store, tell } from './store.js';

/** The entry on show. A preset or a new effect is not in the library until it is changed. */
export const opened = new Store<{ key: string; entry: Entry } | undefined>(undefined);

let isOpening = false;
let isInLibrary = false;

/** @param hash What the address is to keep of its fragment. */
function mark(hash: string): void {
  const { key, entry } = opened.value!;
  history.replaceState(
    isInLibrary ? { key } : { entry },
    '',
    location.origin + location.pathname + location.search + hash,
  );
}

/** Shows an entry: that under `key`, or else one that is not in the library. */
export function openEntry(entry: Entry, key?: string, hash = ''): void {
  // What is half typed belongs to the effect that is leaving.
  enterTyped();
  isOpening = true;
  isInLibrary = key !== undefined;
  opened.value = { key: key ?? library.newKey(), entry };
  library.catchUp(opened.value.key);
  preview.value = entry.preview;
  draft.open(entry.good, entry.text);
  isOpening = false;
  mark(hash);
}

/** The switches stay as they are for an effect that brings none. */
const switches = (): Preview => ({ ...preview.value, camera: undefined, moved: undefined });

/** Opens a preset or a new effect. */
export const openTemplate = (good: string, source?: string, hash?: string) =>
  openEntry({ good, source, preview: switches(), time: 0 }, undefined, hash);

/** Opens a link or a file as a new entry, unless it is there already, unchanged. */
export function openCopy(
  given: Pick<Entry, 'good' | 'text' | 'source'> & Partial<Entry>,
  hash?: string,
): void {
  const entry = { preview: switches(), ...given, time: Date.now(), untouched: true };
  const [key = library.newKey()] =
    library
      .list()
      .find(([, { untouched, good, text }]) => untouched && good === entry.good && text === entry.text) ?? [];
  library.write(key, entry);
  openEntry(entry, key, hash);
}

/** Opens what this place in the tab's history showed before, if that is still to be had. */
export function reopen(): boolean {
  const state: unknown = history.state;
  if (!isRecord(state)) return false;
  const key = typeof state.key === 'string' ? state.key : undefined;
  const entry = key === undefined ? library.entryFrom(state.entry) : library.read(key);
  if (entry) openEntry(entry, key, location.hash);
  return !!entry;
}

/** Opens the effect that was worked on last, if there is one. */
export function openLatest(): boolean {
  const entries = library.list();
  const [key, entry] = entries.find(([, { untouched }]) => !untouched) ?? entries[0] ?? [];
  if (entry) openEntry(entry, key);
  return !!entry;
}

function store(entry: Entry): void {
  const { key: before } = opened.value!;
  const isContested = library.isChangedElsewhere(before);
  const key = isContested ? library.branch(before, entry) : before;
  if (isContested) tell('Another tab changed this effect. Both versions are kept, in My effects.');
  else library.write(key, entry);
  opened.value = { key, entry };
  isInLibrary = true;
  // From here on a link in the address is out of date. Browsers limit how often the history may change.
  if (location.hash || history.state?.key !== key) mark('');
}

function storeChange(): void {
  if (isOpening || !opened.value) return;
  const { text } = draft.value;
  const good = draft.value.good?.text ?? opened.value.entry.good;
  const { source, warnings } = opened.value.entry;
  store({
    good,
    text: text === good ? undefined : text,
    source,
    warnings,
    preview: preview.value,
    time: Date.now(),
  });
}

export const dismissWarnings = () => store({ ...opened.value!.entry, warnings: undefined });

/** Stores each change from now on. */
export function keepWork(): void {
  draft.watch(storeChange);
  preview.watch(storeChange);
  addEventListener('storage', ({ key, newValue }) => {
    if (key === null || key !== opened.value?.key || newValue === null) return;
    const [mine, theirs] = [opened.value.entry, library.read(key)];
    const isSameText = theirs?.good === mine.good && theirs.text === mine.text;
    if (isSameText && !library.unstored.value.has(key)) library.catchUp(key);
    else store(mine);
  });
  addEventListener('beforeunload', (event) => {
    if ([...library.unstored.value.values()].some(({ untouched }) => !untouched)) event.preventDefault();
  });
}
