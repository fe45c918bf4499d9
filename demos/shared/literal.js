// Data as JavaScript, laid out as a person would type it.

const WIDTH = 100;

/** @param {string} key */
function propertyName(key) {
  // Written plainly, it would set the object's prototype.
  if (key === '__proto__') return '["__proto__"]';
  return /^[a-z_$][\w$]*$/i.test(key) ? key : JSON.stringify(key);
}

/**
 * @param {unknown} value Plain data, in which an element stands for the one with its id.
 * @param {string} [indent] That of the line on which it starts.
 * @returns {string}
 */
export function literal(value, indent = '') {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (value instanceof Element) return `document.getElementById(${JSON.stringify(value.id)})`;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((entry) => literal(entry, inner))
    : Object.entries(value)
        .filter(([, entry]) => entry !== undefined)
        .map(([key, entry]) => `${propertyName(key)}: ${literal(entry, inner)}`);
  const line = isList ? `[${parts.join(', ')}]` : parts.length ? `{ ${parts.join(', ')} }` : '{}';
  // A list of points would run to thousands of lines.
  if (parts.length > 64 || (indent.length + line.length <= WIDTH && !line.includes('\n'))) return line;
  const [open, close] = isList ? '[]' : '{}';
  return `${open}\n${parts.map((part) => `${inner}${part},\n`).join('')}${indent}${close}`;
}
