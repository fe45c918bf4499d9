// Writes formulas. Only numbers and other code can go into code, so no text from a file ever does.
import { isFixed, ordered, type Range, rounded, towards } from './values.js';

declare const isCode: unique symbol;
export type Code = string & { readonly [isCode]: true };
export type Term = number | Code;

const print = (term: Term) => (typeof term === 'number' ? String(rounded(term)) : term);

export const code = (parts: TemplateStringsArray, ...terms: Term[]) =>
  parts.reduce((text, part, i) => text + print(terms[i - 1]!) + part) as Code;

export const join = (terms: Term[], between: ', ' | ' + ' | ' * ' | ' || ') =>
  terms.map(print).join(between) as Code;

/** In brackets, if it would fall apart in a product. */
export function whole(term: Term): Term {
  let outline = print(term);
  for (let last; last !== outline;) [last, outline] = [outline, outline.replace(/\([^()]*\)/g, '')];
  return / [-+?] /.test(outline) ? code`(${term})` : term;
}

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

export const vector = (x: Term, y: Term) => code`vec3(${x}, ${y}, 0)`;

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
