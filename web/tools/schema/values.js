// The forms that a number, colour or vector can take. Each kind of value gets an entry of the table
// for each pair of bounds that some field has: `NumberValue_0_1`.
import {
  anyOf,
  described,
  either,
  list,
  number,
  object,
  ref,
  required,
  text,
  triple,
  tuple,
} from './forms.js';

/** @typedef {import('./forms.js').Form} Form */
/**
 * The C++ `Rule` of a field. It is read all through life, once at birth, or along a trail.
 * @typedef {{ min: number, max: number, timing: 'life' | 'birth' | 'trail', color: boolean, direction: boolean }} Rule
 */

/** The title and meaning of each family, by kind and timing. @type {Record<string, [string, string]>} */
const FAMILIES = {
  'number life': [
    'NumberValue',
    'A number, a range `[min, max]`, a curve, a pick, a parameter or a formula.',
  ],
  'number birth': [
    'BirthValue',
    'A number that is read once: a constant, a range, a pick, a parameter or a formula.',
  ],
  'number trail': [
    'TrailValue',
    'A number, a formula, or a curve of numbers from the head of a trail to its tail.',
  ],
  'color life': [
    'ColorValue',
    'A CSS colour, a random mix of two, a gradient, a pick, a parameter or a formula.',
  ],
  'color trail': [
    'TrailColor',
    'A CSS colour, a formula, or a gradient from the head of a trail to its tail.',
  ],
  'vector life': [
    'VectorValue',
    '`[x, y, z]`, of which each may be any number value, a vector parameter or a formula.',
  ],
};

export class Values {
  #table;
  #printed;

  /** @param {Record<string, Form>} table Gains the entries. @param {import('./descriptions.js').Printed} printed */
  constructor(table, printed) {
    this.#table = table;
    this.#printed = printed;
  }

  /** A number or a colour. @param {Rule} rule @returns {Form} */
  value(rule) {
    return { ...this.#nested(rule), rule: 'nesting' };
  }

  /** @param {Rule} rule @returns {Form} */
  vector(rule) {
    const vector = this.#define('vector', rule, () =>
      either('[x, y, z], { param } or { formula }', {
        list: triple(this.value(rule)),
        param: object('a vector parameter', {
          param: required({ ...ref('Name'), rule: 'vectorParam' }, 'The name of a vector in `params`.'),
        }),
        formula: this.#formula(),
      }),
    );
    return rule.direction ? { ...vector, rule: 'direction' } : vector;
  }

  /** @param {Rule} rule @returns {Form} */
  valueOrVector(rule) {
    const value = this.value(rule);
    const marks = Object.keys(this.#forms(rule, value));
    return either('a number or [x, y, z]', {
      triple: triple(value),
      ...Object.fromEntries(marks.map((mark) => [mark, value])),
    });
  }

  /** @param {string} kind @param {Rule} rule @param {(self: Form) => Form} build */
  #define(kind, { timing, min, max }, build) {
    const [family, about] = FAMILIES[`${kind} ${timing}`] ?? [];
    if (!family || !about)
      throw new Error(`FAMILIES has no title for a ${kind} with the timing "${timing}".`);
    const title = kind === 'color' ? family : `${family}_${min}_${max}`;
    if (!this.#table[title]) {
      this.#table[title] = ref(title); // Values hold values, so it is entered before it is built.
      this.#table[title] = described(build(ref(title)), about);
    }
    return ref(title);
  }

  /** @param {Rule} rule @returns {Form} */
  #nested(rule) {
    return this.#define(rule.color ? 'color' : 'number', rule, (self) => {
      const forms = this.#forms(rule, self);
      /** @type {Record<string, string>} */
      const words = {
        number: 'a number',
        string: 'a CSS colour',
        list: rule.color ? '[one, other]' : '[min, max]',
      };
      const allowed = Object.keys(forms).filter((mark) => forms[mark]?.is !== 'never');
      return either(anyOf(allowed.map((mark) => words[mark] ?? `{ ${mark} }`)), forms);
    });
  }

  /** @param {Rule} rule @param {Form} self @returns {Record<string, Form>} */
  #forms(rule, self) {
    const constant = rule.color ? ref('CssColor') : number(rule.min, rule.max);
    const plain = { [rule.color ? 'string' : 'number']: constant };
    if (rule.timing === 'trail')
      return {
        ...plain,
        overLife: object("a trail's curve", this.#curve(constant)),
        formula: this.#formula(),
      };

    const times = described(
      this.#nested({ ...rule, min: rule.min < 0 ? -rule.max : 0 }),
      'A second value that multiplies this one; channel by channel for colours.',
    );
    const options = list(self, 1, this.#printed.limits.MAX_KEYS);
    /** @type {Form} */
    const name = { ...ref('Name'), rule: rule.color ? 'colorParam' : 'numberParam' };
    return {
      ...plain,
      list: { ...tuple('a range: [min, max]', self, self), rule: 'range' },
      overLife:
        rule.timing === 'life'
          ? object('a curve', { ...this.#curve(self), times })
          : { is: 'never', problem: 'this field is read once, so it cannot have "overLife"' },
      pick: object('a pick', {
        pick: required(options, 'Options, of which each particle takes one at random.'),
        times,
      }),
      param: object('a parameter', {
        param: required(name, 'The name of an entry of `params` of the same kind.'),
        times,
        ...(rule.color && {
          otherwise: described(
            self,
            'The whole value while the parameter is an empty list. Without it, the colour is white.',
          ),
        }),
      }),
      formula: this.#formula({ times }),
    };
  }

  /** Only the engine parses the text. @param {Record<string, Form>} [others] */
  #formula(others) {
    const source = text(1, this.#printed.limits.MAX_FORMULA);
    return object('a formula', {
      formula: required(source, 'An expression that gives the value.'),
      ...others,
    });
  }

  /** @param {Form} value @returns {Record<string, Form>} */
  #curve(value) {
    const { eases, limits } = this.#printed;
    const keys = list(tuple('a key: [time, value]', number(0, 1), value), 1, limits.MAX_KEYS);
    return {
      overLife: required(
        { ...keys, rule: 'keysInOrder' },
        'Keys of `[time, value]`. Time runs from 0 at birth to 1 at death and never falls; equal times make a jump.',
      ),
      ease: described(
        { is: 'choice', options: eases, default: eases[0] },
        'How the value moves from each key to the next.',
      ),
    };
  }
}
