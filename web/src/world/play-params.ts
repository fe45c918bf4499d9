// The parameters of one play: it checks them, sets them, and keeps them as they were given, which the engine's floats cannot.
import type { Status } from '#engine';
import { SparkfieldError } from '../errors.js';
import { cssOf, entriesOf, isTypedArray } from '../host-values.js';
import type { Bridge } from './bridge.js';
import type { Compiled } from './effect-cache.js';
import { checkLists, setLists } from './number-lists.js';
import type { ReadColor, Theme } from './theme.js';
import type { LiveParams, Params } from './types.js';
import { type WireParam, wireParams } from './wire.js';

/** What they need of their world. */
export interface ParamsOwner {
  readonly bridge: Bridge;
  readonly theme: Theme;
  /** Follows each call that changes a setting, and throws if it failed. */
  changed(status: Status): void;
}

const toHex = (color: readonly number[]) =>
  `#${color
    .map((share) =>
      Math.round(255 * share)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')
    .replace(/ff$/, '')}`;

function defaultOf({ written }: Compiled, name: string): Params[string] {
  const declared = written.params[name]!;
  const form = typeof declared === 'object' && !Array.isArray(declared) ? declared : { default: declared };
  if ('colors' in form) return form.colors.map(toHex);
  if (!('default' in form)) return 'sprites' in form ? form.sprites : form.numbers;
  return Array.isArray(form.default) && form.default.length === 4 ? toHex(form.default) : form.default;
}

export class PlayParams {
  /** The play's number in the engine, once it has one. */
  id = 0;
  /** Those that differ from the compiled effect's. */
  #given: Record<string, Params[string]> = {};
  readonly #readColor: ReadColor;

  constructor(
    private readonly owner: ParamsOwner,
    private readonly effect: Compiled,
    scope: Element | undefined,
  ) {
    this.#readColor = owner.theme.reader(this, () => this.#recolor(), scope);
  }

  /** For the play's start. */
  first(given: Params): WireParam[] {
    const { pageColors } = this.effect.written;
    const values = pageColors ? { ...pageColors, ...given } : given;
    try {
      const wired = this.#wire(values);
      this.#keep(values);
      return wired;
    } catch (error) {
      this.release();
      throw error;
    }
  }

  /** With `isPlaying` false, it only checks and keeps them. */
  set(values: Params, isPlaying: boolean): void {
    const { owner, effect } = this;
    if (!checkLists(values, effect.params)) this.#send(this.#wire(values), isPlaying);
    else if (isPlaying) owner.changed(setLists(owner.bridge, this.id, values, effect.params));
    this.#keep(values);
  }

  /** An object with a property for each, whose assignments go to `set`. */
  asObject(set: (values: Params) => void): LiveParams {
    const params: LiveParams = {};
    for (const name of Object.keys(this.effect.written.params).filter((name) => name[0] !== '\n')) {
      Object.defineProperty(params, name, {
        enumerable: true,
        get: () =>
          structuredClone(
            Object.hasOwn(this.#given, name) ? this.#given[name] : defaultOf(this.effect, name),
          ),
        set: (value: Params[string]) => set({ [name]: value }),
      });
    }
    // A misspelt name is refused. Libraries that animate an object keep notes on it, under names that start with _.
    return new Proxy(params, {
      set(target, name, value: Params[string]) {
        if (typeof name === 'string' && name[0] !== '_' && !Object.hasOwn(target, name))
          set({ [name]: value });
        return Reflect.set(target, name, value);
      },
    });
  }

  /** For a snapshot. It gives what brings them back, once the engine has. */
  save(): () => void {
    const saved = Object.keys(this.#given).length ? structuredClone(this.#given) : {};
    return () => {
      this.#given = {};
      this.#keep(saved);
      this.#recolor();
    };
  }

  /** The play has finished. */
  release(): void {
    this.owner.theme.forget(this);
  }

  #wire(values: Params): WireParam[] {
    return wireParams(values, this.effect.params, this.effect.lists, this.#readColor);
  }

  #send(params: readonly WireParam[], isPlaying: boolean): void {
    const { bridge } = this.owner;
    if (!isPlaying) return this.release();
    for (const param of params) this.owner.changed(bridge.engine.setParam(bridge.idle, this.id, param));
  }

  /** Lists of numbers may come in every frame, so a list is copied into the one that is there. */
  #keep(values: Params): void {
    for (const name in values) {
      const value = values[name];
      const isColor = this.effect.params.some(
        (param) => param.name === name && param.value.length === 4 && !param.isList,
      );
      const plain = isColor ? cssOf(value) : isTypedArray(value) ? value : entriesOf(value);
      if (typeof plain !== 'object') {
        this.#given[name] = plain as number | string;
        continue;
      }
      const [last, entries] = [this.#given[name], plain as ArrayLike<unknown>];
      const list = (Array.isArray(last) ? last : (this.#given[name] = [])) as unknown[];
      list.length = entries.length;
      for (let k = 0; k < entries.length; k++) list[k] = isColor ? cssOf(entries[k]) : entries[k];
    }
  }

  #recolor(): void {
    for (const [name, value] of Object.entries(this.#given)) {
      if (typeof (Array.isArray(value) ? value[0] : value) !== 'string') continue;
      try {
        this.#send(this.#wire({ [name]: value }), true);
      } catch (error) {
        // A variable that the page has unset leaves its last colour.
        if (!(error instanceof SparkfieldError)) throw error;
      }
    }
  }
}
