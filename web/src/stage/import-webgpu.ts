import { lazyImport } from '../lazy-import.js';

const load = /* @__PURE__ */ lazyImport(() => import('./webgpu-surface.js'), 'webGpuSurfaceOn', 'backend');

/** Nothing, in a browser that has no WebGPU. */
export const importWebGpu = () => ('gpu' in navigator ? load() : undefined);
