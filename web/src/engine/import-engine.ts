import { lazyImport } from '../lazy-import.js';

export const importEngine = /* @__PURE__ */ lazyImport(() => import('./start.js'), 'startEngine');
