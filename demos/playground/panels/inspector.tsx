// The controls for the selected particle type, or for the effect's own fields.
import type { Effect } from 'sparkfield';
import { isFreeName } from '../controls/collections.js';
import { ObjectFields } from '../controls/field.js';
import { IconButton } from '../controls/icons.js';
import { TextInput } from '../controls/inputs.js';
import { effectSchema } from '../controls/schema.js';
import { draft } from '../model/draft.js';
import {
  copyType,
  deleteType,
  describeDeletion,
  foremostType,
  moveType,
  renameType,
  withType,
  type ParticleType,
} from '../model/edits.js';
import { freeName, labelOf, type Fields } from '../model/json.js';
import { selection, Store, useStore } from '../model/store.js';
import { useSelectedType } from './tree.js';

const USUAL_HELP =
  'Drag a number sideways to change it. The menu beside it makes it a range, a curve or a parameter.';
const help = new Store(USUAL_HELP);

function explain({ target }: Event): void {
  help.value = (target as Element).closest<HTMLElement>('[data-help]')?.dataset.help ?? USUAL_HELP;
}

const Help = () => (
  <p class="help">
    {useStore(help)
      .split('`')
      .map((part, i) => (i % 2 ? <code>{part}</code> : part))}
  </p>
);

let lastOpening = -1;
draft.watch(() => {
  if (lastOpening === draft.value.opening) return;
  lastOpening = draft.value.opening;
  selection.value = foremostType(draft.value.data);
});

function TypeBar({ name }: { name: string }) {
  const { particles } = draft.value.data;
  const names = Object.keys(particles);
  function editAndSelect(next: string, change: (effect: Effect, from: string, to: string) => Effect) {
    draft.edit((effect) => change(effect, name, next));
    selection.value = next;
  }
  return (
    <div class="bar type-bar">
      <TextInput
        label="Type name"
        value={name}
        onChange={(to) => isFreeName(to, particles) && editAndSelect(to, renameType)}
      />
      <IconButton
        icon="down"
        label="Draw it behind the type before"
        disabled={name === names[0]}
        onClick={() => draft.edit((effect) => moveType(effect, name, -1))}
      />
      <IconButton
        icon="up"
        label="Draw it over the next type"
        disabled={name === names.at(-1)}
        onClick={() => draft.edit((effect) => moveType(effect, name, 1))}
      />
      <IconButton
        icon="copy"
        label="Copy type"
        onClick={() => editAndSelect(freeName(name, particles), copyType)}
      />
      <IconButton
        icon="trash"
        label="Delete type"
        disabled={names.length < 2}
        onClick={() =>
          draft.editAndTell((effect) => deleteType(effect, name), describeDeletion(draft.value.data, name))
        }
      />
    </div>
  );
}

/** A type has more fields than fit, so these scroll to its main parts. */
function Shortcuts({ type }: { type: ParticleType }) {
  const jumpTo = (key: string) => document.querySelector(`.fields > [data-field="${key}"]`)?.scrollIntoView();
  return (
    <nav class="shortcuts" aria-label="Parts of the type">
      {(['life', 'look', 'emit', 'forces', 'colliders'] as const).map((key) => {
        const count = key !== 'life' && key !== 'look' && type[key]?.length;
        return (
          <button class="quiet" onClick={() => jumpTo(key)}>
            {labelOf(key)}
            {!!count && <b>{count}</b>}
          </button>
        );
      })}
    </nav>
  );
}

export function Inspector() {
  const { data, locked, opening } = useStore(draft);
  const name = useSelectedType();
  return (
    <section
      class="inspector"
      aria-label="Controls"
      inert={locked}
      onPointerOver={explain}
      onFocusIn={explain}
    >
      {name === undefined ? (
        <div class="bar">
          <h2>Effect</h2>
        </div>
      ) : (
        <TypeBar name={name} />
      )}
      {name !== undefined && <Shortcuts type={data.particles[name]!} />}
      <div class="fields" key={`${opening} ${name}`}>
        {name === undefined ? (
          <ObjectFields
            node={effectSchema}
            value={data as unknown as Fields}
            path={[]}
            omit={['$schema', 'includes', 'particles']}
            onChange={(effect) => draft.edit(() => effect as Effect)}
          />
        ) : (
          <ObjectFields
            node={effectSchema.definitions.ParticleType!}
            value={data.particles[name] as Fields}
            path={['particles', name]}
            onChange={(type) => draft.edit((effect) => withType(effect, name, type as ParticleType))}
          />
        )}
      </div>
      <Help />
    </section>
  );
}
