// sparkfield.full.min.js: the same global, with the tools added.
export * from './script.js';
export { importEffect } from './import/index.js';
