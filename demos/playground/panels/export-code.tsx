// The part of Export that compiles a standalone effect.
import { useEffect, useState } from 'preact/hooks';
import type { Effect } from 'sparkfield';
import { preview } from '../model/preview.js';
import { downloadAs } from '../model/sharing.js';
import { compileStandalone, type Standalone } from '../model/standalone.js';

export function ExportCode({ effect, format }: { effect: Effect; format: 'module' | 'script' }) {
  const [outcome, setOutcome] = useState<Standalone | Error>();
  useEffect(() => {
    let isWanted = true;
    void compileStandalone(effect, format)
      .catch((error: Error) => error)
      .then((result) => isWanted && setOutcome(result));
    return () => void (isWanted = false);
  }, [effect, format]);

  const isRefused = outcome instanceof Error;
  const noBloom = outcome && preview.value.bloom && 'It will have no bloom.';
  const notice = isRefused ? outcome.message : noBloom;
  return (
    <>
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
              {Math.round(outcome.bytes / 1000)} KB gzipped. It plays with no engine, and needs no other file.{' '}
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
    </>
  );
}
