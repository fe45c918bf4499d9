// Lists, and objects of named entries.
import { draft } from '../model/draft.js';
import { emittedNames, spark, withType } from '../model/edits.js';
import { freeName, isRecord, renameKey, withField, type Fields, type Path } from '../model/json.js';
import { splitPath } from '../model/nesting.js';
import { editOwner, ownerOf } from '../model/owner.js';
import { scopeAt } from '../model/references.js';
import { tell } from '../model/store.js';
import { IconButton } from './icons.js';
import { Menu, TextInput } from './inputs.js';
import type { HolderProps } from './props.js';
import { formLabel, formsOf, resolve, type Schema } from './schema.js';
import { ENTRY_STARTS, NAMED_STARTS, startFor } from './starts.js';

/** A mesh can have thousands of corners. */
const MOST_ROWS = 64;

/** Whether `name` can become a key of `record`. If not, says why. */
export function isFreeName(name: string, record: object): boolean {
  const why = Object.hasOwn(record, name)
    ? 'That name is taken.'
    : /^\d*$/.test(name) && 'A name needs more than digits.';
  if (why) tell(why);
  return !why;
}

const typeAt = (path: Path) => splitPath(path).rest[1];

/** A type that the one at `path` can emit with no loop: one that emits nothing. If there is none, one is made. */
function typeToEmit(path: Path): string {
  const { particles } = ownerOf(path);
  const leaf = Object.keys(particles).findLast(
    (name) => name !== typeAt(path) && !particles[name]!.emit?.length,
  );
  const name = leaf ?? freeName('particle', emittedNames(ownerOf(path)));
  if (!leaf) editOwner(path, (effect) => withType(effect, name, spark));
  return name;
}

const NEIGHBOR_LISTS = ['of', 'flee', 'chase'];

/** Another type that is not listed yet, or else the one at `path`. */
const nextNeighbor = (path: Path, listed: unknown[]) =>
  Object.keys(ownerOf(path).particles).findLast((name) => name !== typeAt(path) && !listed.includes(name)) ??
  typeAt(path);

const isSolver = (entry: unknown) => ['contact', 'fluid'].includes(String((entry as Fields).type));

export function List({ node, value, path, onChange, Field }: HolderProps<unknown[]>) {
  const item = resolve(node.items as Schema);
  const forms = formsOf(item);
  const isCards = forms.every((form) => form.properties);
  const noun = isCards ? item.name! : 'Entry';
  const isFull = value.length >= node.maxItems!;
  const set = (list: unknown[]) => onChange(list.length || !node.default ? list : undefined);
  function add(form: Schema) {
    const start = startFor(form, path) as Fields;
    const kept = isSolver(start) ? value.filter((entry) => !isSolver(entry)) : value;
    if (kept.length < value.length)
      tell('A type has one of contact and fluid, so the earlier one was replaced.');
    set([...kept, 'particle' in start ? { ...start, particle: typeToEmit(path) } : start]);
  }
  const nextEntry = () =>
    NEIGHBOR_LISTS.includes(String(path.at(-1)))
      ? nextNeighbor(path, value)
      : (ENTRY_STARTS[path.at(-1)!] ?? value.at(-1) ?? startFor(item, path));
  const addLabel = `Add ${noun.toLowerCase()}`;

  if (value.length > MOST_ROWS)
    return <div class="row unset">{value.length.toLocaleString('en')} entries: edit them in the JSON.</div>;
  return (
    <>
      {value.map((entry, i) => {
        const label = `${noun} ${i + 1}`;
        const actions = (
          <>
            {isCards && (
              <IconButton
                icon="copy"
                label={`Copy ${label.toLowerCase()}`}
                disabled={isFull}
                onClick={() => set(value.toSpliced(i, 0, entry))}
              />
            )}
            <IconButton
              icon={isCards ? 'trash' : 'close'}
              label={`Delete ${label.toLowerCase()}`}
              disabled={value.length <= node.minItems!}
              onClick={() => set(value.toSpliced(i, 1))}
            />
          </>
        );
        return (
          <div class={isCards ? 'card' : 'set'}>
            <Field
              label={label}
              node={item}
              value={entry}
              path={[...path, i]}
              onChange={(next) => set(value.with(i, next))}
              actions={actions}
            />
          </div>
        );
      })}
      {isCards ? (
        <Menu
          label={addLabel}
          options={forms.map(formLabel)}
          disabled={isFull}
          onPick={(i) => add(forms[i]!)}
        />
      ) : (
        <IconButton
          icon="add"
          label={addLabel}
          disabled={isFull}
          onClick={() => set([...value, nextEntry()])}
        >
          Add
        </IconButton>
      )}
    </>
  );
}

export function NamedList({ label, node, value, path, onChange, Field }: HolderProps<Fields>) {
  const item = resolve(node.additionalProperties as Schema);
  const scope = scopeAt(path);
  const [newName, newValue] = NAMED_STARTS[path.at(-1)!] ?? ['value', 1];

  function rename(from: string, to: string) {
    if (!isFreeName(to, value)) return;
    const why = scope?.whyNotNamed(draft.value.data, to);
    if (why) tell(why);
    else if (scope) draft.edit((effect) => scope.rename(effect, from, to));
    else onChange(renameKey(value, from, to));
  }

  function remove(name: string) {
    const why = scope?.whyNotDeleted(draft.value.data, name);
    if (why) tell(why);
    else onChange(withField(value, name, undefined));
  }

  return (
    <>
      {Object.entries(value).map(([name, entry]) => {
        const set = (next: unknown) => onChange(withField(value, name, next));
        const { default: number, min, max } = isRecord(entry) ? entry : ({} as Fields);
        return (
          <div class="set">
            <Field
              label={name}
              title={
                <span class="label">
                  <TextInput label={`Name of ${name}`} value={name} onChange={(to) => rename(name, to)} />
                </span>
              }
              node={item}
              value={entry}
              path={[...path, name]}
              onChange={set}
              actions={<IconButton icon="close" label={`Delete ${name}`} onClick={() => remove(name)} />}
            />
            {typeof number === 'number' && typeof min === 'number' && typeof max === 'number' && (
              <input
                class="slider"
                type="range"
                aria-label={`${name} slider`}
                {...{ min, max, step: (max - min) / 200, value: number }}
                onInput={({ currentTarget }) =>
                  set({ ...(entry as Fields), default: currentTarget.valueAsNumber })
                }
              />
            )}
          </div>
        );
      })}
      <IconButton
        icon="add"
        label={`Add to ${label.toLowerCase()}`}
        disabled={Object.keys(value).length >= node.maxProperties!}
        onClick={() => onChange({ ...value, [freeName(newName, value)]: newValue })}
      >
        Add
      </IconButton>
    </>
  );
}
