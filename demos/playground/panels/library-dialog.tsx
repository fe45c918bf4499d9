// The list of the visitor's effects.
import { useState } from 'preact/hooks';
import { IconButton } from '../controls/icons.js';
import { blank } from '../model/edits.js';
import { format } from '../model/json.js';
import * as library from '../model/library.js';
import { useStore } from '../model/store.js';
import { opened, openEntry, openLatest, openTemplate } from '../model/work.js';
import { Dialog } from './dialog.js';

function detailsOf({ good, text = '', time }: library.Entry): string {
  const size = `${Math.ceil((good.length + text.length) / 1024).toLocaleString('en')} KB`;
  return time
    ? `${new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' })}, ${size}`
    : size;
}

export function LibraryDialog({ onClose }: { onClose: () => void }) {
  // A deleted entry keeps its row while the dialog is open, to be brought back.
  const [entries] = useState(library.list);
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const unstored = useStore(library.unstored);
  const openKey = useStore(opened)?.key;

  function remove(key: string) {
    library.remove(key);
    setDeleted([...deleted, key]);
    if (key === openKey && !openLatest()) openTemplate(format(blank));
  }
  function restore(key: string, entry: library.Entry) {
    library.write(key, entry);
    setDeleted(deleted.filter((other) => other !== key));
  }

  return (
    <Dialog title="My effects" onClose={onClose}>
      <ul class="library">
        {entries.map(([key, entry]) => {
          const [name, isDeleted] = [library.nameAmong(entries, entry), deleted.includes(key)];
          return (
            <li key={key}>
              <button
                class="entry"
                aria-current={key === openKey}
                disabled={isDeleted}
                onClick={({ currentTarget }) => {
                  if (key !== openKey) openEntry(library.read(key) ?? entry, key);
                  currentTarget.closest('dialog')!.close();
                }}
              >
                <span class="name">{name}</span>
                {unstored.has(key) && <span class="warning">Not stored</span>}
                <small>{isDeleted ? 'Deleted' : detailsOf(entry)}</small>
              </button>
              {isDeleted ? (
                <IconButton icon="undo" label={`Bring back ${name}`} onClick={() => restore(key, entry)} />
              ) : (
                <IconButton icon="trash" label={`Delete ${name}`} onClick={() => remove(key)} />
              )}
            </li>
          );
        })}
      </ul>
      <div class="bar">
        <p>
          Every effect that you change, and every link or file that you open, is kept here, in this browser.
        </p>
      </div>
    </Dialog>
  );
}
