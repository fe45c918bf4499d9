// Effects within effects. The engine gets one flat effect, in which the names of each included one follow that
// of its inclusion and a dot, and its start type has the name of the inclusion itself.
import type { CheckedEffect, CheckedType } from './checked.js';
import type { FormOf } from './form.js';
import { FormChecker } from './form-checker.js';
import { format } from './format.js';
import { effectError, isRecord, type Keys, quote, suggest } from './problems.js';
import { type Renamer, renamed } from './renaming.js';

interface Inclusion<Included> {
  effect: Included | string;
  params?: Record<string, unknown>;
  scale?: number;
  life?: unknown;
}

export interface Nested extends CheckedEffect {
  includes?: Record<string, Inclusion<Nested>>;
}

interface WithParams {
  params?: Record<string, unknown>;
  includes?: Record<string, Inclusion<WithParams>>;
}

const aliasOf = (given: unknown) => (isRecord(given) ? (given.param as string | undefined) : undefined);

const withPrefix = <T>(prefix: string, named: Record<string, T>) =>
  Object.fromEntries(Object.entries(named).map(([name, value]) => [prefix + name, value]));

/** Every parameter that a play of it can be given. It takes an effect as it is written, or checked. */
export function allParams({ params = {}, includes = {} }: WithParams): Record<string, unknown> {
  const inner = Object.entries(includes).flatMap(([name, { effect, params: given }]) =>
    Object.entries(withPrefix(`${name}.`, { ...allParams(effect as WithParams), ...given })),
  );
  return { ...params, ...Object.fromEntries(inner.filter(([, value]) => !aliasOf(value))) };
}

function kindOf(param: unknown): string {
  if (!isRecord(param))
    return !Array.isArray(param) ? 'a number' : param.length === 3 ? 'a vector' : 'a colour';
  if ('default' in param) return kindOf(param.default);
  if ('numbers' in param) return 'a list of numbers';
  return 'sprites' in param ? 'a list of sprites' : 'a colour';
}

function checkGiven(given: object, inner: CheckedEffect, outer: CheckedEffect, keys: Keys): void {
  for (const [name, value] of Object.entries(given)) {
    const find = (wanted: string, { params }: CheckedEffect, whose: string) => {
      if (Object.hasOwn(params, wanted)) return params[wanted];
      const problem = `${whose} has no parameter ${quote(wanted)}${suggest(wanted, Object.keys(params))}`;
      throw effectError([...keys, name], problem);
    };
    const alias = aliasOf(value);
    const wanted = kindOf(find(name, inner, 'the included effect'));
    const found = kindOf(alias ? find(alias, outer, 'this effect') : value);
    if (found !== wanted) throw effectError([...keys, name], `expected ${wanted}, got ${found}`);
  }
}

function checkNoPopulation({ particles, start }: CheckedEffect, what: string, keys: Keys): void {
  const place = particles[start]!.emit.findIndex((emitter) => 'keep' in emitter);
  if (place < 0) return;
  throw effectError(
    [...keys, 'particles', start, 'emit', place, 'keep'],
    `${what} cannot keep a population; use a "rate"`,
  );
}

const emits = ({ emit }: CheckedType, name: string) => emit.some(({ particle }) => particle === name);

interface Placing {
  /** For its start type. */
  readonly name: string;
  readonly rename: Renamer;
  /** The first that is free. */
  readonly number: number;
  readonly isCarried: boolean;
  readonly scale?: number;
  readonly life?: unknown;
}

/** The types of a flat effect, as a part of another. */
function asPart({ particles, start }: CheckedEffect, placing: Placing): Record<string, CheckedType> {
  const { number, isCarried, scale = 1, life } = placing;
  const rename: Renamer = (section, name) =>
    section === 'particles' && name === start ? placing.name : placing.rename(section, name);
  // A start particle goes with its play, but others of its type do not.
  const isLone = !Object.values(particles).some((type) => emits(type, start));
  const types = Object.entries(particles).map(([name, own]): [string, CheckedType] => [
    rename('particles', name),
    {
      ...renamed(own, rename),
      ...(name === start && isLone && { space: 'local' }),
      ...(name === start && life !== undefined && { life }),
      partNumber: number + (own.partNumber ?? 0),
      partIsCarried: isCarried && (own.partIsCarried ?? true),
      partScale: scale * (own.partScale ?? 1),
    },
  ]);
  return Object.fromEntries(types);
}

function checkSize(flat: CheckedEffect, keys: Keys): CheckedEffect {
  for (const section of ['particles', 'params', 'images', 'paths'] as const) {
    const { max } = (format.Effect as FormOf<'object'>).fields[section] as FormOf<'map'>;
    const count = Object.keys(flat[section]).length;
    if (count > max)
      throw effectError(
        [...keys, 'includes'],
        `with these it has ${count} entries of "${section}", and may have ${max}`,
        'limit-exceeded',
      );
  }
  return flat;
}

/** `keys` lead to the effect. */
export function flatten(nested: Nested, keys: Keys = []): CheckedEffect {
  const { includes = {}, ...own } = nested;
  if (!Object.keys(includes).length) return own;
  const flat: CheckedEffect = {
    ...own,
    params: {},
    images: { ...own.images },
    paths: { ...own.paths },
    particles: {},
  };
  for (const [name, { effect, params: given = {}, ...options }] of Object.entries(includes)) {
    const at = [...keys, 'includes', name];
    if (typeof effect === 'string')
      throw effectError(
        [...at, 'effect'],
        `an effect by name needs a library: parseEffect(text, { library: { ${quote(effect)}: effect } })`,
      );
    const taken = [own.particles, own.params, own.images, own.paths]
      .flatMap(Object.keys)
      .find((other) => other.startsWith(`${name}.`));
    if (taken || Object.hasOwn(own.particles, name))
      throw effectError(at, `its names clash with ${quote(taken ?? name)}`);
    const inner = flatten(effect, [...at, 'effect']);
    checkGiven(given, inner, own, [...at, 'params']);
    checkNoPopulation(inner, 'an included effect', [...at, 'effect']);

    const parts = asPart(inner, {
      ...options,
      name,
      rename: (section, old) => (section === 'params' && aliasOf(given[old])) || `${name}.${old}`,
      number: 1 + Math.max(0, ...Object.values(flat.particles).map((type) => type.partNumber!)),
      isCarried: Object.entries(own.particles).every(
        ([emitter, type]) => emitter === own.start || type.space === 'local' || !emits(type, name),
      ),
    });
    Object.assign(flat.particles, parts);
    Object.assign(flat.images, withPrefix(`${name}.`, inner.images));
    Object.assign(flat.paths, withPrefix(`${name}.`, inner.paths));
  }
  const params = allParams(nested) as CheckedEffect['params'];
  return checkSize({ ...flat, params, particles: { ...flat.particles, ...own.particles } }, keys);
}

/** An effect that waits, and plays this one at each `emit`. All its names stay. */
export function pooledOf(effect: CheckedEffect): CheckedEffect {
  checkNoPopulation(effect, 'a pooled effect', []);
  const name = effect.start;
  const parts = asPart(effect, { name, rename: (_, same) => same, number: 1, isCarried: true });
  const pool = new FormChecker({ particles: parts }).check(format.ParticleType!, {
    emit: [{ particle: name, rate: 0 }],
  });
  return { ...effect, particles: { ...parts, '(pool)': pool as CheckedType }, start: '(pool)' };
}
