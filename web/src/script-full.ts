// sparkfield.full.min.js: the same global, with the tools added.
import { importEffect } from './import/index.js';
import { defineElement } from './page/element/define.js';
import { presets } from './script-exports.js';

import { held } from './stage/import-webgpu.script.js';
import { webGpuSurfaceOn } from './stage/webgpu-surface.js';

export * from './script-exports.js';
export { importEffect };

held.webGpu = { webGpuSurfaceOn };
defineElement({ presets: () => Promise.resolve(presets), importer: () => Promise.resolve({ importEffect }) });
