// Turns the table of forms into JSON Schema (draft 7, which every editor reads), in standard keywords only.
// The rules that are code have no form here; only `parseEffect` and `play` apply them.

/** @typedef {import('./forms.js').Form} Form */
/** @typedef {Record<string, any>} Json A JSON Schema. */

/** @param {Json} schema @returns {string} The definition that it refers to, or ''. */
export const nameOf = (schema) => (schema.$ref === '#' ? 'Effect' : (schema.$ref?.split('/').pop() ?? ''));

/** Definitions of values come once for each pair of bounds: `NumberValue_0_1`. @param {string} name */
export const familyOf = (name) => name.replace(/_.*/, '');

/** @param {Record<string, Form>} table @returns {Json} */
export function toJsonSchema(table) {
  /** In the order of first use, which the types and the reference follow. @type {Record<string, Json>} */
  const definitions = {};

  /** @param {string} title */
  function refer(title) {
    if (title === 'Effect') return { $ref: '#' };
    const form = /** @type {Form} */ (table[title]);
    // Entered before it is filled, since values refer to themselves.
    if (!definitions[title]) Object.assign((definitions[title] = { description: form.about }), convert(form));
    return { $ref: `#/definitions/${title}` };
  }

  /** @param {Record<string, Form>} fields */
  function objectOf(fields) {
    const properties = Object.entries(fields).map(([name, field]) => [
      name,
      { description: field.about, ...convert(field), default: field.default },
    ]);
    const required = Object.keys(fields).filter((name) => fields[name]?.required);
    return {
      type: 'object',
      properties: Object.fromEntries(properties),
      required,
      additionalProperties: false,
    };
  }

  /** @param {Record<string, Form>} forms By mark. Several marks may lead to one form. */
  function unionOf(forms) {
    /** @type {Map<string, { option: Json, marks: string[] }>} */
    const distinct = new Map();
    for (const [mark, form] of Object.entries(forms)) {
      if (form.is === 'never') continue;
      const option = convert(form);
      const key = JSON.stringify(option);
      distinct.set(key, { option, marks: [...(distinct.get(key)?.marks ?? []), mark] });
    }
    for (const { option, marks } of distinct.values()) {
      // An object is recognised by one of its marks, so it must have one even if each is optional.
      const target = definitions[nameOf(option)] ?? option;
      if (target.required && marks.every((mark) => !target.required.includes(mark))) {
        target.anyOf = marks.map((mark) => ({ required: [mark] }));
      }
    }
    return { anyOf: [...distinct.values()].map(({ option }) => option) };
  }

  /** @param {Form} form @returns {Json} */
  function convert(form) {
    switch (form.is) {
      case 'ref':
        return refer(form.to);
      case 'number':
        return { type: form.whole ? 'integer' : 'number', minimum: form.min, maximum: form.max };
      case 'flag':
        return { type: 'boolean' };
      case 'constant':
        return { const: form.value };
      case 'text':
        return {
          type: 'string',
          minLength: form.min,
          maxLength: form.max,
          pattern: form.like?.pattern.source,
        };
      case 'color':
        return { type: 'string' };
      case 'choice':
        return { enum: form.options };
      case 'tuple':
        return {
          type: 'array',
          items: form.items.map(convert),
          minItems: form.items.length,
          maxItems: form.items.length,
        };
      case 'list':
        return { type: 'array', items: convert(form.item), minItems: form.min, maxItems: form.max };
      case 'map':
        return {
          type: 'object',
          propertyNames: convert(form.key),
          additionalProperties: convert(form.item),
          maxProperties: form.max,
        };
      case 'object':
        return objectOf(form.fields);
      case 'typed':
        return { anyOf: Object.values(form.types).map(convert) };
      case 'either':
        return unionOf(form.forms);
      case 'never':
        return { not: {} };
    }
  }

  const effect = /** @type {Form} */ (table.Effect);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Sparkfield effect',
    description: effect.about,
    ...convert(effect),
    definitions,
  };
}
