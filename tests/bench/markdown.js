// The benchmark's tables, as Markdown.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, type } from 'node:os';

/** Of the other engines, by package. */
export const versions = JSON.parse(
  readFileSync(new URL('package.json', import.meta.url), 'utf8'),
).dependencies;

/** @param {number} value */
export const figure = (value) =>
  value.toLocaleString(
    'en',
    Math.abs(value) < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** @param {number[]} values */
export const range = (values) => `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;

/** Gives nothing where there are no rows. @param {string[]} heading @param {(string | number)[][]} rows */
export function table(heading, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`;
  return rows.length ? [heading, heading.map(() => '---'), ...rows].map(line).join('\n') : '';
}

/** The line that stands under a part's tables. */
export const measuredOn = (software = `Node ${process.versions.node}`) =>
  `Measured on ${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${type()} ${machine()}, with ${software}.`;
