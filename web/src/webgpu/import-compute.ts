import { lazyImport } from '../lazy-import.js';

export const importCompute = /* @__PURE__ */ lazyImport(
  () => import('./compute/index.js'),
  'Simulation',
  'simulate',
);
