// sparkfield.min.js. Its exports become the global `Sparkfield`.
import { defineElement } from './page/element/define.js';
import { presets, SparkfieldError } from './script-exports.js';

export * from './script-exports.js';

const noImporter =
  "src: the file has no version. If it is another engine's, use sparkfield.full.min.js, which imports it.";

defineElement({
  presets: () => Promise.resolve(presets),
  importer: () => Promise.reject(new SparkfieldError('invalid-effect', noImporter, { path: 'src' })),
});
