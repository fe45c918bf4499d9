// A part of an effect as plain numbers to draw, each with the way to change it.
import type { Effect } from 'sparkfield';
import { clamp, fits, formsOf, resolve, type Schema } from '../controls/schema.js';
import { isRecord, own, setAt, type Fields, type Path } from '../model/json.js';
import { effectAt, pathTo, splitPath } from '../model/nesting.js';
import { vectorOf, type Vector } from './vectors.js';

export type Change = (root: Effect) => Effect;

export interface Value<T> {
  /** NaN where only the engine knows, as for a formula. */
  value: T;
  /** What varies by particle or with age has no one number to change. */
  set?: (value: T) => Change;
}

/** Where a parameter of the effect at `names` gets its value. The outermost include that gives one counts. */
function sourceOf(root: Effect, names: readonly string[], name: string): { path: Path; value: unknown } {
  for (const [depth, include] of names.entries()) {
    const [outer, key] = [names.slice(0, depth), [...names.slice(depth + 1), name].join('.')];
    const value = own(effectAt(root, outer)!.includes![include]!.params, key);
    if (isRecord(value) && 'param' in value) return sourceOf(root, outer, String(value.param));
    if (value !== undefined) return { path: [...pathTo(outer), 'includes', include, 'params', key], value };
  }
  const [path, value] = [[...pathTo(names), 'params', name], own(effectAt(root, names)!.params, name)];
  return isRecord(value) && 'default' in value
    ? { path: [...path, 'default'], value: value.default }
    : { path, value };
}

/** A shape, a collider, a force or the like. */
export class Part {
  readonly #form: Schema | undefined;

  constructor(
    readonly root: Effect,
    readonly path: Path,
    definition: string,
    readonly fields: Fields,
  ) {
    const forms = formsOf(resolve({ $ref: definition }));
    this.#form = forms.length > 1 ? forms.find((form) => fits(form, fields)) : forms[0];
  }

  /** As it is written, or its default. */
  get(key: string): unknown {
    return own(this.fields, key) ?? this.#form?.properties?.[key]?.default;
  }

  /** One that varies is taken at its largest. */
  number(key: string): Value<number> {
    const written = this.get(key) ?? 0;
    const value = this.#spanOf(written)[1];
    const held = (x: number) => clamp(x, this.#plainFormOf(key));
    if (typeof written === 'number') return { value, set: (x) => this.#write(key, held(x)) };
    const { param, times = 1 } = isRecord(written) ? written : ({} as Fields);
    if (typeof param !== 'string' || typeof times !== 'number' || !times) return { value };
    const { path } = this.#sourceOf(param);
    return { value, set: (x) => (root) => setAt(root, path, Number((held(x) / times).toPrecision(6))) };
  }

  /** One that varies is taken at its middle. */
  vector(key: string): Value<Vector> {
    const written = this.get(key);
    const source =
      isRecord(written) && typeof written.param === 'string' ? this.#sourceOf(written.param) : undefined;
    const entries = source ? source.value : written;
    if (!Array.isArray(entries)) return { value: [NaN, NaN, NaN] };
    const value = vectorOf((i) => this.#spanOf(entries[i]).reduce((low, high) => (low + high) / 2));
    if (!entries.every((entry) => typeof entry === 'number')) return { value };
    const bounds = formsOf(resolve((this.#plainFormOf(key).items as Schema[])[0]!))[0]!;
    return {
      value,
      set: (vector) => {
        const held = vector.map((x) => clamp(x, bounds));
        return source ? (root) => setAt(root, source.path, held) : this.#write(key, held);
      },
    };
  }

  #plainFormOf(key: string): Schema {
    return formsOf(resolve(this.#form!.properties![key]!))[0]!;
  }

  #sourceOf(param: string) {
    return sourceOf(this.root, splitPath(this.path).names, param);
  }

  /** The whole part, since one that is all defaults may not be written yet. */
  #write(key: string, value: unknown): Change {
    return (root) => setAt(root, this.path, { ...this.fields, [key]: value });
  }

  /** The least and the most that a value can be. */
  #spanOf(value: unknown): [number, number] {
    const around = (all: number[]): [number, number] => [Math.min(...all), Math.max(...all)];
    if (typeof value === 'number') return [value, value];
    if (Array.isArray(value)) return around(value.flatMap((entry) => this.#spanOf(entry)));
    if (!isRecord(value)) return [NaN, NaN];
    const { param, pick, overLife, times = 1 } = value;
    const keys = (overLife as unknown[][] | undefined)?.map((key) => key[1]);
    const base = this.#spanOf(typeof param === 'string' ? this.#sourceOf(param).value : (pick ?? keys));
    return around(this.#spanOf(times).flatMap((factor) => base.map((end) => end * factor)));
  }
}
