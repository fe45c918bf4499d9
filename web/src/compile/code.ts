// Writes a compiled effect as JavaScript.
import { neighbors, player, playerWithPictures } from '#standalone';
import type { Compiled } from '../standalone/compiled.js';

export const banner = '// A standalone effect, compiled by Sparkfield. Its player is under the MIT licence.';

/** The fields that hold the back end's functions and shaders. No field is named by the user. */
const functionFields = [
  'step',
  'firstStep',
  'refit',
  'pack',
  'count',
  'birth',
  'gather',
  'passes',
  'deliver',
];
const shaderFields = ['vertex', 'fragment'];

/** ASCII reads the same on a page of any encoding, and with no `<` it cannot end an inline script. */
export const quote = (text: string) =>
  JSON.stringify(text).replace(
    /[^ -;=-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** The back end's texts have no strings in them, and no sign follows another. */
const squeeze = (code: string) => code.replace(/ *([^\w ]) */g, '$1');

/** Statements, and then an expression for the effect. Kinds and variants share what is alike. */
function asLiteral(compiled: Compiled): [statements: string, expression: string] {
  const names = new Map<string, string>();
  const share = (code: string) => names.get(code) ?? names.set(code, `code${names.size}`).get(code)!;
  function write(value: unknown, field = ''): string {
    if (typeof value === 'string') {
      if (functionFields.includes(field)) return share(squeeze(value));
      return shaderFields.includes(field) ? share(`"${squeeze(value)}"`) : quote(value);
    }
    if (Array.isArray(value))
      return `[${value.map((item) => write(item, field === 'passes' ? field : '')).join()}]`;
    if (typeof value !== 'object' || !value) return String(value);
    const fields = Object.entries(value).filter(([, held]) => held !== undefined);
    const written = fields.map(([name, held]) => `${name}:${write(held, name)}`);
    if (field === 'neighbors') written.push(`run:${share(`(() => {${neighbors} return standalone})()`)}`);
    return `{${written.join()}}`;
  }
  const expression = write(compiled);
  return [[...names].map(([code, name]) => `const ${name}=${code};`).join('\n'), expression];
}

/**
 * @param global Makes it a script that sets this, and not a module.
 * @param playerAt Makes it import its player from there, and not hold it.
 */
export function codeOf(compiled: Compiled, global?: string, playerAt?: string): string {
  const hasPictures = compiled.images.length > 0 || compiled.variants.some(({ sheets }) => sheets.length);
  const own = hasPictures ? playerWithPictures : player;
  const [statements, effect] = asLiteral(compiled);
  const body = [playerAt ? `import { standalone } from ${quote(playerAt)};` : own, statements];
  const lines = global
    ? ['(() => {', '"use strict";', ...body, `globalThis[${quote(global)}] = standalone(${effect});`, '})();']
    : [...body, `export default /* @__PURE__ */ standalone(${effect});`];
  return [banner, ...lines, ''].join('\n');
}
