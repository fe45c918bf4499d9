import { isRecord } from '../effect/problems.js';
import { rounded } from './values.js';

/** Rounds numbers, and leaves out the fields that are empty. A particle type stays even so. */
export function tidy<const T>(data: T, key = ''): T {
  if (typeof data === 'number') return rounded(data) as T;
  if (Array.isArray(data)) return data.map((item: unknown) => tidy(item)) as T;
  if (!isRecord(data)) return data;
  const isEmpty = (value: unknown) =>
    value === undefined || (typeof value === 'object' && !Object.keys(value!).length && key !== 'particles');
  const fields = Object.entries(data).map(([name, value]) => [name, tidy(value, name)] as const);
  return Object.fromEntries(fields.filter(([, value]) => !isEmpty(value))) as T;
}
