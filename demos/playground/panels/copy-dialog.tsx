import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '../controls/icons.js';

export interface Copy {
  title: string;
  note: string;
  /** Versions to choose from, by name. */
  texts: Record<string, string>;
}

export function CopyDialog({ title, note, texts, onClose }: Copy & { onClose: () => void }) {
  const names = Object.keys(texts);
  const [chosen, choose] = useState(names[0]!);
  const [outcome, setOutcome] = useState('');
  const dialog = useRef<HTMLDialogElement>(null);
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);

  async function copy() {
    area.current!.select();
    try {
      await navigator.clipboard.writeText(texts[chosen]!);
      setOutcome('Copied');
    } catch {
      setOutcome('The browser refused. The text is selected: copy it by hand.');
    }
  }

  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="bar">
        <h2>{title}</h2>
        {names.length > 1 &&
          names.map((name) => (
            <button
              class="quiet"
              aria-pressed={name === chosen}
              onClick={() => (choose(name), setOutcome(''))}
            >
              {name}
            </button>
          ))}
        <IconButton icon="close" label="Close" onClick={() => dialog.current!.close()} />
      </div>
      <textarea
        ref={area}
        aria-label={chosen}
        readOnly
        rows={names.length > 1 ? 16 : 5}
        value={texts[chosen]}
      />
      <div class="bar">
        <p role="status">{outcome || note}</p>
        <button class="primary" autofocus onClick={() => void copy()}>
          Copy
        </button>
      </div>
    </dialog>
  );
}
