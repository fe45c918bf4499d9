// The little that the playground knows of a formula's text. The engine alone parses it.
import type { Path } from './json.js';

const HOLDERS = ['formula', 'birth', 'step', 'dieWhen'];

/** Whether the text at this place is a formula. */
export const isFormulaAt = (path: Path) =>
  path[0] === 'particles' && HOLDERS.includes(String(path.findLast((key) => typeof key === 'string')));

const paramInFormula = /\bparams\s*(?:\.\s*(\w+)|\[\s*(["'])(.*?)\2\s*\])/g;

export function paramReference(name: string): string {
  const quote = name.includes('"') ? "'" : '"';
  return /^[a-z_]\w*$/i.test(name) ? `params.${name}` : `params[${quote}${name}${quote}]`;
}

export function withParamRenamed(formula: string, from: string, to: string): string {
  return formula.replace(paramInFormula, (found, plain?: string, _?: string, quoted?: string) =>
    (plain ?? quoted) === from ? paramReference(to) : found,
  );
}

/** Quoted text, a number, a part such as `.x` and a call each hold letters that are not a name. */
const token = /"[^"]*"|'[^']*'|\.?\d+\.?\d*(?:e[-+]?\d+)?|\.\s*[a-z_]\w*|[a-z_]\w*(?:\s*\()?/gi;

export const withNameReplaced = (formula: string, from: string, to: string) =>
  formula.replace(token, (found) => (found === from ? to : found));
