// Chooses an effect to play inside this one.
import { useMemo } from 'preact/hooks';
import { parseEffect, type Effect } from 'sparkfield';
import { canBeIncluded } from '../model/includes.js';
import { labelOf } from '../model/json.js';
import * as library from '../model/library.js';
import { presets } from '../model/sources.js';
import { Dialog } from './dialog.js';

type Option = [title: string, effect: Effect];

function ownEffects(): Option[] {
  const entries = library.list();
  return entries.flatMap(([, entry]): Option[] => {
    const effect = library.attempt(() => parseEffect(entry.good));
    return effect ? [[library.nameAmong(entries, entry), effect]] : [];
  });
}

interface IncludeProps {
  /** The type that is to emit it. */
  parent: string;
  onPick: (title: string, effect: Effect) => void;
  onClose: () => void;
}

export function IncludeDialog({ parent, onPick, onClose }: IncludeProps) {
  const groups = useMemo(
    () => ({
      'My effects': ownEffects(),
      Presets: Object.entries(presets).map(([name, effect]): Option => [labelOf(name), effect]),
    }),
    [],
  );
  return (
    <Dialog title="Include an effect" onClose={onClose}>
      <div class="choices">
        <p>
          A copy goes into this effect, and "{parent}" plays it. One that keeps a population cannot be
          included.
        </p>
        {Object.entries(groups).map(
          ([heading, options]) =>
            options.length > 0 && (
              <section aria-label={heading}>
                <h2>{heading}</h2>
                {options.map(([title, effect]) => (
                  <button
                    disabled={!canBeIncluded(effect)}
                    onClick={() => (onClose(), onPick(title, effect))}
                  >
                    <span>{title}</span>
                  </button>
                ))}
              </section>
            ),
        )}
      </div>
    </Dialog>
  );
}
