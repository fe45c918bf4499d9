// Where variables, parameters and images are used, so that a new name reaches every use and none is left dangling.
import type { Effect } from 'sparkfield';
import { withType, type ParticleType } from './edits.js';
import {
  isFormulaAt,
  type Section,
  withEntryRenamed,
  withNameReplaced,
  withNeighborVariableRenamed,
} from './formulas.js';
import { mapTexts, own, renameKey, type Path } from './json.js';
import { names } from './terms.js';

/** Gives a text of the effect with one name changed to `to`. A text that does not use it stays as it is. */
type Renamer = (text: string, path: Path, to: string) => string;

const ofEntry =
  ({ particles }: Effect, section: Section, name: string): Renamer =>
  (text, path, to) => {
    if (path.at(-1) === (section === 'params' ? 'param' : 'normalMap')) return text === name ? to : text;
    const isHidden = section === 'params' && own(particles[path[1]!]!.variables, section) !== undefined;
    return isFormulaAt(path) && !isHidden ? withEntryRenamed(text, section, name, to) : text;
  };

/** Whether `other.name`, in the formulas of `reader`, means a variable of `type` and of no other. */
function readsOnly({ particles }: Effect, reader: string, type: string, name: string): boolean {
  const listed = particles[reader]!.neighbors?.of;
  const seen = listed?.length ? listed : [reader];
  return (
    seen.includes(type) &&
    seen.every((each) => each === type || own(own(particles, each)?.variables, name) === undefined)
  );
}

/** The formulas of a trail or a ribbon see no variables. */
const ofVariable =
  (effect: Effect, type: string, name: string): Renamer =>
  (text, path, to) => {
    const isOfStrip = path[2] === 'look' && (path[3] === 'trail' || path[3] === 'ribbon');
    if (!isFormulaAt(path) || isOfStrip) return text;
    const followed = readsOnly(effect, String(path[1]), type, name)
      ? withNeighborVariableRenamed(text, name, to)
      : text;
    return path[1] === type ? withNameReplaced(followed, name, to) : followed;
  };

const renamed = (effect: Effect, rename: Renamer, to: string): Effect => ({
  ...effect,
  particles: mapTexts(effect.particles, ['particles'], (text, path) => rename(text, path, to)),
});

/** The fields that use a name, in words, or nothing. */
function usersOf(effect: Effect, rename: Renamer, except?: (path: Path) => boolean): string {
  const places = new Set<string>();
  mapTexts(effect.particles, ['particles'], (text, path) => {
    // No name is empty, so the text changes just if it uses this one.
    if (rename(text, path, '') !== text && !except?.(path)) {
      const keys = ['formula', 'param'].includes(String(path.at(-1))) ? path.slice(1, -1) : path.slice(1);
      places.add(
        keys.reduce<string>(
          (at, key) => (typeof key === 'number' ? `${at}[${key}]` : at ? `${at}.${key}` : key),
          '',
        ),
      );
    }
    return text;
  });
  const all = [...places];
  const listed = all.length > 4 ? [...all.slice(0, 3), `${all.length - 3} more`] : all;
  return new Intl.ListFormat('en').format(listed);
}

const stillUsed = (name: string, users: string) =>
  users && `"${name}" cannot be deleted while it is used by ${users}.`;

/** Named entries that other parts of an effect refer to. A reason is empty if there is none. */
export interface Scope {
  rename(effect: Effect, from: string, to: string): Effect;
  whyNotNamed(effect: Effect, to: string): string;
  whyNotDeleted(effect: Effect, name: string): string;
}

const entriesOf = (section: Section): Scope => ({
  rename: (effect, from, to) => ({
    ...renamed(effect, ofEntry(effect, section, from), to),
    [section]: renameKey<unknown>(effect[section] ?? {}, from, to),
  }),
  whyNotNamed: (_, to) =>
    to.includes('"') && to.includes("'") ? 'A formula cannot spell a name with both kinds of quote.' : '',
  whyNotDeleted: (effect, name) => stillUsed(name, usersOf(effect, ofEntry(effect, section, name))),
});

const BUILT_IN = [...Object.keys(names), 'params', 'PI', 'true', 'false'];

const variablesOf = (type: string): Scope => ({
  rename(effect, from, to) {
    const followed = renamed(effect, ofVariable(effect, type, from), to);
    const owner: ParticleType = followed.particles[type]!;
    return withType(followed, type, { ...owner, variables: renameKey(owner.variables ?? {}, from, to) });
  },
  whyNotNamed(effect, to) {
    if (!/^[a-z_]\w*$/i.test(to)) return "A variable's name has letters, digits and _, with no digit first.";
    const users = BUILT_IN.includes(to) ? usersOf(effect, ofVariable(effect, type, to)) : '';
    return users && `That name would hide the built-in "${to}" from ${users}.`;
  },
  whyNotDeleted(effect, name) {
    const isItsOwn = (path: Path) => path[2] === 'variables' && path[3] === name;
    return stillUsed(name, usersOf(effect, ofVariable(effect, type, name), isItsOwn));
  },
});

/** That of the entries at `path`, if anything can refer to them. */
export function scopeAt([first, type, key]: Path): Scope | undefined {
  if (first === 'params' || first === 'images') return entriesOf(first);
  return key === 'variables' ? variablesOf(String(type)) : undefined;
}
