// What the inspector shows: a particle type or an include, by its path, or with no path the effect's own fields.
import { draft } from './draft.js';
import { foremostType } from './edits.js';
import { own, type Path } from './json.js';
import { pathTo, splitPath } from './nesting.js';
import { ownerOf } from './owner.js';
import { Store, useStore } from './store.js';

export const selection = new Store<Path>([]);

export interface Selected {
  path: Path;
  /** The includes that it lies in. */
  names: string[];
  type?: string;
  include?: string;
}

/** What is selected, if the effect still has it. */
export function selected(): Selected {
  const path = selection.value;
  const { names, rest } = splitPath(path);
  const [owner, name] = [ownerOf(path), String(rest[1])];
  if (rest[0] === 'particles' && own(owner.particles, name)) return { path, names, type: name };
  if (rest[0] === 'includes' && own(owner.includes, name)) return { path, names, include: name };
  return { path: [], names: [] };
}

export function useSelected(): Selected {
  useStore(selection);
  useStore(draft);
  return selected();
}

export const select = (names: readonly string[], section: 'particles' | 'includes', name: string) =>
  void (selection.value = [...pathTo(names), section, name]);

let lastOpening = -1;
draft.watch(() => {
  if (lastOpening === draft.value.opening) return;
  lastOpening = draft.value.opening;
  const type = foremostType(draft.value.data);
  selection.value = type === undefined ? [] : ['particles', type];
});
