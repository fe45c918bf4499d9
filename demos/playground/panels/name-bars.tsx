// The name of the selected type or include, with what can be done to it as a whole.
import type { Effect } from 'sparkfield';
import { isFreeName } from '../controls/collections.js';
import { IconButton } from '../controls/icons.js';
import { TextInput } from '../controls/inputs.js';
import { draft } from '../model/draft.js';
import {
  copyType,
  deleteType,
  describeDeletion,
  emittedNames,
  moveType,
  renameType,
} from '../model/edits.js';
import { deleteInclude, isIncludeName } from '../model/includes.js';
import { freeName } from '../model/json.js';
import { editOwner, inOwner, ownerOf } from '../model/owner.js';
import { scopeAt } from '../model/references.js';
import { select, type Selected } from '../model/selection.js';
import { tell } from '../model/store.js';

type BarProps = Pick<Selected, 'path' | 'names'> & { name: string };

export function TypeBar({ path, names, name }: BarProps) {
  const owner = ownerOf(path);
  const types = Object.keys(owner.particles);
  function editAndSelect(next: string, change: (effect: Effect, from: string, to: string) => Effect) {
    editOwner(path, (effect) => change(effect, name, next));
    select(names, 'particles', next);
  }
  return (
    <div class="bar type-bar">
      <TextInput
        label="Type name"
        value={name}
        onChange={(to) => isFreeName(to, emittedNames(owner)) && editAndSelect(to, renameType)}
      />
      <IconButton
        icon="down"
        label="Draw it behind the type before"
        disabled={name === types[0]}
        onClick={() => editOwner(path, (effect) => moveType(effect, name, -1))}
      />
      <IconButton
        icon="up"
        label="Draw it over the next type"
        disabled={name === types.at(-1)}
        onClick={() => editOwner(path, (effect) => moveType(effect, name, 1))}
      />
      <IconButton
        icon="copy"
        label="Copy type"
        onClick={() => editAndSelect(freeName(name, emittedNames(owner)), copyType)}
      />
      <IconButton
        icon="trash"
        label="Delete type"
        disabled={types.length < 2}
        onClick={() =>
          draft.editAndTell(
            inOwner(path, (effect) => deleteType(effect, name)),
            describeDeletion(owner, name),
          )
        }
      />
    </div>
  );
}

export function IncludeBar({ path, names, name }: BarProps) {
  const scope = scopeAt(path)!;
  function rename(to: string) {
    if (!isIncludeName(to))
      return tell("An include's name has up to 32 letters, digits, _ and -, with a letter first.");
    if (!isFreeName(to, emittedNames(ownerOf(path)))) return;
    draft.edit((effect) => scope.rename(effect, name, to));
    select(names, 'includes', to);
  }
  function remove() {
    const why = scope.whyNotDeleted(draft.value.data, name);
    if (why) return tell(why);
    const change = inOwner(path, (effect) => deleteInclude(effect, name));
    draft.editAndTell(change, `Deleted "${name}", and its emitters.`);
  }
  return (
    <div class="bar type-bar">
      <TextInput label="Include name" value={name} onChange={rename} />
      <IconButton icon="trash" label="Delete include" onClick={remove} />
    </div>
  );
}
