// The parameters of an effect that fills a page. Each is declared when it is first used.
import { MAX_LIST } from '../../effect/limits.js';
import type { Effect } from '../../effect/types.js';
import { code, type Code, type Term } from '../code.js';
import { unusedName } from '../names.js';

const meanings = {
  count: 'How many particles there are, as in the file. All other numbers of them keep in proportion.',
  speed: 'How fast particles go, as in the file. All other speeds keep in proportion.',
};

type Amount = keyof typeof meanings;

const references = { count: code`params.count`, speed: code`params.speed` };

/** An effect has room for 64 parameters, and each colour of a list is one. */
const mostColors = 56;

export class Params {
  readonly declared: NonNullable<Effect['params']> = {};
  readonly #amounts = new Map<Amount, number>();
  readonly #names = new Map<string, Code>();
  #colors = 0;

  /** The first value above 0 that is offered becomes the parameter's default. */
  offer(name: Amount, value: number): void {
    if (value > 0 && !this.#amounts.has(name)) this.#amounts.set(name, value);
  }

  /** `value` while the parameter is at its default, and in proportion to it after that. */
  scaled(name: Amount, value: number): Term {
    const usual = this.#amounts.get(name);
    if (!usual || !value) return value;
    this.declared[name] = { default: usual, min: 0, max: 4 * usual, description: meanings[name] };
    const share = code`${references[name]} / ${usual}`;
    return value === usual ? references[name] : value === 1 ? share : code`${value} * ${share}`;
  }

  /** The name of a list of these colours, unless there is no room for it. */
  list(colors: string[]): Code | undefined {
    return colors.length > MAX_LIST ? undefined : this.#declare(code`colors`, { colors }, colors.length);
  }

  /** Likewise, of one colour. */
  color(stem: Code, color: string): Code | undefined {
    return this.#declare(stem, color, 1);
  }

  #declare(stem: Code, value: string | { colors: string[] }, size: number): Code | undefined {
    const key = JSON.stringify([stem, value]);
    if (this.#names.has(key) || this.#colors + size > mostColors) return this.#names.get(key);
    const name = unusedName(stem, (each) => each in this.declared);
    this.#colors += size;
    this.declared[name] = value;
    this.#names.set(key, name);
    return name;
  }
}
