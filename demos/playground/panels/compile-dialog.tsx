import { useEffect, useState } from 'preact/hooks';
import type { Effect } from 'sparkfield';
import { preview } from '../model/preview.js';
import { downloadAs } from '../model/sharing.js';
import { compileStandalone, type Standalone } from '../model/standalone.js';
import { Dialog } from './dialog.js';

interface CompileProps {
  effect: Effect;
  warning?: string;
  onClose: () => void;
}

const formats = { Module: 'module', 'Script tag': 'script' } as const;

export function CompileDialog({ effect, warning, onClose }: CompileProps) {
  const [format, setFormat] = useState<'module' | 'script'>('module');
  const [outcome, setOutcome] = useState<Standalone | Error>();
  useEffect(() => {
    let isWanted = true;
    void compileStandalone(effect, format)
      .catch((error: Error) => error)
      .then((result) => isWanted && setOutcome(result));
    return () => void (isWanted = false);
  }, [effect, format]);

  const tabs = Object.entries(formats).map(([label, which]) => (
    <button class="quiet" aria-pressed={which === format} onClick={() => setFormat(which)}>
      {label}
    </button>
  ));
  const isRefused = outcome instanceof Error;
  const noBloom = outcome && preview.value.bloom && 'It will have no bloom.';
  const notice = [warning, isRefused ? outcome.message : noBloom].filter(Boolean).join(' ');
  return (
    <Dialog title="Play it with no engine" tools={!isRefused && tabs} onClose={onClose}>
      {notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
      {outcome && !isRefused && (
        <>
          <textarea aria-label="How to play it" readOnly rows={7} value={outcome.usage} />
          <div class="bar">
            <p role="status">
              {Math.round(outcome.bytes / 1000)} KB gzipped. It needs no other file.{' '}
              <a href="../manual/standalone.html" target="_blank">
                Manual
              </a>
            </p>
            {outcome.files.map(([name, text], k) => (
              <button class={k ? '' : 'primary'} onClick={() => downloadAs(name, text, 'text/plain')}>
                {k ? 'Save its types' : 'Save the file'}
              </button>
            ))}
          </div>
        </>
      )}
    </Dialog>
  );
}
