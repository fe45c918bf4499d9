import type { Material } from '../../scene/materials.js';

export interface Corners {
  /** By name, each with its numbers for one vertex. */
  readonly attributes: readonly [name: string, data: Float32Array, size: 3 | 4][];
  readonly indices: Uint32Array;
}

/**
 * The triangles of one instance. A `position` holds only the number of its vertex, so they all lie on a line,
 * and a material that a host puts in the place of ours draws nothing.
 */
export function cornersOf({ form, facts: { vertices, mesh } }: Material): Corners {
  const numbers = Float32Array.from({ length: 3 * vertices }, (_, i) => (i % 3 ? 0 : i / 3));
  const position: Corners['attributes'][number] = ['position', numbers, 3];
  if (form !== 'mesh') {
    const strip = Uint32Array.from({ length: 3 * (vertices - 2) }, (_, i) => Math.floor(i / 3) + (i % 3));
    return { attributes: [position], indices: strip };
  }
  const half = (first: number) =>
    Float32Array.from({ length: 4 * vertices }, (_, i) => mesh[i + (i & ~3) + first]!);
  return {
    attributes: [position, ['meshFirst', half(0), 4], ['meshSecond', half(4), 4]],
    indices: Uint32Array.from({ length: vertices }, (_, i) => i),
  };
}
