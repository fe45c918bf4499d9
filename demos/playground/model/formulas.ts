// The little that the playground knows of a formula's text. The engine alone parses it.
import type { Path } from './json.js';
import { splitPath } from './nesting.js';

const HOLDERS = ['formula', 'birth', 'step', 'dieWhen', 'jumpWhen'];

/** Whether the text at this place is a formula. */
export const isFormulaAt = (path: Path) =>
  splitPath(path).rest[0] === 'particles' &&
  HOLDERS.includes(String(path.findLast((key) => typeof key === 'string')));

/** The parts of an effect whose entries a formula names. */
export type Section = 'params' | 'images' | 'paths';

const entryInFormula = /(?<![\w.])(params|images|paths)\s*(?:\.\s*(\w+)|\[\s*(["'])(.*?)\3\s*\])/g;

export function referenceTo(section: Section | 'other.is', name: string): string {
  const quote = name.includes('"') ? "'" : '"';
  return /^[a-z_]\w*$/i.test(name) ? `${section}.${name}` : `${section}[${quote}${name}${quote}]`;
}

export const withEntriesRenamed = (formula: string, rename: (section: Section, name: string) => string) =>
  formula.replace(entryInFormula, (found, section: Section, plain?: string, _?: string, quoted?: string) => {
    const name = plain ?? quoted!;
    const next = rename(section, name);
    return next === name ? found : referenceTo(section, next);
  });

const typeInFormula = /\bother\s*\.\s*is\s*(?:\.\s*(\w+)|\[\s*(["'])(.*?)\2\s*\])/g;

/** Replaces each question whether a neighbour is of a type. With no `to`, none is. */
export const withTypeRenamed = (formula: string, from: string, to?: string) =>
  formula.replace(typeInFormula, (found, plain?: string, _?: string, quoted?: string) =>
    (plain ?? quoted) !== from ? found : to === undefined ? 'false' : referenceTo('other.is', to),
  );

export const withNeighborVariableRenamed = (formula: string, from: string, to: string) =>
  formula.replace(/\bother\s*\.\s*(\w+)/g, (found, name: string) => (name === from ? `other.${to}` : found));

/** Quoted text, a number, a part such as `.x` and a call each hold letters that are not a name. */
const token = /"[^"]*"|'[^']*'|\.?\d+\.?\d*(?:e[-+]?\d+)?|\.\s*[a-z_]\w*|[a-z_]\w*(?:\s*\()?/gi;

export const withNameReplaced = (formula: string, from: string, to: string) =>
  formula.replace(token, (found) => (found === from ? to : found));
