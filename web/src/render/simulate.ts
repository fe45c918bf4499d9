// The `simulate` option of every host that draws, and what such a host reports of it.
import { refuse } from '../check.js';
import type { World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';

export interface SimulateOptions {
  /** With `'gpu'`, each particle type that can is stepped on the GPU. Default `'cpu'`. */
  simulate?: 'cpu' | 'gpu' | undefined;
}

/** Where one particle type of a playing effect is stepped. */
export interface KindStats {
  /** The name of the type. */
  particle: string;
  count: number;
  runsOn: 'cpu' | 'gpu';
  /** What keeps it on the CPU, in words. */
  reason?: string;
}

export function wantsGpu(simulate: unknown = 'cpu'): boolean {
  if (simulate !== 'cpu' && simulate !== 'gpu') refuse('simulate', '"cpu" or "gpu"', simulate);
  return simulate === 'gpu';
}

export function kindsOf(world: World): KindStats[] {
  if (!world.playing) return [];
  const groups = internalsOf(world).native.countByKind();
  return groups.map((group) => ({ ...group, runsOn: group.reason ? 'cpu' : 'gpu' }));
}
