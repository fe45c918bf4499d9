// Puts names and argument checks in front of the C++ manager.
import type { Manager as Binding } from '#engine';
import { checkAlive, checkInteger, checkNoOptions, checkObject, describeValue, refuse } from '../check.js';
import { disposeSymbol } from '../dispose.js';
import type { Engine } from '../engine/load.js';
import { SparkfieldError } from '../errors.js';
import type { Manager, ManagerOptions, Remap } from './types.js';

const maxNames = 128;
const maxUint32 = 2 ** 32 - 1;
/** What the binding's `component` gives for an index past the count. For no such sibling it gives -1. */
const noParticle = -2;

/** A set of names: one bit for each, by its number. */
type Bits = [number, number, number, number];

function checkList(value: unknown, path: string): unknown[] {
  return Array.isArray(value) ? value : refuse(path, 'an array of names', value);
}

/** Whether an index crosses to C++ unchanged. C++ then checks it against the count. */
const isIndex = (index: unknown) => typeof index === 'number' && index === (index & 0xffff);

export class NamedManager implements Manager {
  #handle: Binding | undefined;
  /** In the order of their numbers: components, then tags, then derived tags. */
  readonly #names: string[] = [];
  readonly #numbers = new Map<unknown, number>();
  #addable = 0;

  declare [Symbol.dispose]: () => void;

  constructor(engine: Engine, options: ManagerOptions<string, string, string>) {
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.#handle = new engine.Manager();
    try {
      this.#defineAll(options);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  add(names: readonly string[], count = 1, kind = 0, extra?: unknown): boolean {
    checkNoOptions(extra, 'add');
    const binding = this.#binding;
    const bits = this.#bitsOf(names, 'names', this.#addable);
    if (!names.length) refuse('names', 'at least one name', names);
    checkInteger(count, 'count', 0, maxUint32);
    checkInteger(kind, 'kind', 0, maxUint32);
    return binding.add(bits[0], bits[1], bits[2], bits[3], count, kind);
  }

  count(name?: string, extra?: unknown): number {
    checkNoOptions(extra, 'count');
    return name === undefined ? this.#binding.total() : this.#binding.count(this.#lookUp(name, 'name'));
  }

  component(name: string, index: number, sibling: string, extra?: unknown): number | undefined {
    checkNoOptions(extra, 'component');
    const binding = this.#binding;
    const number = this.#lookUp(name, 'name');
    if (!isIndex(index)) this.#refuseIndex(name, index);
    const found = binding.component(number, index, this.#lookUp(sibling, 'sibling'));
    if (found === noParticle) this.#refuseIndex(name, index);
    return found < 0 ? undefined : found;
  }

  siblings(name: string, sibling: string, extra?: unknown): Uint16Array {
    checkNoOptions(extra, 'siblings');
    const view = this.#binding.siblings(this.#lookUp(name, 'name'), this.#lookUp(sibling, 'sibling'));
    return view.slice();
  }

  remove(name: string, index: number, extra?: unknown): void {
    checkNoOptions(extra, 'remove');
    const binding = this.#binding;
    const number = this.#lookUp(name, 'name');
    if (!isIndex(index) || !binding.remove(number, index)) this.#refuseIndex(name, index);
  }

  arrange(extra?: unknown): Remap[] {
    checkNoOptions(extra, 'arrange');
    const binding = this.#binding;
    const remaps: Remap[] = [];
    do {
      const words = binding.arrange();
      for (let at = 0; at < words.length; at += 4) {
        const component = this.#names[words[at]! >> 8]!;
        const isResize = words[at]! & 1;
        const count = words[at + 3]!;
        remaps.push(
          isResize
            ? { type: 'resize', component, length: count }
            : { type: 'move', component, from: words[at + 1]!, to: words[at + 2]!, count },
        );
      }
    } while (binding.arranging());
    return remaps;
  }

  dispose(extra?: unknown): void {
    checkNoOptions(extra, 'dispose');
    this.#handle?.delete();
    this.#handle = undefined;
  }

  get #binding(): Binding {
    checkAlive(this.#handle, 'manager');
    return this.#handle;
  }

  #defineAll(options: ManagerOptions<string, string, string>): void {
    const known = ['components', 'tags', 'derived'];
    const { components = [], tags = [], derived = {} } = checkObject(options, 'options', known);
    for (const [i, name] of checkList(components, 'components').entries()) {
      this.#register(name, `components[${i}]`);
      this.#binding.defineComponent();
    }
    for (const [i, name] of checkList(tags, 'tags').entries()) {
      this.#register(name, `tags[${i}]`);
      this.#binding.defineTag();
    }
    this.#addable = this.#names.length;

    for (const [name, rule] of Object.entries(checkObject(derived, 'derived'))) {
      const path = `derived.${name}`;
      const { with: all = [], without: none = [] } = checkObject(rule, path, ['with', 'without']);
      const wanted = this.#bitsOf(all, `${path}.with`);
      const unwanted = this.#bitsOf(none, `${path}.without`);
      this.#register(name, path);
      this.#binding.defineDerived(...wanted, ...unwanted);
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

  /** Refuses a name whose number is not below `limit`. */
  #bitsOf(names: unknown, path: string, limit = maxNames): Bits {
    const list = checkList(names, path);
    const bits: Bits = [0, 0, 0, 0];
    for (let i = 0; i < list.length; i++) {
      // An entry's path is spelt out only for the error.
      const number = this.#numbers.get(list[i]) ?? this.#lookUp(list[i], `${path}[${i}]`);
      if (number >= limit) refuse(path, 'no derived tag, which the manager adds itself', list[i]);
      bits[number >> 5]! |= 1 << number;
    }
    return bits;
  }

  #refuseIndex(name: string, index: unknown): never {
    refuse('index', `an index below ${this.count(name)}, the count of ${describeValue(name)}`, index);
  }
}
