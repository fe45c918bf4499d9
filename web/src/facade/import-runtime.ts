import { lazyImport } from '../lazy-import.js';

export const importRuntime = /* @__PURE__ */ lazyImport(() => import('./runtime.js'), 'playBurst');
