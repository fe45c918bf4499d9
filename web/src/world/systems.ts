// The user's own components and systems.
import type { SystemRun as NativeRun } from '#engine';
import { checkInteger, checkObject, refuse } from '../check.js';
import { SparkfieldError } from '../errors.js';
import type { Bridge } from './bridge.js';
import type { System, SystemRun } from './types.js';
import { unknownName } from './wire.js';

const phases = ['birth', 'beforeMotion', 'afterMotion'];
const builtInSizes = { position: 3, velocity: 3, age: 1, life: 1, rotation: 1, spin: 1, size: 1, color: 4 };

export class UserSystems {
  readonly #bridge: Bridge;
  readonly #sizes = new Map<string, number>(Object.entries(builtInSizes));
  readonly #numbers = new Map<string, number>();
  readonly #ids = new WeakMap<System, number>();
  readonly #added = new Set<System>();
  #lastId = 0;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
  }

  get count(): number {
    return this.#added.size;
  }

  define(name: string, size: number): void {
    const bridge = this.#bridge;
    if (typeof name !== 'string' || !name || this.#sizes.has(name))
      refuse('name', 'a name that is not yet in use', name);
    this.#numbers.set(name, bridge.unwrap(bridge.idle.defineComponent(name, size)));
    this.#sizes.set(name, size);
  }

  add(system: System): void {
    const bridge = this.#bridge;
    const { phase = 'beforeMotion', without = [] } = checkObject(system, 'system', [
      'phase',
      'with',
      'without',
      'run',
    ]);
    if (!phases.includes(phase)) refuse('system.phase', `one of ${phases.join(', ')}`, phase);
    if (typeof system.run !== 'function') refuse('system.run', 'a function', system.run);
    const numbers = (names: unknown, path: string) =>
      Array.isArray(names)
        ? names.map((name: string) => this.#number(name, path))
        : refuse(path, 'a list of names', names);
    if (!this.#ids.has(system)) this.#ids.set(system, ++this.#lastId);
    bridge.check(
      bridge.idle.addSystem({
        id: this.#ids.get(system)!,
        phase: bridge.engine.Phase[phase],
        with: numbers(system.with, 'system.with'),
        without: numbers(without, 'system.without'),
        run: (run, count, dt, time) => this.#run(system, run, count, dt, time),
      }),
    );
    this.#added.add(system);
  }

  remove(system: System): void {
    const bridge = this.#bridge;
    bridge.check(bridge.idle.removeSystem(this.#ids.get(checkObject(system, 'system')) ?? 0));
    this.#added.delete(system);
  }

  #number(name: string, path: string): number {
    if (!this.#sizes.has(name)) throw unknownName(path, 'component', String(name), [...this.#sizes.keys()]);
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.#bridge.native.findComponent(name)!);
    return this.#numbers.get(name)!;
  }

  /** Nothing may be thrown through C++, which would leave the step half done. */
  #run(system: System, native: NativeRun, count: number, dt: number, time: number): void {
    const bridge = this.#bridge;
    let over = false;
    let viewed: ArrayLike<number> | undefined;

    const run = () => {
      if (over) throw new SparkfieldError('stale-view', "A system's particles last only for its call.");
      return native;
    };
    const view = (name: string, size: number, axis: number) => {
      const address = run().valuesAddress(this.#number(name, 'component'), axis);
      if (!address || this.#sizes.get(name) !== size) {
        refuse(
          'component',
          `a ${size === 1 ? 'number' : 'vector'} component that the system's "with" lists`,
          name,
        );
      }
      const values = bridge.floats(address, count);
      viewed ??= values;
      return values;
    };
    const particles: SystemRun = {
      count,
      dt,
      time,
      numbers: (name) => view(name, 1, 0),
      vectors: (name) => [view(name, 3, 0), view(name, 3, 1), view(name, 3, 2)],
      colors() {
        const { buffer, byteOffset, length } = run().colors();
        if (!length) refuse('system.with', 'a list that has "color"', system.with);
        const colors = new Uint8ClampedArray(buffer, byteOffset, length);
        viewed ??= colors;
        return colors;
      },
      random: () => run().random().slice(),
      remove: (index) => void run().remove(checkInteger(index, 'index', 0, count - 1)),
    };

    bridge.inSystem = true;
    try {
      system.run(particles);
      if (viewed?.length === 0) {
        throw new SparkfieldError(
          'stale-view',
          'Memory grew under a system and emptied its views. Use other worlds after the step.',
        );
      }
    } catch (error) {
      bridge.thrown ??= { error };
    }
    bridge.inSystem = false;
    over = true;
  }
}
