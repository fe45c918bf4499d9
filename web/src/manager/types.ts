/** The names that a manager knows: 128 at most, in all. */
export interface ManagerOptions<Component extends string, Tag extends string, Derived extends string> {
  /** Components with data. You keep one array for each. */
  components?: readonly Component[];
  /** Components with no data. */
  tags?: readonly Tag[];
  /** Tags on every particle that has all of `with` and none of `without`. They may name earlier ones. */
  derived?: Record<Derived, { with?: readonly string[]; without?: readonly string[] }>;
}

/** One change to make to the array of a component. */
export type Remap<Component extends string = string> =
  | { type: 'move'; component: Component; from: number; to: number; count: number }
  | { type: 'resize'; component: Component; length: number };

/** Knows where each particle's components sit in your arrays. It holds up to 65,535 particles, and no data. */
export interface Manager<
  Component extends string = string,
  Tag extends string = string,
  Derived extends string = string,
> {
  /**
   * Declares `count` like particles (1 by default); you then append as many values to each of their arrays.
   * Gives false, with nothing changed, if they do not fit. Only particles of one `kind` fill each other's holes.
   */
  add(names: readonly (Component | Tag)[], count?: number, kind?: number): boolean;
  /** How many particles have `name`, or how many there are in all. Removed ones count until `arrange`. */
  count(name?: Component | Tag | Derived): number;
  /** Where the particle at `index` of `name` sits in the array of `sibling`, if it has that. */
  component(
    name: Component | Tag | Derived,
    index: number,
    sibling: Component | Tag | Derived,
  ): number | undefined;
  /** What `component` gives for every index of `name`, in a new array. 65535 stands for none. */
  siblings(name: Component | Tag | Derived, sibling: Component | Tag | Derived): Uint16Array;
  /** Marks the whole particle. Indices stay valid until `arrange`, and marking twice is harmless. */
  remove(name: Component | Tag | Derived, index: number): void;
  /** Drops what is marked. Apply the changes it gives to your arrays, in order. */
  arrange(): Remap<Component>[];
  /** Frees the manager. A second call does nothing. */
  dispose(): void;
  [Symbol.dispose](): void;
}
