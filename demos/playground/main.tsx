import { render } from 'preact';
import { draft } from './model/draft.js';
import { openDroppedFiles, openFromAddress, resumeWork } from './model/sources.js';
import { CodePanel } from './panels/code.js';
import { Inspector } from './panels/inspector.js';
import { Toast } from './panels/toast.js';
import { Toolbar } from './panels/toolbar.js';
import { Tree } from './panels/tree.js';
import { Viewport } from './panels/viewport.js';

resumeWork();
await openFromAddress();
addEventListener('hashchange', () => void openFromAddress());
openDroppedFiles();

// One history serves the controls and the code, so the browser's own is switched off.
addEventListener('keydown', (event) => {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  draft.travel(key === 'y' || event.shiftKey ? 1 : -1);
});

render(
  <>
    <Toolbar />
    <aside class="sidebar">
      <Tree />
      <Inspector />
    </aside>
    <Viewport />
    <CodePanel />
    <Toast />
  </>,
  document.getElementById('app')!,
);
