// A page that imports a tsParticles file as it loads has no use for this much code.
import { lazyImport } from '../lazy-import.js';

export const importQuarks = /* @__PURE__ */ lazyImport(() => import('./quarks/index.js'), 'fromQuarks');
