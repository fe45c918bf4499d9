import { SparkfieldError } from '../errors.js';

/**
 * For what the smaller script-tag file leaves out.
 * @internal
 */
export const notIncluded = (path: string) =>
  new SparkfieldError(
    'not-included',
    `${path} is not in sparkfield.min.js. Load sparkfield.full.min.js instead.`,
    { path },
  );
