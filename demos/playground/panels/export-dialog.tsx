// The effect as a file of any kind.
import { useState } from 'preact/hooks';
import type { Version } from '../model/draft.js';
import { formats, type Choices } from '../model/exporting.js';
import { download } from '../model/sharing.js';
import { Dialog } from './dialog.js';
import { ExportClip } from './export-clip.js';
import { ExportCode } from './export-code.js';

const KINDS = ['JSON', 'Module', 'Script', ...(Object.keys(formats) as Choices['format'][])] as const;

const ExportJson = ({ effect, text }: Version) => (
  <div class="bar">
    <p role="status">
      The effect itself, {Math.ceil(new Blob([text]).size / 1000)} KB. The engine plays it on a page or in a
      game, and it opens here again.
    </p>
    <button class="primary" onClick={() => download(text, effect.name)}>
      Save the file
    </button>
  </div>
);

export function ExportDialog({
  effect,
  text,
  warning,
  onClose,
}: Version & { warning?: string; onClose: () => void }) {
  const [kind, setKind] = useState<(typeof KINDS)[number]>('JSON');
  return (
    <Dialog title="Export" onClose={onClose}>
      <nav class="kinds" aria-label="Kind of file">
        {KINDS.map((name) => (
          <button class="quiet" aria-pressed={name === kind} onClick={() => setKind(name)}>
            {name}
          </button>
        ))}
      </nav>
      {warning && (
        <p class="notice" role="alert">
          {warning}
        </p>
      )}
      {kind === 'JSON' ? (
        <ExportJson effect={effect} text={text} />
      ) : kind === 'Module' || kind === 'Script' ? (
        <ExportCode key={kind} effect={effect} format={kind === 'Module' ? 'module' : 'script'} />
      ) : (
        <ExportClip key={kind} effect={effect} format={kind} />
      )}
    </Dialog>
  );
}
