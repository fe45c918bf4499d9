// sparkfield.full.min.js: the same global, with the tools added.
import { importEffect } from './import/index.js';
import { defineElement } from './page/element/define.js';
import { presets } from './script-exports.js';

export * from './script-exports.js';
export { importEffect };

defineElement({ presets: () => Promise.resolve(presets), importer: () => Promise.resolve({ importEffect }) });
