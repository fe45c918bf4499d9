// Changes that touch several parts of an effect at once, so that every name still leads somewhere.
import type { Effect } from 'sparkfield';
import { isFormulaAt, withTypeRenamed } from './formulas.js';
import { isRecord, mapTexts, mapValues, own, renameKey, same, withField, type Fields } from './json.js';

export type ParticleType = Effect['particles'][string];
export type Emitter = NonNullable<ParticleType['emit']>[number];

export const spark: ParticleType = {
  life: [1, 2],
  look: {
    size: 0.3,
    color: {
      overLife: [
        [0, '#ffd27a'],
        [1, '#ff5c39'],
      ],
    },
    opacity: {
      overLife: [
        [0, 1],
        [1, 0],
      ],
    },
    blend: 'add',
  },
};

export const blank: Effect = {
  version: 1,
  name: 'Untitled',
  start: 'source',
  view: { size: [10, 10, 10] },
  particles: { source: { emit: [{ particle: 'spark', rate: 200, speed: [1, 3] }] }, spark },
};

/** Stands in for an effect that is opened and cannot play, or the one before would pass for it. */
export const nothing: Effect = { version: 1, start: 'none', particles: { none: { life: 0.001 } } };

export const withType = (effect: Effect, name: string, type: ParticleType | undefined): Effect => ({
  ...effect,
  particles: withField(effect.particles, name, type),
});

/** Types and includes share their names, since an emitter can have either. */
export const emittedNames = ({ particles, includes }: Effect) => ({ ...particles, ...includes });

/** Replaces each emitter of the type `name` by any number of others. */
export function replaceEmitters(effect: Effect, name: string, by: (emitter: Emitter) => Emitter[]): Effect {
  const particles = mapValues(effect.particles, (type) => {
    const emit = type.emit?.flatMap((emitter) => (emitter.particle === name ? by(emitter) : [emitter]));
    return withField(type, 'emit', emit?.length ? emit : undefined);
  });
  return { ...effect, particles };
}

/** Replaces the type `name` by any number of others, wherever it is listed as a neighbour. */
function replaceNeighbors(effect: Effect, name: string, by: string[]): Effect {
  const replaced = <T extends object>(owner: T, key: string): T => {
    const listed = (owner as Record<string, string[] | undefined>)[key];
    const next = listed?.flatMap((each) => (each === name ? by : each));
    return listed?.includes(name) ? withField(owner, key, next?.length ? next : undefined) : owner;
  };
  const particles = mapValues(effect.particles, (type) => ({
    ...type,
    ...(type.neighbors && { neighbors: replaced(type.neighbors, 'of') }),
    ...(type.forces && { forces: type.forces.map((force) => replaced(replaced(force, 'flee'), 'chase')) }),
  }));
  const follow = (text: string) => (by.includes(name) ? text : withTypeRenamed(text, name, by[0]));
  return {
    ...effect,
    particles: mapTexts(particles, ['particles'], (text, path) => (isFormulaAt(path) ? follow(text) : text)),
  };
}

/** Adds a visible type that `parent` emits: when it dies, if it does, or else steadily. */
export function addType(effect: Effect, parent: string, name: string): Effect {
  const type = effect.particles[parent]!;
  const emitter: Emitter = type.life
    ? { particle: name, on: 'death', count: 8, speed: [0.5, 1.5] }
    : { particle: name, rate: 50, speed: [1, 3] };
  return withType(withType(effect, parent, { ...type, emit: [...(type.emit ?? []), emitter] }), name, spark);
}

/** The copy is emitted wherever the original is. */
export function copyType(effect: Effect, name: string, copy: string): Effect {
  const emitted = replaceEmitters(replaceNeighbors(effect, name, [name, copy]), name, (emitter) => [
    emitter,
    { ...emitter, particle: copy },
  ]);
  return withType(emitted, copy, emitted.particles[name]);
}

export function renameType(effect: Effect, from: string, to: string): Effect {
  const { particles } = replaceEmitters(replaceNeighbors(effect, from, [to]), from, (emitter) => [
    { ...emitter, particle: to },
  ]);
  return {
    ...effect,
    start: effect.start === from ? to : effect.start,
    particles: renameKey(particles, from, to),
  };
}

export function deleteType(effect: Effect, name: string): Effect {
  const rest = withType(
    replaceEmitters(replaceNeighbors(effect, name, []), name, () => []),
    name,
    undefined,
  );
  return { ...rest, start: rest.start === name ? Object.keys(rest.particles)[0]! : rest.start };
}

/** The types that a play can come to have. */
function typesInUse({ particles, start }: Effect): Set<string> {
  const used = new Set([start]);
  for (const name of used) for (const { particle } of own(particles, name)?.emit ?? []) used.add(particle);
  return used;
}

/** The type that there is most to see of: the last that is drawn. An empty list of sprites draws nothing. */
export function foremostType({ particles, params }: Effect): string | undefined {
  return Object.keys(particles).findLast((name) => {
    const { look } = particles[name]!;
    const sprite: unknown = look?.sprite;
    if (!isRecord(sprite) || !sprite.param || sprite.otherwise) return look;
    return !same((own(params, String(sprite.param)) as Fields | undefined)?.sprites, []);
  });
}

/** Says what else goes with a type. */
export function describeDeletion(effect: Effect, name: string): string {
  const after = deleteType(effect, name);
  const [wasUsed, isUsed] = [typesInUse(effect), typesInUse(after)];
  const others = Object.keys(after.particles);
  const parents = others.flatMap((other) =>
    (effect.particles[other]!.emit ?? []).filter(({ particle }) => particle === name).map(() => other),
  );
  const orphans = Object.keys(emittedNames(after)).filter(
    (other) => wasUsed.has(other) && !isUsed.has(other),
  );
  const listed = (names: string[]) =>
    new Intl.ListFormat('en').format([...new Set(names)].map((name) => `"${name}"`));
  const emitters = parents.length === 1 ? 'its emitter' : `its ${parents.length} emitters`;
  return [
    `Deleted "${name}"${parents.length ? `, and ${emitters} in ${listed(parents)}` : ''}.`,
    effect.start === name && `The effect now starts with "${after.start}".`,
    orphans.length > 0 && `Nothing emits ${listed(orphans)} now.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Moves a type one place in the order of drawing. */
export function moveType(effect: Effect, name: string, way: -1 | 1): Effect {
  const entries = Object.entries(effect.particles);
  const at = entries.findIndex(([key]) => key === name);
  entries.splice(at + way, 0, ...entries.splice(at, 1));
  return { ...effect, particles: Object.fromEntries(entries) };
}
