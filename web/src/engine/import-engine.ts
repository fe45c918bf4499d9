import { lazyImport } from '../lazy-import.js';

const importStart = /* @__PURE__ */ lazyImport(() => import('./start.js'), 'startEngine');
const importBinary = /* @__PURE__ */ lazyImport(() => import('./binary.js'), 'packedWasm');

export const importEngine = () => Promise.all([importStart(), importBinary()]);
