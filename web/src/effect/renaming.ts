// Changes the names by which a checked particle type refers to the rest of its effect.
import type { CheckedType } from './checked.js';
import { isRecord } from './problems.js';

type Section = 'params' | 'images' | 'paths' | 'particles';
export type Renamer = (section: Section, name: string) => string;

const sectionsByField: Partial<Record<string, Section>> = {
  param: 'params',
  normalMap: 'images',
  particle: 'particles',
  of: 'particles',
  flee: 'particles',
  chase: 'particles',
};
const formulaFields = ['formula', 'birth', 'step', 'dieWhen', 'jumpWhen'];
/** As in native/format/text.hpp, any character outside ASCII is a letter. */
const reference =
  /(?<![\w$.\x80-\uffff])(params|images|paths|other\s*\.\s*is)\s*(?:\.\s*([\w$\x80-\uffff]+)|\[\s*(?:"([^"]*)"|'([^']*)')\s*\])/g;

export function renamed(type: CheckedType, rename: Renamer): CheckedType {
  const inFormula = (text: string) =>
    text.replace(reference, (whole, head: string, ...spellings: (string | undefined)[]) => {
      // A variable hides the section of its name.
      if (Object.hasOwn(type.variables, head)) return whole;
      const name = spellings.find((spelling) => spelling !== undefined)!;
      const next = rename(head.startsWith('other') ? 'particles' : (head as Section), name);
      return next === name ? whole : head + (next.includes('"') ? `['${next}']` : `["${next}"]`);
    });

  function copy(part: unknown, field: string, holder: Record<string, unknown>): unknown {
    if (Array.isArray(part)) return part.map((item) => copy(item, field, holder));
    if (isRecord(part))
      return Object.fromEntries(Object.entries(part).map(([key, value]) => [key, copy(value, key, part)]));
    // A name with a control character stands for a colour of the page, and is the same throughout.
    if (typeof part !== 'string' || (part.startsWith('\n') && field === 'param')) return part;
    if (formulaFields.includes(field)) return inFormula(part);
    // A sprite's `path` is its outline.
    const section = field === 'path' && holder.type === 'path' ? 'paths' : sectionsByField[field];
    return section ? rename(section, part) : part;
  }
  return copy(type, '', {}) as CheckedType;
}
