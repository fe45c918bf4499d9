// Joins the C++ descriptions, the forms of values and the host's own fields into one table of forms by title.
import { inspect } from 'node:util';
import { ToolError } from '../shell.js';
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
import { hostForms, rulesByTitle, withHeading } from './host-fields.js';
import { Values } from './values.js';

/** @typedef {import('./forms.js').Form} Form */
/** @typedef {import('./descriptions.js').Part} Part */
/** @typedef {NonNullable<Part['alternative']> & { title: string, parts: Part[] }} Alternative */

/** @param {string} word */
const capital = (word) => word.replace(/^./, (letter) => letter.toUpperCase());

/** `ParticleType` becomes "a particle type". @param {string} title */
function noun(title) {
  if (title === 'Inherit') return '"inherit"';
  return (/^[AEIOU]/.test(title) ? 'an' : 'a') + title.replace(/[A-Z]/g, ' $&').toLowerCase();
}

/** @param {Part} part */
function defaultOf({ is, held, alternative }) {
  if (is === 'object') return alternative?.byType ? { type: alternative.held } : {};
  return is === 'list' ? [] : is === 'map' ? {} : held;
}

/** @param {string} title @param {Alternative[]} alternatives @returns {Form} */
function unionOf(title, alternatives) {
  if (alternatives[0]?.byType) {
    const types = Object.fromEntries(alternatives.map((type) => [type.name, ref(type.title)]));
    return { is: 'typed', what: noun(title), types };
  }
  const forms = alternatives.map((form) => {
    const marks = form.parts.filter((part) => part.mark);
    return { title: form.title, marks, needed: marks.filter((part) => part.required) };
  });
  const names = forms.flatMap(({ marks, needed }) => (needed.length ? needed : marks));
  // A field that a form requires is the surer sign, so it is looked for first.
  forms.sort((a, b) => b.needed.length - a.needed.length);
  return either(
    `an object with ${anyOf(names.map(({ name }) => `"${name}"`))}`,
    Object.fromEntries(forms.flatMap((form) => form.marks.map(({ name }) => [name, ref(form.title)]))),
  );
}

/** @param {import('./descriptions.js').Printed} printed @returns {Record<string, Form>} */
export function toTable(printed) {
  const table = hostForms(printed.limits);
  const values = new Values(table, printed);
  /** Those seen so far, by the title of their union. @type {Record<string, Alternative[]>} */
  const alternatives = {};

  /** @param {Part} part @returns {Form} */
  function formOf(part) {
    const { min, max, rule } = part;
    switch (part.is) {
      case 'value':
      case 'vector':
      case 'valueOrVector':
        return values[part.is](rule);
      case 'number':
        return number(min, max);
      case 'whole':
        return { is: 'number', min, max, whole: true };
      case 'flag':
        return { is: 'flag' };
      case 'text':
        return text(min, max);
      case 'name':
        return ref('Name');
      case 'particleName':
        return ref(part.name === 'particle' ? 'EmittedName' : 'ParticleName');
      case 'choice':
        return choiceOf(part);
      case 'table': {
        const entry = number(rule.min, rule.max);
        /** @type {Form[]} */
        const rows = [
          { is: 'number', min: rule.min, max: rule.max, whole: true },
          tuple('[x, y]', entry, entry),
          triple(entry),
        ];
        const row = rule.color ? ref('CssColor') : rows[part.width - 1];
        if (!row) throw new ToolError(`The table "${part.name}" holds no indices, places or colours.`);
        return list(row, 1, max);
      }
      case 'list':
        return list(itemOf(part), 0, max);
      case 'map':
        return { is: 'map', key: ref('Name'), item: itemOf(part), max };
      case 'object': {
        const defined = define(part);
        return part.writtenAs ? ref(part.writtenAs) : defined;
      }
    }
  }

  /** A choice that is written in a form of the host's becomes what a string means there. @param {Part} part @returns {Form} */
  function choiceOf({ options, writtenAs }) {
    /** @type {Form} */
    const choice = { is: 'choice', options };
    const wider = writtenAs && table[writtenAs];
    if (!wider || wider.is !== 'either') return choice;
    wider.forms = { string: choice, ...wider.forms };
    const option = table[`${writtenAs}Option`];
    if (option?.is === 'either') option.forms = { string: choice, ...option.forms };
    return ref(writtenAs);
  }

  /** A field that is listed twice takes a name or a value. @param {Part} choice @param {Part} value @returns {Form} */
  function choiceOrValue(choice, value) {
    const form = formOf(value);
    const isVector = value.is === 'vector';
    const marks = ['list', 'param', 'formula', ...(isVector ? [] : ['number', 'overLife', 'pick'])];
    return either(`one of ${choice.options.join(', ')}, or ${isVector ? 'a vector' : 'a number'}`, {
      string: formOf(choice),
      ...Object.fromEntries(marks.map((mark) => [mark, form])),
    });
  }

  /** @param {Part} holder A list or a map. */
  function itemOf({ writtenAs, parts }) {
    if (writtenAs) return ref(writtenAs);
    const item = /** @type {Part} */ (parts[0]);
    return formOf(item.parts.find(({ name }) => name === null) ?? item);
  }

  /** @param {Part[]} parts @returns {Record<string, Form>} */
  function fieldsOf(parts) {
    const fields = parts.flatMap((part, i) => {
      if (part.about === null || (i > 0 && part.name && part.name === parts[i - 1]?.name)) return [];
      if (!part.about) throw new ToolError(`The field "${part.name}" has no description.`);
      if (part.required) return [[part.name, required(formOf(part), part.about)]];
      const fallback = part.optional ? undefined : defaultOf(part);
      const next = parts[i + 1];
      const form = next && next.name === part.name ? choiceOrValue(part, next) : formOf(part);
      return [[part.name, described({ ...form, default: fallback }, part.about)]];
    });
    return Object.fromEntries(fields);
  }

  /** @param {string} title @param {string} about @param {string} what @param {Record<string, Form>} fields */
  function defineObject(title, about, what, fields) {
    const rule = rulesByTitle[title];
    table[title] = { ...object(what, fields), about, ...(rule && { rule }) };
  }

  /** Enters a description, or the alternative of it that this visit saw. @param {Part} part */
  function define({ name, title, alternative, parts }) {
    if (!title) throw new ToolError(`The description of "${name ?? 'an item'}" has no title.`);
    const fields = fieldsOf(parts);
    if (!alternative) {
      defineObject(
        title.name,
        title.about,
        noun(title.name),
        title.name === 'Effect' ? withHeading(fields) : fields,
      );
      return ref(title.name);
    }
    const { about, byType } = alternative;
    const own = capital(alternative.name) + (byType ? title.name : '');
    if (byType) {
      const type = required({ is: 'constant', value: alternative.name }, about);
      defineObject(own, about, `the ${alternative.name} ${title.name.toLowerCase()}`, { type, ...fields });
    } else {
      defineObject(own, about, noun(own), fields);
    }
    const seen = (alternatives[title.name] ??= []);
    seen[alternative.index] = { ...alternative, title: own, parts };
    table[title.name] = described(unionOf(title.name, seen), title.about);
    return ref(title.name);
  }

  printed.visits.forEach(define);
  return table;
}

/** A copy with no meanings, which no page should have to load. @param {any} part @returns {unknown} */
function bare(part) {
  if (Array.isArray(part)) return part.map(bare);
  if (typeof part !== 'object' || part instanceof RegExp) return part;
  const kept = Object.entries(part).filter(
    ([key, value]) => value !== undefined && !(key === 'about' && part.is),
  );
  return Object.fromEntries(kept.map(([key, value]) => [key, bare(value)]));
}

/** The text of web/src/effect/format.ts, an entry to a line. @param {Record<string, Form>} table */
export function toSource(table) {
  const options = { depth: null, breakLength: Infinity, compact: true, maxArrayLength: null };
  const lines = Object.entries(table).map(
    ([title, form]) => `  '${title}': ${inspect(bare(form), options)},\n`,
  );
  return `import type { Form } from './form.js';\n\n// prettier-ignore\nexport const format: Record<string, Form> = {\n${lines.join('')}};\n`;
}
