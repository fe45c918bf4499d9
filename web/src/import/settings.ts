// Reads a file's settings, and keeps account of which were read, so that none is dropped in silence.
import { describeValue } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import { isRecord, pathTo } from '../effect/problems.js';
import { Allowance } from './allowance.js';
import type { ImportWarning } from './types.js';
import { type Range, ordered } from './values.js';

/** A value in the file. With `standsFor`, it is short for an object that holds it under that key. */
interface Place {
  value: unknown;
  path: string;
  standsFor?: string;
}

const isOff = (value: unknown) => value === false || value === 'false';

function isIdle(value: unknown): boolean {
  if (typeof value !== 'object') return isOff(value) || value === '';
  return !value || isOff((value as Record<string, unknown>).enable) || Object.values(value).every(isIdle);
}

/** Which settings of a file have been read, and the warnings so far. */
export class ReadLog {
  readonly root: Settings;
  /** Paths that were looked into, and paths that are dealt with, with all that is under them. */
  readonly opened = new Set(['']);
  readonly settled = new Set<string>();
  /** A part of a file may be read once for each that refers to it, so only this bounds the time. */
  readonly reads = new Allowance(4_000_000, 'look-ups of its settings');
  /** The paths of settings that the file's engine never reads. They count as absent. */
  unheeded: RegExp | undefined;
  readonly #warnings = new Map<string, ImportWarning>();
  readonly #spellings = new WeakMap<object, Map<string, string>>();

  constructor(
    private readonly data: unknown,
    private readonly ignoresCase: boolean,
  ) {
    this.root = new Settings(this, [{ value: data, path: '' }], '');
  }

  /** How an object spells a name, if it has it. */
  keyIn(fields: object, name: string): string | undefined {
    if (Object.hasOwn(fields, name)) return name;
    if (!this.ignoresCase) return undefined;
    if (!this.#spellings.has(fields))
      this.#spellings.set(fields, new Map(Object.keys(fields).map((key) => [key.toLowerCase(), key])));
    return this.#spellings.get(fields)!.get(name.toLowerCase());
  }

  warn(warning: ImportWarning): void {
    this.#warnings.set(`${warning.path} ${warning.message}`, warning);
  }

  /** Gives the warnings, with one for each setting that is switched on and that nothing has read. */
  close(): ImportWarning[] {
    const sweep = (value: unknown, path: string): void => {
      if (this.settled.has(path) || this.unheeded?.test(path) || isIdle(value)) return;
      if (!this.opened.has(path) || typeof value !== 'object') {
        return this.warn({ path, message: 'This setting is not carried over.' });
      }
      const entries = Array.isArray(value) ? value.entries() : Object.entries(value!);
      for (const [key, inner] of entries) sweep(inner, pathTo(path, key));
    };
    for (const [key, value] of Object.entries(this.data!)) sweep(value, pathTo('', key));
    return [...this.#warnings.values()];
  }
}

/**
 * One setting, or a group of them. It may be written in several places, of which the first overrides the
 * rest. Each reader gives its fallback where the setting is absent, and warns too where it is unreadable.
 */
export class Settings {
  readonly path: string;

  constructor(
    private readonly log: ReadLog,
    private readonly places: Place[],
    pathIfAbsent: string,
  ) {
    this.path = places[0]?.path ?? pathIfAbsent;
  }

  /** A look at the value, which does not count as reading it. */
  get raw(): unknown {
    return this.places[0]?.value;
  }

  get given(): boolean {
    return this.places.length > 0;
  }

  get keys(): string[] {
    const keys = this.places.flatMap(({ value }) => (isRecord(value) ? Object.keys(value) : []));
    this.log.reads.take(keys.length);
    return [...new Set(keys)];
  }

  /** The setting inside this one that goes by any of these names. */
  at(...names: [string, ...string[]]): Settings {
    const { log } = this;
    log.reads.take(1 + this.places.length);
    const found = this.places.flatMap(({ value, path, standsFor }): Place[] => {
      if (standsFor) return names.includes(standsFor) ? [{ value, path }] : [];
      if (!isRecord(value)) return [];
      log.opened.add(path);
      return names
        .flatMap((name) => log.keyIn(value, name) ?? [])
        .map((key) => ({ value: value[key], path: pathTo(path, key) }))
        .filter((place) => place.value !== null && !log.unheeded?.test(place.path));
    });
    return new Settings(log, found, pathTo(this.path, names[0]));
  }

  /** These settings, with `base` for whatever they leave out. */
  over(base: Settings): Settings {
    return new Settings(this.log, [...this.places, ...base.places], base.path);
  }

  /** Settings that this one stands for, as a preset's name does. Their warnings bear its path. */
  standingFor(value: object): Settings {
    this.ignore();
    return new Settings(this.log, [{ value, path: this.path }], this.path);
  }

  /** Has the whole file read as by an engine that knows none of the settings whose paths match. */
  disregard(paths: RegExp): void {
    this.log.unheeded = paths;
  }

  /** Reads `"red"` as `{ [key]: "red" }`, and likewise any value that is not an object or that `isShort`. */
  shortFor(key: string, isShort?: (value: Record<string, unknown>) => boolean): Settings {
    const places = this.places.map((place) =>
      isRecord(place.value) && !isShort?.(place.value) ? place : { ...place, standsFor: key },
    );
    return new Settings(this.log, places, this.path);
  }

  /** The entries of a list. A lone value is a list of one. */
  items(): Settings[] {
    const [first, ...overridden] = this.places;
    if (!Array.isArray(first?.value)) return first ? [this] : [];
    for (const { path } of overridden) this.log.settled.add(path);
    this.log.opened.add(first.path);
    this.log.reads.take(first.value.length);
    return first.value.map((value: unknown, i) => {
      const path = pathTo(first.path, i);
      return new Settings(this.log, value === null ? [] : [{ value, path }], path);
    });
  }

  /** Marks the settings of these names, or else this whole one, as having no effect on the picture. */
  ignore(...names: string[]): void {
    for (const name of names) this.at(name).ignore();
    if (!names.length) for (const { path } of this.places) this.log.settled.add(path);
  }

  warn(message: string, picture?: string): void {
    this.log.warn({ path: this.path, message, ...(picture !== undefined && { picture }) });
    this.ignore();
  }

  /** Whether this group is switched on by its `enable`. One that is off is dealt with. */
  enabled(fallback = false): boolean {
    const isOn = this.at('enable').flag(fallback);
    if (!isOn && isRecord(this.raw)) this.ignore();
    return isOn;
  }

  /** Takes what `parse` makes of the value. */
  read<T, F>(what: string, fallback: F, parse: (value: unknown) => T | undefined): T | F {
    const result = this.given ? parse(this.raw) : undefined;
    if (this.given && result === undefined) {
      this.warn(`Expected ${what}, got ${describeValue(this.raw)}, so it is left out.`);
    }
    this.ignore();
    return result ?? fallback;
  }

  number(fallback = 0, min = -MAGNITUDE, max = MAGNITUDE): number {
    return this.read('a number', fallback, (value) => {
      const number =
        typeof value === 'number' || (typeof value === 'string' && value.trim()) ? Number(value) : NaN;
      if (Number.isNaN(number)) return undefined;
      const held = Math.min(max, Math.max(min, number));
      if (held !== number) this.warn(`${number} is out of bounds, so it is taken as ${held}.`);
      return held;
    });
  }

  /** A list of numbers, however long. */
  numbers(fallback: readonly number[] = [], most = MAGNITUDE): readonly number[] {
    return this.read('a list of numbers', fallback, (value) => {
      if (!Array.isArray(value) || value.length < fallback.length) return undefined;
      this.log.reads.take(value.length);
      const numbers = value.map((item) => (typeof item === 'object' ? NaN : Number(item)));
      return numbers.every((number) => Math.abs(number) <= most) ? numbers : undefined;
    });
  }

  /** A number, or `{ min, max }`. */
  range(fallback = 0, min?: number, max?: number): Range {
    if (!isRecord(this.raw)) return ordered(this.number(fallback, min, max));
    const range = ordered(
      this.at('min').number(fallback, min, max),
      this.at('max').number(fallback, min, max),
    );
    for (const { path } of this.places.slice(1)) this.log.settled.add(path);
    return range;
  }

  flag(fallback = false): boolean {
    return this.read('true or false', fallback, (value) => {
      const word = typeof value === 'object' ? '' : `${value as string}`.slice(0, 6).toLowerCase();
      return /^(true|1|yes)$/.test(word) || (/^(false|0|no)$/.test(word) ? false : undefined);
    });
  }

  text(fallback = ''): string {
    return this.read('text', fallback, (value) =>
      typeof value === 'string' || typeof value === 'number' ? String(value) : undefined,
    );
  }

  choice<const T extends string>(options: readonly T[], fallback: T): T {
    return this.read(`one of ${options.join(', ')}`, fallback, (value) =>
      options.find((word) => word === value),
    );
  }

  /** What a table holds under this setting's word. */
  lookUp<T>(table: Record<string, T>): T | undefined {
    const word = this.text();
    return Object.hasOwn(table, word) ? table[word] : undefined;
  }
}
