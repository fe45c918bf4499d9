import type { SparkfieldErrorCode } from '../errors.js';
import { cssOf } from '../host-values.js';
import { colorNames, parseColor } from './color.js';
import { colorParamName } from './color-params.js';
import type { Form, FormOf } from './form.js';
import { format } from './format.js';
import { nearest } from './nearest.js';
import { isPageColor } from './page-color.js';
import { effectError, expected, isRecord, quote, suggest, type Keys } from './problems.js';
import { rules, type Rule } from './rules.js';

const A_COLOR = 'a CSS colour, such as "gold" or "#f80"';

/** The one form that a value means to be, so that the message is about that one. */
function meantForm({ forms }: FormOf<'either'>, value: unknown): Form | undefined {
  if (Array.isArray(value)) return (value.length === 3 && forms.triple) || forms.list;
  if (!isRecord(value)) return forms[typeof value];
  const marks = Object.keys(forms).filter((key) => !/^(number|string|triple|list)$/.test(key));
  // A form that is only misspelt gets to report the slip itself.
  const mark =
    marks.find((key) => Object.hasOwn(value, key)) ??
    Object.keys(value)
      .slice(0, 16)
      .map((key) => nearest(key, marks))
      .find(Boolean);
  return mark === undefined ? undefined : forms[mark];
}

/** Holds one effect to the table in format.ts, and throws at the first fault. */
export class FormChecker {
  /** The page's colours that it has met: whether any, and those that are values. See color-params.ts. */
  hasPageColors = false;
  readonly pageColorsInValues: string[] = [];

  #effect: Record<string, unknown>;
  readonly #keys: (string | number)[];
  readonly #isFile: boolean;
  #colorValueDepth = 0;

  /** `effect` is where names are looked up. `keys` lead to what will be checked. */
  constructor(effect: Record<string, unknown>, keys: string[] = [], isFile = false) {
    this.#isFile = isFile;
    this.#keys = keys;
    this.#effect = effect;
  }

  /** Returns a copy of the value, with defaults filled in and colours as numbers. */
  check(form: Form, value: unknown): unknown {
    const checked = this.#read(form, value);
    const fault = form.rule && (rules[form.rule] as Rule<unknown>)(checked, value, this.#effect);
    return fault ? this.#fail(fault.problem, fault.at, fault.code) : checked;
  }

  #fail(problem: string, at: Keys = [], code?: SparkfieldErrorCode): never {
    throw effectError([...this.#keys, ...at], problem, code);
  }

  #refuse(what: string, value: unknown, isPastLimit = false): never {
    return this.#fail(expected(what, value), [], isPastLimit ? 'limit-exceeded' : undefined);
  }

  #checkAt(key: string | number, form: Form, value: unknown): unknown {
    this.#keys.push(key);
    const checked = this.check(form, value);
    this.#keys.pop();
    return checked;
  }

  #read(form: Form, value: unknown): unknown {
    switch (form.is) {
      case 'ref':
        return this.#named(form.to, value);
      case 'number':
        return this.#number(form, value);
      case 'flag':
        return typeof value === 'boolean' ? value : this.#refuse('true or false', value);
      case 'constant':
        return value === form.value ? value : this.#refuse(`the number ${form.value}`, value);
      case 'text':
        return this.#text(form, value);
      case 'color':
        return this.#color(this.#withHex(value));
      case 'choice':
        if (form.options.includes(value as string)) return value;
        return this.#fail(
          expected(`one of ${form.options.join(', ')}`, value) + suggest(value, form.options, false),
        );
      case 'tuple':
        if (!Array.isArray(value) || value.length !== form.items.length) this.#refuse(form.what, value);
        return form.items.map((item, index) => this.#checkAt(index, item, value[index]));
      case 'list':
        return this.#list(form, value);
      case 'map':
        return this.#map(form, value);
      case 'object':
        return this.#object(form, value);
      case 'typed':
        return this.#typed(form, value);
      case 'either':
        return this.#either(form, value);
      case 'never':
        return this.#fail(form.problem);
    }
  }

  #named(title: string, value: unknown): unknown {
    const depth = +(title === 'ColorValue');
    const outer = this.#effect;
    if (title === 'Effect' && isRecord(value)) this.#effect = value;
    this.#colorValueDepth += depth;
    const checked = this.check(format[title]!, value);
    this.#effect = outer;
    this.#colorValueDepth -= depth;
    return checked;
  }

  #either(form: FormOf<'either'>, given: unknown): unknown {
    const { string, number } = form.forms;
    const value = !number && string?.is === 'ref' && string.to === 'CssColor' ? this.#withHex(given) : given;
    return this.check(meantForm(form, value) ?? this.#refuse(form.what, value), value);
  }

  /** Code may write a colour as `0xff0000`. 1, or a small factor, is more likely meant as a brightness. */
  #withHex(value: unknown): unknown {
    const isBrightness = value === 1 || (this.#keys.includes('times') && (value as number) < 255);
    return this.#isFile || isBrightness ? value : cssOf(value);
  }

  #color(value: unknown): unknown {
    if (typeof value !== 'string') this.#refuse(A_COLOR, value);
    const absolute = parseColor(value);
    if (absolute) return absolute;
    if (!isPageColor(value)) this.#fail(expected(A_COLOR, value) + suggest(value, colorNames(), false));
    this.hasPageColors = true;
    if (!this.#colorValueDepth) return { pageColor: value };
    const known = this.pageColorsInValues;
    return { param: colorParamName(known.includes(value) ? known.indexOf(value) : known.push(value) - 1) };
  }

  #number({ min, max, whole }: FormOf<'number'>, value: unknown): number {
    const fits =
      typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value));
    return fits ? value : this.#refuse(`a ${whole ? 'whole ' : ''}number from ${min} to ${max}`, value);
  }

  #text({ min, max, like }: FormOf<'text'>, value: unknown): string {
    if (typeof value !== 'string') this.#refuse('text', value);
    if (value.length < min) this.#refuse('some text', value);
    if (value.length > max) this.#refuse(`at most ${max} characters`, value, true);
    if (like && !like.pattern.test(value)) this.#refuse(like.what, value);
    return value;
  }

  #list({ item, min, max }: FormOf<'list'>, value: unknown): unknown[] {
    const isTooLong = Array.isArray(value) && value.length > max;
    if (!Array.isArray(value) || value.length < min || isTooLong) {
      this.#refuse(`an array of ${min ? `${min} to` : 'at most'} ${max}`, value, isTooLong);
    }
    return value.map((entry, index) => this.#checkAt(index, item, entry));
  }

  #map({ key, item, max }: FormOf<'map'>, value: unknown): object {
    if (!isRecord(value)) this.#refuse('an object of named entries', value);
    const names = Object.keys(value);
    if (names.length > max)
      this.#fail(`expected at most ${max} entries, got ${names.length}`, [], 'limit-exceeded');
    return Object.fromEntries(
      names.map((name) => [this.#checkAt(name, key, name) as string, this.#checkAt(name, item, value[name])]),
    );
  }

  #object({ what, fields }: FormOf<'object'>, value: unknown): object {
    if (!isRecord(value)) this.#refuse(`${what} (an object)`, value);
    // Unknown fields come first, since a missing field is most often a misspelt one.
    const unknown = Object.keys(value).find((key) => !Object.hasOwn(fields, key));
    if (unknown !== undefined) {
      this.#fail(`${what} has no field ${quote(unknown)}${suggest(unknown, Object.keys(fields))}`, [unknown]);
    }
    const checked: Record<string, unknown> = {};
    for (const [name, field] of Object.entries(fields)) {
      const given = Object.hasOwn(value, name) ? value[name] : field.default;
      if (given !== undefined) checked[name] = this.#checkAt(name, field, given);
      else if (field.required) this.#fail(`${what} needs this field`, [name]);
    }
    return checked;
  }

  #typed({ what, types }: FormOf<'typed'>, value: unknown): unknown {
    const options = Object.keys(types);
    if (!isRecord(value)) this.#refuse(`${what}, such as { "type": "${options[0]}" }`, value);
    if (value.type === undefined) this.#fail(`${what} needs a type: ${options.join(', ')}`, ['type']);
    const type = this.#checkAt('type', { is: 'choice', options }, value.type) as string;
    return this.check(types[type]!, value);
  }
}
