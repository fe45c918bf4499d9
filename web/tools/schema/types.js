// Writes the public TypeScript types from the JSON Schema.
import { familyOf, nameOf } from './json-schema.js';

/** @typedef {import('./json-schema.js').Json} Json */

/** @param {Json} schema */
function comment({ description, default: fallback }) {
  const usual = fallback === undefined ? '' : ` Default: \`${JSON.stringify(fallback)}\`.`;
  return `/** ${description}${usual} */\n`;
}

/** @param {Json} schema @returns {string} */
function typeOf(schema) {
  if (schema.$ref) return familyOf(nameOf(schema));
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((/** @type {string} */ word) => `'${word}'`).join(' | ');
  if (schema.properties) {
    const fields = Object.entries(schema.properties).map(
      ([key, field]) =>
        `${comment(field)}${key}${schema.required.includes(key) ? '' : '?'}: ${typeOf(field)};\n`,
    );
    return `{\n${fields.join('')}}`;
  }
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (schema.type === 'object') return `Record<string, ${typeOf(schema.additionalProperties)}>`;
  if (Array.isArray(schema.items)) return `readonly [${schema.items.map(typeOf).join(', ')}]`;
  if (schema.items) return `readonly (${typeOf(schema.items)})[]`;
  return schema.type === 'integer' ? 'number' : schema.type;
}

/** @param {Json} schema The JSON Schema of an effect. */
export function toTypes(schema) {
  const families = new Map([['Effect', schema]]);
  for (const [name, entry] of Object.entries(schema.definitions)) families.set(familyOf(name), entry);
  const declarations = [...families].map(
    ([name, entry]) =>
      comment(entry) +
      (entry.properties ? `export interface ${name} ` : `export type ${name} = `) +
      typeOf(entry),
  );
  return `${declarations.join('\n\n')}\n`;
}
