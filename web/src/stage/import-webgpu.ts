import { lazyImport } from '../lazy-import.js';

export const importWebGpu = /* @__PURE__ */ lazyImport(
  () => import('./webgpu-surface.js'),
  'webGpuSurfaceOn',
  'backend',
);
