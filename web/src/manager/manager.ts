// Puts names and argument checks in front of the C++ manager.
import type { Manager as Binding } from '#engine';
import { checkAlive, checkInteger, checkObject, describeValue, refuse } from '../check.js';
import type { Engine } from '../engine/load.js';
import { SparkfieldError } from '../errors.js';
import type { Manager, ManagerOptions, Remap } from './types.js';

const maxNames = 128;
const maxUint32 = 2 ** 32 - 1;

function checkList(value: unknown, path: string): unknown[] {
  return Array.isArray(value) ? Array.from(value) : refuse(path, 'an array of names', value);
}

export class NamedManager implements Manager {
  readonly #engine: Engine;
  #handle: Binding | undefined;
  /** In the order of their numbers: components, then tags, then derived tags. */
  readonly #names: string[] = [];
  readonly #numbers = new Map<unknown, number>();
  #addable = 0;

  constructor(engine: Engine, options: ManagerOptions<string, string, string>) {
    this.#engine = engine;
    this.#handle = new engine.Manager();
    try {
      this.#defineAll(options);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  add(names: readonly string[], count = 1, kind = 0): boolean {
    const binding = this.#binding;
    const members = this.#lookUpAll(names, 'names');
    if (!members.length) refuse('names', 'at least one name', names);
    for (const member of members) {
      if (member >= this.#addable)
        refuse('names', 'no derived tag, which the manager adds itself', this.#names[member]);
    }
    checkInteger(count, 'count', 0, maxUint32);
    checkInteger(kind, 'kind', 0, maxUint32);
    this.#engine.HEAPU8.set(members, binding.members());
    return binding.add(members.length, count, kind);
  }

  count(name?: string): number {
    return name === undefined ? this.#binding.total() : this.#binding.count(this.#lookUp(name, 'name'));
  }

  component(name: string, index: number, sibling: string): number | undefined {
    const found = this.#binding.component(this.#locate(name, index), index, this.#lookUp(sibling, 'sibling'));
    return found < 0 ? undefined : found;
  }

  remove(name: string, index: number): void {
    this.#binding.remove(this.#locate(name, index), index);
  }

  arrange(): Remap[] {
    const binding = this.#binding;
    const remaps: Remap[] = [];
    do {
      const end = 8 * binding.arrange();
      const table = new DataView(this.#engine.HEAPU8.buffer, binding.table());
      for (let at = 0; at < end; at += 8) {
        const component = this.#names[table.getUint8(at + 1)]!;
        const [from, to, count] = [
          table.getUint16(at + 2, true),
          table.getUint16(at + 4, true),
          table.getUint16(at + 6, true),
        ];
        remaps.push(
          table.getUint8(at)
            ? { type: 'resize', component, length: count }
            : { type: 'move', component, from, to, count },
        );
      }
    } while (binding.arranging());
    return remaps;
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  get #binding(): Binding {
    checkAlive(this.#handle, 'manager');
    return this.#handle;
  }

  #defineAll(options: ManagerOptions<string, string, string>): void {
    const known = ['components', 'tags', 'derived'];
    const { components = [], tags = [], derived = {} } = checkObject(options, 'options', known);
    for (const [field, names] of Object.entries({ components, tags })) {
      checkList(names, field).forEach((name, i) => {
        this.#register(name, `${field}[${i}]`);
        this.#binding.define(field === 'components');
      });
    }
    this.#addable = this.#names.length;

    for (const [name, rule] of Object.entries(checkObject(derived, 'derived'))) {
      const path = `derived.${name}`;
      const { with: all = [], without: none = [] } = checkObject(rule, path, ['with', 'without']);
      const wanted = this.#lookUpAll(all, `${path}.with`);
      const unwanted = this.#lookUpAll(none, `${path}.without`);
      this.#register(name, path);
      this.#engine.HEAPU8.set([...wanted, ...unwanted], this.#binding.members());
      this.#binding.derive(wanted.length, unwanted.length);
    }
  }

  #register(name: unknown, path: string): void {
    if (typeof name !== 'string' || !name) refuse(path, 'a name', name);
    if (this.#numbers.has(name)) refuse(path, 'a name that is not already taken', name);
    if (this.#names.length === maxNames) {
      throw new SparkfieldError('limit-exceeded', `${path}: a manager has at most ${maxNames} names.`, {
        path,
      });
    }
    this.#numbers.set(name, this.#names.push(name) - 1);
  }

  #lookUp(name: unknown, path: string): number {
    const number = this.#numbers.get(name);
    if (number !== undefined) return number;
    const message = `${path}: expected one of ${this.#names.join(', ')}, got ${describeValue(name)}.`;
    throw new SparkfieldError('unknown-name', message, { path });
  }

  /** The numbers of some names, each once, so that they always fit the binding's buffer. */
  #lookUpAll(names: unknown, path: string): number[] {
    return [...new Set(checkList(names, path).map((name, i) => this.#lookUp(name, `${path}[${i}]`)))];
  }

  /** The number of `name`, after checking that it has a particle at `index`. */
  #locate(name: string, index: number): number {
    const number = this.#lookUp(name, 'name');
    const count = this.#binding.count(number);
    if (!(Number.isInteger(index) && index >= 0 && index < count)) {
      refuse('index', `an index below ${count}, the count of ${describeValue(name)}`, index);
    }
    return number;
  }
}
