// What is wrong with a text, and where.
import { findNodeAtLocation, getLocation, parseTree } from 'jsonc-parser';
import type { SparkfieldError } from 'sparkfield';
import type { Path } from './json.js';

export interface Problem {
  message: string;
  /** Where it is in the text, and in the data. */
  offset: number;
  path: Path;
  /** If it lies in a formula: the stretch of that to mark, and the message without its place. */
  formula?: { text: string; from: number; to: number; problem: string };
}

/** From an error of `parseEffect`, which gives a place in the text. */
export function problemOfParsing(text: string, error: SparkfieldError): Problem {
  const { message, line = 1, column = 1, path } = error;
  const offset = text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
  return { message, offset, path: path ? getLocation(text, offset + 1).path : [] };
}

/** From an error of the engine, which gives a field, and a column if that is a formula, of the effect at `within`. */
export function problemOfCompiling(json: string, error: SparkfieldError, within: Path): Problem {
  const { path: field = '', column } = error;
  const message = within.length ? `${within.join('.')}.${error.message}` : error.message;
  const inner = [...field.matchAll(/\[("(?:[^"\\]|\\.)*"|\d+)\]|[^.[]+/g)].map(([name, bracketed]) =>
    bracketed ? (JSON.parse(bracketed) as string | number) : name,
  );
  const keys = [...within, ...inner];
  const tree = parseTree(json)!;
  const found = findNodeAtLocation(tree, keys);
  const path = column && found?.type === 'object' ? [...keys, 'formula'] : keys;
  const node = findNodeAtLocation(tree, path);
  const problem = { message, offset: (node ?? found ?? tree).offset, path };
  if (!column || node?.type !== 'string') return problem;

  // A formula that ends too soon is marked at its last character.
  const text = node.value as string;
  const characters = [...text];
  const from = characters.slice(0, Math.min(column, characters.length) - 1).join('').length;
  const [token = ''] = /^(\w+|.)/su.exec(text.slice(from)) ?? [];
  const words = error.message.slice(field.length).replace(/^: (column \d+: )?/, '');
  return { ...problem, formula: { text, from, to: from + token.length, problem: words } };
}
