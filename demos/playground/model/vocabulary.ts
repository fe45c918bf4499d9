// Completes the names and functions that a formula has in its place.
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import type { Effect } from 'sparkfield';
import { referenceTo } from './formulas.js';
import { isRecord, own, type Path } from './json.js';
import { splitPath } from './nesting.js';
import { ownerOf } from './owner.js';
import { calls, names } from './terms.js';

const PIXEL_NAMES = ['uv', 'normal', 'toCamera', 'pixelPosition', 'screenUv'];
const PIXEL_FIELDS = ['color', 'opacity', 'intensity', 'distortion'];

const OF_NEIGHBOR = {
  position: 'Its place, from before the step.',
  velocity: 'Its velocity, from before the step.',
  age: 'Seconds since its birth.',
  offset: 'The vector from this particle to it.',
  distance: 'The length of that vector.',
};

function callOf(call: string, info?: string): Completion {
  const [label] = call.split('(') as [string];
  return { label, detail: call.slice(label.length), apply: `${label}(`, info };
}

const namesWhere = (test: (name: string) => boolean): Completion[] =>
  Object.entries(names).flatMap(([label, info]) => (test(label) ? { label, info, boost: 1 } : []));

const everywhere: Completion[] = [
  ...calls.map((call) => callOf(call)),
  ...['PI', 'true', 'false'].map((label) => ({ label })),
];

function entriesOf({ params = {}, images = {}, paths = {} }: Effect): Completion[] {
  const entry = (section: 'params' | 'images' | 'paths', name: string) => ({
    label: `${section}.${name}`,
    apply: referenceTo(section, name),
  });
  return [
    ...Object.entries(params).flatMap(([name, param]): Completion | [] => {
      const plain = entry('params', name);
      if (isRecord(param) && 'sprites' in param) return [];
      if (!isRecord(param) || !('numbers' in param)) return plain;
      return { ...plain, apply: `${plain.apply}[`, detail: '[index]' };
    }),
    ...Object.keys(images).map((name) => entry('images', name)),
    ...Object.keys(paths).map((name) => entry('paths', name)),
    callOf('sample(image, uv)', 'The colour at a place in one of the images.'),
    callOf('along(path, share)', 'A place on one of the paths, or on the edge of target.'),
    callOf('random(k?)'),
  ];
}

function neighborsOf({ particles }: Effect, type: string): Completion[] {
  const listed = own(particles, type)?.neighbors?.of;
  const seen = listed?.length ? listed : [type];
  const variables = new Set(seen.flatMap((name) => Object.keys(own(particles, name)?.variables ?? {})));
  return [
    callOf('sum(x)', 'The total of x over the neighbours. The type needs Neighbors.'),
    callOf('mean(x)', 'The average of x over the neighbours. The type needs Neighbors.'),
    ...Object.entries(OF_NEIGHBOR).map(([name, info]) => ({ label: `other.${name}`, info })),
    ...[...variables].map((name) => ({ label: `other.${name}`, detail: 'variable' })),
    ...seen.map((name) => ({ label: `other.is.${name}`, apply: referenceTo('other.is', name) })),
  ];
}

function optionsAt(path: Path): Completion[] {
  const [, type, part, field] = splitPath(path).rest.map(String) as [string, string, string, string];
  if (part === 'look' && (field === 'trail' || field === 'ribbon'))
    return [...namesWhere((name) => name === 'progress'), ...everywhere];
  const effect = ownerOf(path);
  const variables = Object.keys(own(effect.particles, type)?.variables ?? {});
  const hasPixels = part === 'look' && PIXEL_FIELDS.includes(field);
  const builtIn = [
    ...namesWhere((name) => hasPixels || !PIXEL_NAMES.includes(name)),
    ...entriesOf(effect),
    ...(part === 'step' || part === 'forces' ? neighborsOf(effect, type) : []),
    ...everywhere,
  ];
  return [
    ...variables.map((label) => ({ label, detail: 'variable', boost: 2 })),
    ...builtIn.filter(({ label }) => !variables.includes(label)),
  ];
}

/** Completes the word before the cursor, in the formula at `path`. */
export function complete(context: CompletionContext, path: Path): CompletionResult | null {
  const { from, text } = context.matchBefore(/[\w.]*/)!;
  if (!text && !context.explicit) return null;
  if (/^[\d.]/.test(text) || (text.includes('.') && !/^(params|images|paths|other)\./.test(text)))
    return null;
  const options = optionsAt(path);
  // After a whole name, Enter has to enter the formula and not a longer name.
  return !context.explicit && options.some(({ label }) => label === text) ? null : { from, options };
}
