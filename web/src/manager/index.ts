// The particle manager on its own, over arrays that the caller owns.
import { loadEngine } from '../engine/load.js';
import { NamedManager } from './manager.js';
import type { Manager, ManagerOptions } from './types.js';

export { SparkfieldError, type SparkfieldErrorCode } from '../errors.js';
export type { Manager, ManagerOptions, Remap } from './types.js';

/** Makes an empty manager that knows some names. */
export async function createManager<
  Component extends string = never,
  Tag extends string = never,
  Derived extends string = never,
>(options: ManagerOptions<Component, Tag, Derived>): Promise<Manager<Component, Tag, Derived>> {
  const manager: Manager = new NamedManager(await loadEngine(), options);
  return manager as Manager<Component, Tag, Derived>;
}
