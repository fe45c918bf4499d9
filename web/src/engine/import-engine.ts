import { lazyImport } from '../lazy-import.js';

const importStart = /* @__PURE__ */ lazyImport(() => import('./start.js'), 'startEngine');
const importHead = /* @__PURE__ */ lazyImport(() => import('./binary-head.js'), 'wasmHead');
const importTail = /* @__PURE__ */ lazyImport(() => import('./binary-tail.js'), 'wasmTail');

export const importEngine = () => Promise.all([importStart(), importHead(), importTail()]);
