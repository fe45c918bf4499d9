import { useRef, useState } from 'preact/hooks';
import type { Snippet } from '../../shared/snippets.js';
import { Dialog } from './dialog.js';

export interface Copy {
  title: string;
  /** Versions to choose from, by name. */
  versions: Record<string, Snippet>;
  /** Stands above the text. */
  warning?: string;
}

export function CopyDialog({ title, versions, warning, onClose }: Copy & { onClose: () => void }) {
  const names = Object.keys(versions);
  const [chosen, choose] = useState(names[0]!);
  const [outcome, setOutcome] = useState('');
  const area = useRef<HTMLTextAreaElement>(null);
  const { text, note, file } = versions[chosen]!;

  async function copy() {
    area.current!.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied.');
    } catch {
      setOutcome('The browser refused. The text is selected: copy it by hand.');
    }
  }

  const tabs = names.map((name) => (
    <button class="quiet" aria-pressed={name === chosen} onClick={() => (choose(name), setOutcome(''))}>
      {name}
    </button>
  ));
  return (
    <Dialog title={title} tools={names.length > 1 && tabs} onClose={onClose}>
      {warning && (
        <p class="notice" role="alert">
          {warning}
        </p>
      )}
      <textarea ref={area} aria-label={chosen} readOnly rows={names.length > 1 ? 16 : 5} value={text} />
      <div class="bar">
        <p role="status">
          {outcome} {note}{' '}
          {file && (
            <a href={`../download/${file}`} download>
              {file}
            </a>
          )}
        </p>
        <button class="primary" autofocus onClick={() => void copy()}>
          Copy
        </button>
      </div>
    </Dialog>
  );
}
