// Turns the valibot schema into JSON Schema (draft 7, which every editor reads), in standard keywords only.
import { ToolError } from '../shell.js';
import { about, definition } from './load.js';

/** @typedef {Record<string | symbol, any>} Source A valibot schema or action. */
/** @typedef {Record<string, any>} Json A JSON Schema. */

/** By kind and timing: the name and description of each family of values. @type {Record<string, [string, string]>} */
const VALUES = {
  'number life': ['NumberValue', 'A number, a range `[min, max]`, a curve, a pick or a parameter.'],
  'number birth': ['BirthValue', 'A number that is read once: a constant, a range, a pick or a parameter.'],
  'number trail': ['TrailValue', 'A number, or a curve of numbers from the head of a trail to its tail.'],
  'color life': ['ColorValue', 'A CSS colour, a random mix of two, a gradient, a pick or a parameter.'],
  'color trail': ['TrailColor', 'A CSS colour, or a gradient from the head of a trail to its tail.'],
  'vector life': [
    'VectorValue',
    '`[x, y, z]`, of which each may be any number value, or a vector parameter.',
  ],
};

/** @param {string} word */
const capital = (word) => word.replace(/^./, (letter) => letter.toUpperCase());

/** @param {Source} source @returns {Source[]} */
const stepsOf = (source) => (source.pipe ? source.pipe.flatMap(stepsOf) : [source]);

/** @param {Json} schema @returns {string} The definition that it refers to, or ''. */
export const nameOf = (schema) => schema.$ref?.split('/').pop() ?? '';

/** Definitions of values come once for each pair of bounds: `NumberValue_0_1`. @param {string} name */
export const familyOf = (name) => name.replace(/_.*/, '');

/** @param {Source} effect @returns {Json} */
export function toJsonSchema(effect) {
  /** @type {Record<string, Json>} */
  const definitions = {};

  /** @param {string} name @param {string} description @param {Source} source */
  function define(name, description, source) {
    if (!definitions[name]) {
      // Entered before it is filled, since values refer to themselves.
      const entry = (definitions[name] = { description });
      Object.assign(entry, describe(source, name));
    }
    return { $ref: `#/definitions/${name}` };
  }

  /** @param {Source} source @returns {Json} */
  function convert(source) {
    if (source.family) {
      const { kind, timing, min, max } = source.family;
      const [family, description] = VALUES[`${kind} ${timing}`] ?? [];
      if (!family || !description) throw new ToolError(`No name for a ${kind} with timing "${timing}".`);
      return define(kind === 'color' ? family : `${family}_${min}_${max}`, description, source);
    }
    const named = source[definition];
    return named ? define(capital(named.name), named.description, source) : describe(source, '');
  }

  /** @param {Source} entries @param {string} owner */
  function describeFields(entries, owner) {
    /** @type {Json} */
    const properties = {};
    for (const [key, entry] of Object.entries(entries)) {
      const description = entry[about] ?? (key === 'type' && entries[about]);
      if (!description) throw new ToolError(`The field "${key}" of ${owner || 'a value'} has no comment.`);
      properties[key] = { description, ...convert(entry.wrapped ?? entry), default: entry.default };
    }
    const required = Object.keys(entries).filter((key) => entries[key].type !== 'optional');
    return { type: 'object', properties, required, additionalProperties: false };
  }

  /** @param {Record<string, Source>} options @param {string} owner */
  function describeOptions(options, owner) {
    const distinct = [...new Set(Object.values(options))].filter(({ type }) => type !== 'never');
    const anyOf = distinct.map((option) => {
      const marks = Object.keys(options).filter((mark) => options[mark] === option);
      const entries = stepsOf(option).find((step) => step.entries)?.entries;
      if (entries?.type) return define(capital(entries.type.literal) + owner, entries[about], option);
      const json = convert(option);
      // An object is recognised by one of its marks, so it must have one even if each is optional.
      if (entries && marks.every((mark) => entries[mark].type === 'optional')) {
        (definitions[nameOf(json)] ?? json).anyOf = marks.map((mark) => ({ required: [mark] }));
      }
      return json;
    });
    return { anyOf };
  }

  /** @param {Source} step @param {Json} soFar @param {string} owner @returns {Json} */
  function describeStep(step, soFar, owner) {
    const length = soFar.type === 'string' ? 'Length' : 'Items';
    switch (step.type) {
      case 'number':
      case 'integer':
      case 'string':
      case 'boolean':
        return { type: step.type };
      case 'literal':
        return { const: step.literal };
      case 'picklist':
        return { enum: step.options };
      case 'min_value':
        return { minimum: step.requirement };
      case 'max_value':
        return { maximum: step.requirement };
      case 'min_length':
        return { [`min${length}`]: step.requirement };
      case 'max_length':
        return { [`max${length}`]: step.requirement };
      case 'max_entries':
        return { maxProperties: step.requirement };
      case 'regex':
        return { pattern: step.requirement.source };
      case 'array':
        return { type: 'array', items: convert(step.item) };
      case 'tuple':
        return {
          type: 'array',
          items: step.items.map(convert),
          minItems: step.items.length,
          maxItems: step.items.length,
        };
      case 'record':
        return {
          type: 'object',
          propertyNames: convert(step.key),
          additionalProperties: convert(step.value),
        };
      case 'object':
        return describeFields(step.entries, owner);
      case 'lazy':
        return describeOptions(step.options(), owner);
      // Rules written as code have no JSON Schema form; only `parseEffect` and `play` apply them.
      case 'unknown':
      case 'raw_check':
      case 'raw_transform':
        return {};
      default:
        throw new ToolError(`The JSON Schema has no form for valibot's "${step.type}".`);
    }
  }

  /** @param {Source} source @param {string} owner */
  function describe(source, owner) {
    /** @type {Json} */
    const json = {};
    for (const step of stepsOf(source)) Object.assign(json, describeStep(step, json, owner));
    return json;
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Sparkfield effect',
    description: effect[definition].description,
    ...describe(effect, 'Effect'),
    definitions,
  };
}
