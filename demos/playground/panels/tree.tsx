// Which particle emits which, with how many of each are alive.
import type { Effect } from 'sparkfield';
import { constantsIn } from '../controls/convert.js';
import { IconButton } from '../controls/icons.js';
import { toHex } from '../controls/inputs.js';
import { draft } from '../model/draft.js';
import { addType, nothing, type Emitter } from '../model/edits.js';
import { freeName, own } from '../model/json.js';
import { shown } from '../model/playback.js';
import { selection, useStore } from '../model/store.js';

interface Branch {
  name: string;
  depth: number;
  /** How it comes to be born. */
  origin: string;
  /** A type shows its children only where it first appears. */
  isRepeat: boolean;
}

function originOf(emitter: Emitter): string {
  if ('keep' in emitter) return 'kept';
  if (!('count' in emitter)) return emitter.rate === undefined ? 'by distance' : 'stream';
  return emitter.on && emitter.on !== 'birth' ? `on ${emitter.on}` : emitter.every ? 'bursts' : 'burst';
}

function branchesOf({ particles, start }: Effect): Branch[] {
  const branches: Branch[] = [];
  const seen = new Set<string>();
  function visit(name: string, depth: number, origin: string): void {
    const isRepeat = seen.has(name);
    branches.push({ name, depth, origin, isRepeat });
    seen.add(name);
    if (isRepeat) return;
    const emit = own(particles, name)?.emit ?? [];
    for (const child of new Set(emit.map(({ particle }) => particle))) {
      const origins = new Set(emit.filter(({ particle }) => particle === child).map(originOf));
      visit(child, depth + 1, [...origins].join(', '));
    }
  }
  visit(start, 0, 'start');
  for (const name of Object.keys(particles)) if (!seen.has(name)) visit(name, 0, 'never emitted');
  return branches;
}

/** The selected type's name, if the effect still has it. */
export function useSelectedType(): string | undefined {
  const name = useStore(selection);
  const { particles } = useStore(draft).data;
  return name !== undefined && own(particles, name) ? name : undefined;
}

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

export function Tree() {
  const { data, locked } = useStore(draft);
  const selected = useSelectedType();
  const branches = data === nothing ? [] : branchesOf(data);

  function add() {
    const name = freeName('particle', data.particles);
    draft.edit((effect) => addType(effect, selected ?? effect.start, name));
    selection.value = name;
  }

  return (
    <section class="tree">
      <div class="bar">
        <h2>Particles</h2>
        <IconButton icon="add" label="Add type" disabled={locked} onClick={add}>
          Add type
        </IconButton>
      </div>
      <div role="tree" aria-label="Particle types" onKeyDown={moveFocus}>
        <button
          role="treeitem"
          aria-level={1}
          aria-selected={selected === undefined}
          tabIndex={selected === undefined ? 0 : -1}
          onClick={() => (selection.value = undefined)}
        >
          <span class="name">Effect</span>
          <span class="origin">name, parameters, view</span>
          <Count />
        </button>
        {branches.map(({ name, depth, origin, isRepeat }) => {
          const look = own(data.particles, name)?.look;
          const named = constantsIn(look?.color).filter((css) => typeof css === 'string');
          const colors = (named.length ? named : ['white']).slice(0, 6).map((css) => toHex(css).slice(0, 7));
          const isSelected = name === selected && !isRepeat;
          return (
            <button
              role="treeitem"
              class={isRepeat ? 'repeat' : ''}
              aria-level={depth + 2}
              aria-selected={isSelected}
              tabIndex={isSelected ? 0 : -1}
              style={{ '--depth': Math.min(depth, 8) }}
              onClick={() => (selection.value = name)}
            >
              <span
                class={look ? 'dot' : 'dot invisible'}
                style={look && { background: `linear-gradient(135deg, ${[colors[0], ...colors].join()})` }}
              />
              <span class="name">{name}</span>
              <span class="origin">{origin}</span>
              {isRepeat ? <span class="count">see above</span> : <Count name={name} />}
            </button>
          );
        })}
      </div>
    </section>
  );
}
