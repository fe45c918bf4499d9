// The names and functions of formulas, read from the manual's tables so that they are stated once.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import manual from '../../../docs/formulas.md?raw';
import { draft } from './draft.js';
import { paramReference } from './formulas.js';
import { own, type Path } from './json.js';

/** What is in code type in the first column of a section's first table, each with the second column. */
function termsUnder(heading: string): [term: string, meaning: string][] {
  const [table] = /(^\|.*\n)+/m.exec(manual.slice(manual.indexOf(`\n## ${heading}\n`)))!;
  return table.split('\n').flatMap((row) => {
    const [, terms = '', meaning = ''] = row.split('|');
    const plain = meaning.replace(/[`*]|\[|\]\(.*?\)/g, '').trim();
    return [...terms.matchAll(/`(.*?)`/g)].map(([, term]): [string, string] => [term!, plain]);
  });
}

const builtIn: Completion[] = [
  ...termsUnder('Names').map(([label, info]) => ({ label, info, boost: 1 })),
  ...[...termsUnder('Functions').map(([call]) => call), 'random(k?)'].map((call) => {
    const [label] = call.split('(') as [string];
    return { label, detail: call.slice(label.length), apply: `${label}(` };
  }),
  ...['PI', 'true', 'false'].map((label) => ({ label })),
];

/** Completes the word before the cursor, in the formula at `path`. */
export function complete(context: CompletionContext, [, type]: Path): CompletionResult | null {
  const { from, text } = context.matchBefore(/[\w.]*/)!;
  if (!text && !context.explicit) return null;
  if (/^[\d.]/.test(text) || (text.includes('.') && !text.startsWith('params.'))) return null;
  const { params = {}, particles } = draft.value.data;
  const variables = Object.keys(own(particles, String(type))?.variables ?? {});
  const options = [
    ...variables.map((label) => ({ label, detail: 'variable', boost: 2 })),
    ...Object.keys(params).map((name) => ({ label: `params.${name}`, apply: paramReference(name) })),
    ...builtIn.filter(({ label }) => !variables.includes(label)),
  ];
  // After a whole name, Enter has to enter the formula and not a longer name.
  return !context.explicit && options.some(({ label }) => label === text) ? null : { from, options };
}
