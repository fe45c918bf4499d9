// The controls for the selected particle type or include, or for the effect's own fields.
import type { Effect } from 'sparkfield';
import { ObjectFields } from '../controls/field.js';
import { IncludeFields } from '../controls/include.js';
import { effectSchema } from '../controls/schema.js';
import { draft } from '../model/draft.js';
import { withType, type ParticleType } from '../model/edits.js';
import { labelOf, type Fields } from '../model/json.js';
import { editOwner, ownerOf } from '../model/owner.js';
import { useSelected, type Selected } from '../model/selection.js';
import { Store, useStore } from '../model/store.js';
import { IncludeBar, TypeBar } from './name-bars.js';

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

function Heading({ type, include, ...place }: Selected) {
  if (include !== undefined) return <IncludeBar {...place} name={include} />;
  return type === undefined ? (
    <div class="bar">
      <h2>Effect</h2>
    </div>
  ) : (
    <>
      <TypeBar {...place} name={type} />
      <Shortcuts type={ownerOf(place.path).particles[type]!} />
    </>
  );
}

function SelectedFields({ path, type, include }: Selected) {
  const owner = ownerOf(path);
  if (include !== undefined) return <IncludeFields include={owner.includes![include]!} path={path} />;
  return type === undefined ? (
    <ObjectFields
      node={effectSchema}
      value={owner as unknown as Fields}
      path={path}
      omit={['$schema', 'includes', 'particles']}
      onChange={(effect) => draft.edit(() => effect as Effect)}
    />
  ) : (
    <ObjectFields
      node={effectSchema.definitions.ParticleType!}
      value={owner.particles[type] as Fields}
      path={path}
      onChange={(next) => editOwner(path, (effect) => withType(effect, type, next as ParticleType))}
    />
  );
}

export function Inspector() {
  const { locked, opening } = useStore(draft);
  const selected = useSelected();
  return (
    <section
      class="inspector"
      aria-label="Controls"
      inert={locked}
      onPointerOver={explain}
      onFocusIn={explain}
    >
      <Heading {...selected} />
      <div class="fields" key={JSON.stringify([opening, selected.path])}>
        <SelectedFields {...selected} />
      </div>
      <Help />
    </section>
  );
}
