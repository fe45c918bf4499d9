import { render } from 'preact';
import { startCompiler } from './model/compiler.js';
import { keepFocusIn } from './model/focus.js';
import { listenToKeys } from './model/keys.js';
import { openFromAddress } from './model/sources.js';
import { openDropsAndPastes } from './model/transfers.js';
import { keepWork } from './model/work.js';
import { CodePanel } from './panels/code.js';
import { Inspector } from './panels/inspector.js';

import { Toolbar } from './panels/toolbar.js';
import { Tree } from './panels/tree.js';
import { Viewport } from './panels/viewport.js';

const app = document.getElementById('app')!;

await startCompiler();
await openFromAddress();
addEventListener('hashchange', () => void openFromAddress());
keepWork();
openDropsAndPastes();
listenToKeys();
keepFocusIn(app);

render(
  <>
    <Toolbar />
    <aside class="sidebar">
      <Tree />
      <Inspector />
    </aside>
    <Viewport />
    <CodePanel />
  </>,
  app,
);
