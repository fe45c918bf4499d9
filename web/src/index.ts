export { SparkfieldError, type SparkfieldErrorCode } from './errors.js';
export { parseEffect, type Effect } from './effect/index.js';
