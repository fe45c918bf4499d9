// Completes the names and functions of formulas.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { draft } from './draft.js';
import { referenceTo } from './formulas.js';
import { own, type Path } from './json.js';
import { calls, names } from './terms.js';

const builtIn: Completion[] = [
  ...Object.entries(names).map(([label, info]) => ({ label, info, boost: 1 })),
  ...[...calls, 'random(k?)', 'sample(image, uv)', 'along(path, share)'].map((call) => {
    const [label] = call.split('(') as [string];
    return { label, detail: call.slice(label.length), apply: `${label}(` };
  }),
  ...['PI', 'true', 'false'].map((label) => ({ label })),
];

/** Completes the word before the cursor, in the formula at `path`. */
export function complete(context: CompletionContext, [, type]: Path): CompletionResult | null {
  const { from, text } = context.matchBefore(/[\w.]*/)!;
  if (!text && !context.explicit) return null;
  if (/^[\d.]/.test(text) || (text.includes('.') && !/^(params|images)\./.test(text))) return null;
  const { params = {}, images = {}, particles } = draft.value.data;
  const variables = Object.keys(own(particles, String(type))?.variables ?? {});
  const options = [
    ...variables.map((label) => ({ label, detail: 'variable', boost: 2 })),
    ...Object.keys(params).map((name) => ({ label: `params.${name}`, apply: referenceTo('params', name) })),
    ...Object.keys(images).map((name) => ({ label: `images.${name}`, apply: referenceTo('images', name) })),
    ...builtIn.filter(({ label }) => !variables.includes(label)),
  ];
  // After a whole name, Enter has to enter the formula and not a longer name.
  return !context.explicit && options.some(({ label }) => label === text) ? null : { from, options };
}
