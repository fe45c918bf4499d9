// Where variables, parameters, images and paths are used, so that a new name reaches every use and none is left dangling.
import type { Effect } from 'sparkfield';
import { isFormulaAt, type Section, withEntriesRenamed } from './formulas.js';
import { withNameReplaced, withNeighborVariableRenamed } from './formulas.js';
import { renameInclude } from './includes.js';
import { mapTexts, own, renameKey, same, updateAt, type Fields, type Path } from './json.js';
import { effectAt, pathTo, splitPath } from './nesting.js';
import { inOwner } from './owner.js';
import { names as builtInNames } from './terms.js';

/** Gives a text of the whole effect with one name changed to `to`. A text that does not use it stays as it is. */
type Renamer = (text: string, path: Path, to: string) => string;

/** Likewise for a reference to an entry. Seen from outside, its name follows those of its includes and a dot. */
type EntryRenamer = (section: Section, reference: string, prefix: string, to: string) => string;

/** The section of which the text at this place names an entry. */
function sectionNamedAt(path: Path): Section | undefined {
  const key = path.at(-1);
  if (path[0] === 'includes') return path.length === 5 && key === 'param' ? 'params' : undefined;
  if (path[0] !== 'particles') return undefined;
  // A sprite's `path` is its outline.
  if (key === 'path') return path.at(-2) === 'shape' || path.at(-3) === 'colliders' ? 'paths' : undefined;
  return key === 'param' ? 'params' : key === 'normalMap' ? 'images' : undefined;
}

const prefixOf = (names: readonly string[]) => names.map((name) => `${name}.`).join('');

/** An entry of the effect at `home` is seen there, and in the effects that include it. */
const ofEntry =
  (root: Effect, home: readonly string[], rename: EntryRenamer): Renamer =>
  (text, path, to) => {
    const { names, rest } = splitPath(path);
    if (!same(names, home.slice(0, names.length))) return text;
    const prefix = prefixOf(home.slice(names.length));
    const named = sectionNamedAt(rest);
    if (named) return rename(named, text, prefix, to);
    if (!isFormulaAt(rest)) return text;
    const { variables } = effectAt(root, names)!.particles[rest[1]!]!;
    return withEntriesRenamed(text, (section, name) =>
      own(variables, section) === undefined ? rename(section, name, prefix, to) : name,
    );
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
  (root: Effect, home: readonly string[], type: string, name: string): Renamer =>
  (text, path, to) => {
    const { names, rest } = splitPath(path);
    const isOfStrip = rest[2] === 'look' && (rest[3] === 'trail' || rest[3] === 'ribbon');
    if (!same(names, home) || !isFormulaAt(rest) || isOfStrip) return text;
    const followed = readsOnly(effectAt(root, home)!, String(rest[1]), type, name)
      ? withNeighborVariableRenamed(text, name, to)
      : text;
    return rest[1] === type ? withNameReplaced(followed, name, to) : followed;
  };

const renamed = (root: Effect, rename: Renamer, to: string) =>
  mapTexts(root, [], (text, path) => rename(text, path, to));

/** The fields that use a name. */
function usersOf(root: Effect, rename: Renamer): Path[] {
  const users: Path[] = [];
  mapTexts(root, [], (text, path) => {
    // No name is empty, so the text changes just if it uses this one.
    if (rename(text, path, '') !== text) users.push(path);
    return text;
  });
  return users;
}

function inWords(users: readonly Path[]): string {
  const places = users.map((path) => {
    const { names, rest } = splitPath(path);
    const keys = rest.slice(1, ['formula', 'param'].includes(String(rest.at(-1))) ? -1 : undefined);
    const steps = keys.map((key, i) => (typeof key === 'number' ? `[${key}]` : i ? `.${key}` : key));
    return prefixOf(names) + steps.join('');
  });
  const all = [...new Set(places)];
  return new Intl.ListFormat('en').format(
    all.length > 4 ? [...all.slice(0, 3), `${all.length - 3} more`] : all,
  );
}

const stillUsed = (name: string, users: readonly Path[]) =>
  users.length ? `"${name}" cannot be deleted while it is used by ${inWords(users)}.` : '';

/** The values that the includes around `home` give to a parameter, which are known by their keys. */
function givenTo(root: Effect, home: readonly string[], rename: EntryRenamer, to: string) {
  return home.flatMap((include, depth) => {
    const names = home.slice(0, depth);
    return Object.keys(effectAt(root, names)!.includes![include]!.params ?? {})
      .map((key) => ({
        path: [...pathTo(names), 'includes', include, 'params'],
        key,
        next: rename('params', key, prefixOf(home.slice(depth + 1)), to),
      }))
      .filter(({ key, next }) => key !== next);
  });
}

/** Named entries that other parts of an effect refer to. A reason is empty if there is none. */
export interface Scope {
  rename(root: Effect, from: string, to: string): Effect;
  whyNotNamed(root: Effect, to: string): string;
  whyNotDeleted(root: Effect, name: string): string;
}

function entriesOf(home: readonly string[], section: Section | 'includes'): Scope {
  const renamerOf =
    (name: string): EntryRenamer =>
    (within, reference, prefix, to) => {
      if (section !== 'includes')
        return within === section && reference === prefix + name ? prefix + to : reference;
      const isOfIt = reference.startsWith(`${prefix}${name}.`);
      return isOfIt ? prefix + to + reference.slice(prefix.length + name.length) : reference;
    };
  return {
    rename(root, from, to) {
      const followed = givenTo(root, home, renamerOf(from), to).reduce(
        (effect, { path, key, next }) => updateAt(effect, path, (given) => renameKey(given, key, next)),
        renamed(root, ofEntry(root, home, renamerOf(from)), to),
      );
      return section === 'includes'
        ? inOwner(pathTo(home), (owner) => renameInclude(owner, from, to))(followed)
        : updateAt(followed, [...pathTo(home), section], (entries) => renameKey(entries, from, to));
    },
    whyNotNamed: (_, to) =>
      to.includes('"') && to.includes("'") ? 'A formula cannot spell a name with both kinds of quote.' : '',
    whyNotDeleted: (root, name) =>
      stillUsed(name, [
        ...usersOf(root, ofEntry(root, home, renamerOf(name))),
        ...givenTo(root, home, renamerOf(name), '').map(({ path, key }) => [...path, key]),
      ]),
  };
}

const BUILT_IN = [...Object.keys(builtInNames), 'params', 'images', 'paths', 'other', 'PI', 'true', 'false'];

function variablesOf(path: Path, home: readonly string[], type: string): Scope {
  const usersOfName = (root: Effect, name: string) => usersOf(root, ofVariable(root, home, type, name));
  return {
    rename: (root, from, to) =>
      updateAt(renamed(root, ofVariable(root, home, type, from), to), path, (variables: Fields) =>
        renameKey(variables, from, to),
      ),
    whyNotNamed(root, to) {
      if (!/^[a-z_]\w*$/i.test(to))
        return "A variable's name has letters, digits and _, with no digit first.";
      const users = BUILT_IN.includes(to) ? inWords(usersOfName(root, to)) : '';
      return users && `That name would hide the built-in "${to}" from ${users}.`;
    },
    whyNotDeleted(root, name) {
      const isItsOwn = (user: Path) => same(user.slice(0, path.length + 1), [...path, name]);
      return stillUsed(
        name,
        usersOfName(root, name).filter((user) => !isItsOwn(user)),
      );
    },
  };
}

/** That of the entries at `path`, if anything can refer to them. */
export function scopeAt(path: Path): Scope | undefined {
  const { names, rest } = splitPath(path);
  const [first, type, key] = rest;
  if (first === 'params' || first === 'images' || first === 'paths' || first === 'includes')
    return entriesOf(names, first);
  return key === 'variables' ? variablesOf(path, names, String(type)) : undefined;
}
