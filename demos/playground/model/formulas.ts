// The little that the playground knows of a formula's text. The engine alone parses it.
import { SparkfieldError, type Effect } from 'sparkfield';
import { own, type Fields, type Path } from './json.js';

/** Whether the text under this key, or each text in the list under it, is a formula. */
export const holdsFormulas = (key: string) => ['formula', 'birth', 'step', 'dieWhen'].includes(key);

/** Whether the text at this place is a formula. */
export const isFormulaAt = (path: Path) =>
  path[0] === 'particles' && holdsFormulas(String(path.findLast((key) => typeof key === 'string')));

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

export interface FormulaFault {
  path: Path;
  text: string;
  /** The stretch of the text to mark. */
  from: number;
  to: number;
  problem: string;
}

/** The formula that an error of the engine's is about, if it is about one. */
export function faultOf(effect: Effect, error: Error): FormulaFault | undefined {
  if (!(error instanceof SparkfieldError) || !error.path || !error.column) return undefined;
  const keys = [...error.path.matchAll(/\[("(?:[^"\\]|\\.)*"|\d+)\]|[^.[]+/g)].map(([name, bracketed]) =>
    bracketed ? (JSON.parse(bracketed) as string | number) : name,
  );
  const field = keys.reduce<unknown>((part, key) => own(part as Fields, String(key)), effect);
  const [path, text] =
    typeof field === 'string' ? [keys, field] : [[...keys, 'formula'], own(field as Fields, 'formula')];
  if (typeof text !== 'string') return undefined;
  // A formula that ends too soon is marked at its last character.
  const characters = [...text];
  const from = characters.slice(0, Math.min(error.column, characters.length) - 1).join('').length;
  const [token = ''] = /^(\w+|.)/su.exec(text.slice(from)) ?? [];
  const problem = error.message.slice(error.path.length).replace(/^: (column \d+: )?/, '');
  return { path, text, from, to: from + token.length, problem };
}
