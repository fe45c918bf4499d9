// The part of Export that draws a clip, a picture or a flipbook.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Effect } from 'sparkfield';
import { type Choices, exportFile, formats } from '../model/exporting.js';
import { downloadAs } from '../model/sharing.js';

export function ExportClip({ effect, format }: { effect: Effect; format: Choices['format'] }) {
  const [progress, setProgress] = useState<number>();
  const [notice, setNotice] = useState('');
  const [status, setStatus] = useState('');
  const work = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => work.current?.abort(), []);

  async function start(event: SubmitEvent) {
    event.preventDefault();
    if (work.current) return work.current.abort();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const number = (name: string) => (form.get(name) ? Number(form.get(name)) : undefined);
    const sizes = { width: number('width')!, height: number('height')!, seconds: number('seconds') };
    const choices = { format, ...sizes, loop: form.has('loop'), isClear: form.has('clear') };
    const { signal } = (work.current = new AbortController());
    setNotice('');
    setStatus('');
    setProgress(0);
    try {
      const { name, file, note } = await exportFile(effect, choices, { signal, onProgress: setProgress });
      downloadAs(name, file, file.type);
      setStatus(`Saved ${name}, ${Math.ceil(file.size / 1000)} KB. ${note}`);
    } catch (error) {
      if (signal.aborted) setStatus('Cancelled.');
      else setNotice((error as Error).message);
    }
    work.current = undefined;
    setProgress(undefined);
  }

  const isWorking = progress !== undefined;
  const { size, isClear } = formats[format];
  return (
    <>
      {notice && (
        <p class="notice" role="alert">
          {notice}
        </p>
      )}
      <form class="export" onSubmit={(event) => void start(event)}>
        <fieldset disabled={isWorking}>
          <label>
            {format === 'Flipbook' ? 'Frame width' : 'Width'}
            <input name="width" type="number" min={1} required defaultValue={size[0]} />
          </label>
          <label>
            {format === 'Flipbook' ? 'Frame height' : 'Height'}
            <input name="height" type="number" min={1} required defaultValue={size[1]} />
          </label>
          <label>
            {format === 'PNG' ? 'At second' : 'Seconds'}
            <input name="seconds" type="number" min={0} step="any" placeholder="auto" />
          </label>
          {format !== 'PNG' && (
            <label>
              <input name="loop" type="checkbox" /> Seamless loop
            </label>
          )}
          {isClear !== undefined && (
            <label>
              <input name="clear" type="checkbox" defaultChecked={isClear} /> Transparent
            </label>
          )}
        </fieldset>
        <div class="bar">
          <p role="status">{isWorking ? <progress aria-label="Progress" value={progress} /> : status}</p>
          <button class={isWorking ? '' : 'primary'}>{isWorking ? 'Cancel' : 'Save the file'}</button>
        </div>
      </form>
    </>
  );
}
