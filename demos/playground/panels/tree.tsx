// Which particle emits which, with how many of each are alive.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Effect } from 'sparkfield';
import { constantsIn } from '../controls/convert.js';
import { Icon, IconButton } from '../controls/icons.js';
import { branchesOf, type Branch } from '../model/branches.js';
import { toHex } from '../model/colors.js';
import { draft } from '../model/draft.js';
import { addType, emittedNames, nothing } from '../model/edits.js';
import { addInclude, includeName } from '../model/includes.js';
import { freeName, own, same } from '../model/json.js';
import { pathTo } from '../model/nesting.js';
import { editOwner, ownerOf } from '../model/owner.js';
import { shown } from '../model/playback.js';
import { select, selection, useSelected } from '../model/selection.js';
import { useStore } from '../model/store.js';
import { IncludeDialog } from './include-dialog.js';

function Count({ name }: { name?: string }) {
  const { count, counts, kinds } = useStore(shown);
  const kind = kinds.find(({ particle }) => particle === name);
  return (
    <>
      {kind && (
        <span class={`runs-on ${kind.runsOn}`} title={kind.reason}>
          {kind.runsOn.toUpperCase()}
        </span>
      )}
      <span class="count">
        {(name === undefined ? count : (own(counts, name) ?? 0)).toLocaleString('en')}
      </span>
    </>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const row = event.target as Element;
  const next = { ArrowUp: row.previousElementSibling, ArrowDown: row.nextElementSibling }[event.key];
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
  next.click();
}

function Mark({ type, path }: Branch) {
  if (!type) return <Icon name="include" />;
  if (!type.look) return <span class="dot invisible" />;
  const named = constantsIn(type.look.color, path).filter((css) => typeof css === 'string');
  const colors = (named.length ? named : ['white']).slice(0, 6).map((css) => toHex(css).slice(0, 7));
  return (
    <span class="dot" style={{ background: `linear-gradient(135deg, ${[colors[0], ...colors].join()})` }} />
  );
}

function BranchRow({ branch, isSelected }: { branch: Branch; isSelected: boolean }) {
  const { name, path, depth, origin, isRepeat, type } = branch;
  return (
    <button
      role="treeitem"
      class={isRepeat ? 'repeat' : ''}
      aria-level={depth + 2}
      aria-selected={isSelected}
      tabIndex={isSelected ? 0 : -1}
      style={{ '--depth': Math.min(depth, 8) }}
      onClick={() => (selection.value = path)}
    >
      <Mark {...branch} />
      <span class="name">{name}</span>
      <span class="origin">{origin}</span>
      {isRepeat || !type ? (
        <span class="count">{isRepeat ? 'see above' : 'included'}</span>
      ) : (
        <Count name={type.nameInWorld} />
      )}
    </button>
  );
}

export function Tree() {
  const { data, locked } = useStore(draft);
  const selected = useSelected();
  const [isIncluding, setIncluding] = useState(false);
  const isEffect = !selected.path.length;
  const rows = useRef<HTMLDivElement>(null);
  useEffect(
    () => rows.current!.querySelector('[aria-selected="true"]')?.scrollIntoView({ block: 'nearest' }),
    [selected.path.join()],
  );

  // What is added goes under the selected row.
  const names = selected.include === undefined ? selected.names : [...selected.names, selected.include];
  const owner = ownerOf(pathTo(names));

  function add() {
    const name = freeName('particle', emittedNames(owner));
    editOwner(pathTo(names), (effect) => addType(effect, selected.type ?? effect.start, name));
    select(names, 'particles', name);
  }

  function include(title: string, included: Effect) {
    const name = includeName(owner, title);
    editOwner(pathTo(names), (effect) => addInclude(effect, name, included));
    select(names, 'includes', name);
  }

  return (
    <section class="tree">
      <div class="bar">
        <h2>Particles</h2>
        <IconButton
          icon="include"
          label="Include an effect"
          disabled={locked}
          onClick={() => setIncluding(true)}
        >
          Include
        </IconButton>
        <IconButton icon="add" label="Add type" disabled={locked} onClick={add}>
          Add type
        </IconButton>
      </div>
      <div ref={rows} role="tree" aria-label="Particle types" onKeyDown={moveFocus}>
        <button
          role="treeitem"
          aria-level={1}
          aria-selected={isEffect}
          tabIndex={isEffect ? 0 : -1}
          onClick={() => (selection.value = [])}
        >
          <span class="name">Effect</span>
          <span class="origin">name, parameters, images, view</span>
          <Count />
        </button>
        {(data === nothing ? [] : branchesOf(data)).map((branch) => (
          <BranchRow branch={branch} isSelected={!branch.isRepeat && same(branch.path, selected.path)} />
        ))}
      </div>
      {isIncluding && (
        <IncludeDialog parent={owner.start} onPick={include} onClose={() => setIncluding(false)} />
      )}
    </section>
  );
}
