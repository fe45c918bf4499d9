// The path of `movePath` is JavaScript in x. It is parsed, and written anew from our own words.
import { type Code, code, type Term } from '../code.js';

/** Pixi's longest example has 12 characters. */
const longest = 500;

const constants: Record<string, number> = {
  ...{ E: Math.E, PI: Math.PI, SQRT2: Math.SQRT2, SQRT1_2: Math.SQRT1_2 },
  ...{ LN2: Math.LN2, LN10: Math.LN10, LOG2E: Math.LOG2E, LOG10E: Math.LOG10E },
};

const ofOne = [
  ...[
    code`sin`,
    code`cos`,
    code`tan`,
    code`asin`,
    code`acos`,
    code`atan`,
    code`sinh`,
    code`cosh`,
    code`tanh`,
  ],
  ...[
    code`abs`,
    code`sign`,
    code`floor`,
    code`ceil`,
    code`round`,
    code`sqrt`,
    code`exp`,
    code`log`,
    code`log2`,
  ],
];
const ofTwo = [code`pow`, code`min`, code`max`, code`atan2`];
const operators = [code`+`, code`-`, code`*`, code`/`];

/** The path's height at `x`, or nothing if it is not plain arithmetic. Formulas share JavaScript's precedence. */
export function translatePath(path: string, x: Code): Term | undefined {
  if (path.length > longest) return undefined;
  const tokens = path.match(/\d+\.?\d*|\.\d+|\w+|\S/g) ?? [];
  let at = 0;
  let depth = 0;
  let isValid = true;
  const take = (mark: string) => tokens[at] === mark && ++at > 0;
  const need = (mark: string) => (isValid &&= take(mark));

  function operand(): Term {
    const token = tokens[at++] ?? '';
    const name = [...ofOne, ...ofTwo].find((known) => known === token);
    if (token === 'x') return x;
    if (/^\.?\d/.test(token) && Number(token) <= 1e6) return Number(token);
    if (Object.hasOwn(constants, token)) return constants[token]!;
    isValid &&= ++depth < 20 && (token === '-' || token === '(' || (!!name && take('(')));
    if (!isValid) return 0;
    let inside = token === '-' ? code`-${operand()}` : expression();
    if (name && ofTwo.includes(name) && need(',')) inside = code`${inside}, ${expression()}`;
    if (token !== '-') need(')');
    depth--;
    return token === '-' ? inside : name ? code`${name}(${inside})` : code`(${inside})`;
  }

  function expression(): Term {
    let result = operand();
    for (let mark; isValid && (mark = operators.find(take));) result = code`${result} ${mark} ${operand()}`;
    return result;
  }

  const height = expression();
  return isValid && at === tokens.length ? height : undefined;
}
