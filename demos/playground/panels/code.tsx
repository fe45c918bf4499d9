import { useLayoutEffect, useRef } from 'preact/hooks';
import { draft } from '../model/draft.js';
import { format } from '../model/json.js';
import { useStore } from '../model/store.js';
import { createEditor } from './editor.js';

export function CodePanel() {
  const { problem, data } = useStore(draft);
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = createEditor(holder.current!);
    return () => view.destroy();
  }, []);

  return (
    <section class="code" aria-label="JSON">
      <div class="bar">
        <h2>JSON</h2>
        <span class={problem ? 'verdict bad' : 'verdict'}>{problem ? 'Has an error' : 'Valid'}</span>
        <button
          class="quiet"
          title="Lay the text out afresh, without its comments"
          disabled={!!problem}
          onClick={() => draft.type(format(data))}
        >
          Tidy
        </button>
      </div>
      <div class="editor" ref={holder} />
    </section>
  );
}
