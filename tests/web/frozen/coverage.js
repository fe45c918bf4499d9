// Finds which parts of the JSON Schema some effects use: fields, choices and forms of a value.
import Ajv from 'ajv';
import { readFileSync } from 'node:fs';

const schema = JSON.parse(readFileSync('dist/schema.json', 'utf8'));
const ajv = new Ajv({ inlineRefs: false, strictTypes: false }).addSchema(schema, 'effect');

/** Calls `found` with each part that `value` uses or, given no value, with every part there is. */
function walk(found, node, pointer, value, seen = new Set()) {
  const all = value === undefined;
  // A value's definition is repeated for each pair of bounds, and those count as one.
  const note = (part) => found(part.replace(/_[^/]*/, '').replace(/\/(definitions|properties)/g, ''));
  const enter = (part, child, inner) => walk(found, child, part, inner, seen);

  if (node.$ref === '#') return all ? undefined : enter('', schema, value);
  if (node.$ref) {
    if (all && seen.has(node.$ref)) return;
    seen.add(node.$ref);
    return enter(node.$ref.slice(1), schema.definitions[node.$ref.split('/').pop()], value);
  }
  for (const choice of node.enum ?? []) if (all || choice === value) note(`${pointer}=${choice}`);
  node.anyOf?.forEach((form, i) => {
    const part = `${pointer}/anyOf/${i}`;
    if (!all && !ajv.validate(`effect#${part}`, value)) return;
    note(part);
    enter(part, form, value);
  });
  for (const [name, field] of Object.entries(node.properties ?? {})) {
    if (!all && !(name in value)) continue;
    note(`${pointer}/properties/${name}`);
    enter(`${pointer}/properties/${name}`, field, value?.[name]);
  }
  for (const keyword of ['items', 'additionalProperties']) {
    const inner = node[keyword];
    if (Array.isArray(inner))
      inner.forEach((item, i) => enter(`${pointer}/${keyword}/${i}`, item, value?.[i]));
    else if (inner)
      for (const item of all ? [value] : Object.values(value)) enter(`${pointer}/${keyword}`, inner, item);
  }
}

/** The parts of the schema that none of the effects uses. */
export function unusedParts(effects) {
  const parts = new Set();
  walk((part) => parts.add(part), schema, '');
  for (const effect of effects) walk((part) => parts.delete(part), schema, '', effect);
  return [...parts];
}
