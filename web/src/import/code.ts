// Writes formulas. Only numbers and other code can go into code, so no text from a file ever does.
import type { NumberValue } from '../effect/types.js';
import { isFixed, ordered, type Range, rounded, towards } from './values.js';

declare const isCode: unique symbol;
export type Code = string & { readonly [isCode]: true };
export type Term = number | Code;

const print = (term: Term) => (typeof term === 'number' ? String(rounded(term)) : term);

/** From the loosest to the tightest. */
const operators = [/ \? /, / \|\| /, / && /, / ([<>]=?|[=!]=) /, / [-+] /, / [*/] /, / \*\* /];
const rankIn = (text: string) => operators.findIndex((operator) => operator.test(text));
const [multiplying, tightest] = [5, operators.length];

/** In brackets, if it has an operator that is looser than `rank` outside its own. */
function bracketed(term: Term, rank: number): Term {
  if (typeof term === 'number' || rank < 1) return term;
  let [depth, outline] = [0, ''];
  for (const piece of term.split(/([()])/)) {
    depth += Number(piece === '(') - Number(piece === ')');
    if (!depth) outline += piece;
  }
  const own = rankIn(outline);
  return own >= 0 && own < rank ? (`(${term})` as Code) : term;
}

/** How tightly the text on each side of a term pulls at it. */
function pullOf(before: string, after: string): number {
  const left = / \S+ $/.exec(before)?.[0] ?? '';
  if (before.endsWith('!') || left === ' ** ' || /^(\.| \*\* )/.test(after)) return tightest;
  if (left === ' / ') return multiplying + 1;
  if (before.endsWith('-') || left === ' - ') return multiplying;
  return Math.max(rankIn(left), rankIn(/^ \S+ /.exec(after)?.[0] ?? ''));
}

/** Each term stays one value, whatever stands beside it. */
export const code = (parts: TemplateStringsArray, ...terms: Term[]) =>
  parts.reduce(
    (text, part, i) => text + print(bracketed(terms[i - 1]!, pullOf(parts[i - 1]!, part))) + part,
  ) as Code;

export const join = (terms: Term[], between: ', ' | ' + ' | ' * ' | ' || ' | ' && ') =>
  terms.map(print).join(between) as Code;

/** In brackets, if it would fall apart in a product. */
export const whole = (term: Term) => bracketed(term, multiplying);

const numbersIn = (terms: Term[]) => terms.filter((term) => typeof term === 'number');
const codeIn = (terms: Term[]) => terms.filter((term) => typeof term === 'string');

export function sum(...terms: Term[]): Term {
  const constant = numbersIn(terms).reduce((a, b) => a + b, 0);
  const rest = codeIn(terms).map((term) => (term.includes('?') ? whole(term) : term));
  if (!rest.length) return constant;
  return join(constant ? [constant, ...rest] : rest, ' + ').replaceAll(' + -', ' - ') as Code;
}

export function product(...terms: Term[]): Term {
  const constant = numbersIn(terms).reduce((a, b) => a * b, 1);
  const rest = codeIn(terms);
  if (!rest.length || !constant) return constant;
  if (constant === -1) return code`-${join(rest.map(whole), ' * ')}`.replace(/^--/, '') as Code;
  if (rounded(constant) !== 1) return join([constant, ...rest.map(whole)], ' * ');
  return rest.length > 1 ? join(rest.map(whole), ' * ') : rest[0]!;
}

/** A draw from a range, once for each particle. */
export function draw(range: Range): Term {
  if (isFixed(range)) return range[0];
  return range[0] ? code`mix(${range[0]}, ${range[1]}, random())` : product(range[1], code`random()`);
}

export const vector = (x: Term, y: Term, z: Term = 0) => code`vec3(${x}, ${y}, ${z})`;

/** The option whose number is the whole part of `choice`. In halves, since a formula may nest only so deep. */
export function among(choice: Term, options: Term[], from = 0, to = options.length): Term {
  const half = (from + to) >> 1;
  if (to - from < 2) return options[from]!;
  return code`(${choice} < ${half} ? ${among(choice, options, from, half)} : ${among(choice, options, half, to)})`;
}

/** Another engine's noise, by its root mean square and that of its slope. Those of ours are 0.37 and 0.668. */
export const noiseLike = (size: number, slope: number) => (point: Term) =>
  product(size / 0.37, code`noise(${product(slope / size / (0.668 / 0.37), point)})`);

/** The unit vector at an angle in degrees. */
export const headed = (degrees: Term) =>
  typeof degrees === 'number'
    ? vector(...towards(degrees, 1))
    : vector(code`cos(radians(${degrees}))`, code`sin(radians(${degrees}))`);

/** A term as a field of an effect takes it. A lone draw is written as a range. */
export function formula(term: Term): number | Range | { formula: Code } {
  if (typeof term === 'number') return term;
  const [isDraw, low = 0, high, top = 1] =
    /^(?:mix\(([-\d.]+), ([-\d.]+), random\(\)\)|(?:([-\d.]+) \* )?random\(\))$/.exec(term) ?? [];
  return isDraw ? ordered(Number(low), Number(high ?? top)) : { formula: term };
}

/** Takes back a number, a range or a formula that a field was given. */
export const termOf = (value: NumberValue): Term =>
  typeof value === 'number' ? value : 'formula' in value ? (value.formula as Code) : draw(value as Range);
