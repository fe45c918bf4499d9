// A field's names are those of the effect that it lies in, which may be an included one.
import type { Effect } from 'sparkfield';
import { draft } from './draft.js';
import { nothing } from './edits.js';
import { updateAt, type Fields, type Path } from './json.js';
import { effectAt, pathTo, splitPath } from './nesting.js';

type Change = (effect: Effect) => Effect;

export const ownerOf = (path: Path) => effectAt(draft.value.data, splitPath(path).names) ?? nothing;

/** Makes a change of the owner into one of the whole. */
export const inOwner =
  (path: Path, change: Change): Change =>
  (root) =>
    updateAt(
      root,
      pathTo(splitPath(path).names),
      (owner) => change(owner as unknown as Effect) as unknown as Fields,
    );

export const editOwner = (path: Path, change: Change) => draft.edit(inOwner(path, change));
