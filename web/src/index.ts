export { SparkfieldError, type SparkfieldErrorCode } from './errors.js';
